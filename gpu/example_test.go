//go:build cgo

package gpu_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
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

// A glider is put into a world, and found again one cell on after four steps.
func Example_pattern() {
	device, err := gpu.Open()
	if err != nil {
		log.Fatal(err)
	}
	world, err := device.New(life.Shape{Width: 64, Height: 64}, life.State{Rule: life.Conway()})
	if err != nil {
		log.Fatal(err)
	}
	defer device.Close()
	defer world.Close()

	glider, later := life.NewGrid(3, 3), life.NewGrid(3, 3)
	for _, cell := range []image.Point{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}} {
		glider.Set(cell.X, cell.Y, true)
	}
	err = errors.Join(
		world.Write(life.Patch{Cells: glider}, image.Pt(10, 10)),
		world.Step(4),
		world.Read(life.Patch{Cells: later}, image.Pt(11, 11)),
	)
	fmt.Println(later.Count(), bytes.Equal(later.Bits, glider.Bits), err)
	// Output: 5 true <nil>
}
