package sim_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"

	"github.com/lifeplus/lifeplus/sim"
)

func Example() {
	ctx := context.Background()
	world, err := sim.Open(ctx, sim.Size(64, 64), sim.Rule("B3/S23"), sim.Seed(1), sim.Fill("0.37"))
	if err != nil {
		log.Fatal(err)
	}
	if err := world.Step(ctx, 300); err != nil {
		log.Fatal(err)
	}
	fmt.Println(world.Population())
	world.Close()
	// Output: 149 <nil>
}

func ExampleWorld_SetKnobs() {
	world, err := sim.Open(context.Background(), sim.Size(64, 64),
		sim.Rule("B3=a/S23,0145678=1-a"), sim.Knobs(sim.Knob{Name: "a", Kind: "set", Setting: "0.9"}))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(world.Rule())
	if err := world.SetKnobs(sim.Knob{Name: "a", Kind: "across", Setting: "0.8:1"}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(world.Rule())
	world.Close()
	// Output:
	// B3=0.9/S23,0145678=0.1
	// B3=a/S23,0145678=1-a
}

func ExampleWorld_Save() {
	ctx := context.Background()
	folder, err := os.MkdirTemp("", "")
	if err != nil {
		log.Fatal(err)
	}
	path := filepath.Join(folder, "later.rle")
	world, err := sim.Open(ctx, sim.Pattern("r-pentomino"))
	if err != nil {
		log.Fatal(err)
	}
	if err := world.Step(ctx, 1103); err != nil {
		log.Fatal(err)
	}
	if err := world.Save(ctx, path); err != nil {
		log.Fatal(err)
	}
	world.Close()

	later, err := sim.Open(ctx, sim.File(path))
	if err != nil {
		log.Fatal(err)
	}
	population, err := later.Population()
	fmt.Println(later.Generation(), population, err)
	later.Close()
	_ = os.RemoveAll(folder)
	// Output: 1103 116 <nil>
}

func ExampleOpen_errors() {
	_, err := sim.Open(context.Background(), sim.File("missing.rle"))
	fmt.Println(errors.Is(err, sim.ErrFile), errors.Is(err, fs.ErrNotExist), errors.Is(err, sim.ErrInput))
	// Output: true true false
}

func ExampleOpenEnsemble() {
	ctx := context.Background()
	chance := sim.Each{Name: "a", Values: []string{"0.5", "1"}}
	both, err := sim.OpenEnsemble(ctx, 2, sim.Size(32, 32), sim.Rule("async"), sim.Seed(1), sim.EachKnob(chance))
	if err != nil {
		log.Fatal(err)
	}
	series, err := both.Series(ctx, 200, 100)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(series.Names[1], series.Columns[1])
	both.Close()
	// Output: population [361 90 416 121]
}
