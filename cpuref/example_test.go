package cpuref_test

import (
	"errors"
	"fmt"
	"image"
	"log"

	"github.com/lifeplus/lifeplus/cpuref"
	"github.com/lifeplus/lifeplus/life"
)

func Example() {
	shape := life.Shape{Width: 8, Height: 4}
	world, err := cpuref.New(shape, life.State{Rule: life.MustRule("B3=0.5/S23,4=0.75"), Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	all := shape.NewPatch(8, 4)
	if err := errors.Join(world.Fill(life.MustProb("0.5")), world.Step(1), world.Read(all, image.Point{})); err != nil {
		log.Fatal(err)
	}
	for y := range 4 {
		for x := range 8 {
			fmt.Print(map[bool]string{false: ".", true: "#"}[all.Cells.At(x, y)])
		}
		fmt.Println()
	}
	// Output:
	// #.#..#..
	// #..##...
	// #.#.##..
	// #.#..#..
}
