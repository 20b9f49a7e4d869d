package start

import (
	"fmt"
	"image"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// Example is a landscape or a ramp that is worth looking at, from a random start.
type Example struct {
	Name, About string
	Size        image.Point
	Edge        life.Edge // a mirror keeps a landscape's ends from meeting
	Steps       uint64    // after which it looks its best, or its ramp has ended
	Rule        string
	Knobs       string // as flags
}

// Examples returns the landscapes, the best first, and then the ramps. docs/knobs.md lists them.
func Examples() []Example {
	wide, small := image.Pt(1024, 512), image.Pt(256, 256)
	return []Example{
		{"Two coasts", "A band of chaos runs between a sea of still lifes and a frozen maze.",
			wide, life.Mirror, 3000, "B3=b/S23,0145678=q", "--up b=0.1:1 --across q=0:0.9"},
		{"Headland", "Chaos ends in one curved coast, where births or survivals grow too rare.",
			wide, life.Mirror, 3000, "B3=b/S23,4=s", "--across b=0:1 --up s=0:0.98"},
		{"Reef", "That coast from close by, where it crumbles into islands of maze.",
			wide, life.Mirror, 4000, "B3=b/S23,4=s", "--across b=0.12:0.32 --up s=0.96:0.995"},
		{"Out of step", "Life stays restless if cells skip about one step in ten or more, and otherwise settles.",
			wide, life.Mirror, 5000, "B3=a/S23,0145678=1-a", "--across a=0.8:1"},
		{"Magnet", "Cells follow the majority, and h breaks ties. " +
			"The world fills at a high h, and empties only at a low one.",
			small, life.Torus, 4000,
			"B0123=(0.1*h),4=h,5678=(0.9+0.1*h)/S0123=(0.1*h),4=h,5678=(0.9+0.1*h)", "--ramp h=0@0,1@2000,0@4000"},
		{"No way back", "Life settles as its cells fall into step, and stays settled when they fall out again.",
			small, life.Torus, 8000, "B3=a/S23,0145678=1-a", "--ramp a=0.7@0,1@3000,1@5000,0.7@8000"},
	}
}

// Options returns the example's world, with ages and a fresh seed.
func (e Example) Options() Options {
	recipe, spec, err := knobs.ParseRecipe(e.Rule + " " + e.Knobs)
	if err != nil {
		panic(fmt.Errorf("the example %s: %w", e.Name, err))
	}
	return Options{Size: e.Size, Edge: &e.Edge, Ages: new(true), Family: &spec, Knobs: recipe.Settings}
}
