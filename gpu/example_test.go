//go:build cgo

package gpu_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/lifeplus/lifeplus/gpu"
	"github.com/lifeplus/lifeplus/life"
)

func Example() {
	device, err := gpu.Open()
	if err != nil {
		log.Fatal(err)
	}
	rule := life.MustRule("B3=0.5/S23,4=0.75")
	world, err := device.New(life.Shape{Width: 128, Height: 96}, life.State{Rule: rule, Seed: 5})
	if err != nil {
		log.Fatal(err)
	}
	if err := errors.Join(world.Fill(life.MustProb("0.5")), world.Step(100)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(world.Population())
	world.Close()
	device.Close()
	// Output: 1525 <nil>
}
