// Package effects holds Yaroslavsky's neighborhoods, and the starts that show
// what he reports of them (arXiv:1310.7604).
package effects

import (
	"image"

	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

// Set is a neighborhood with a name.
type Set struct {
	Name string
	life.Neighborhood
}

func weighted(name, weights string) Set {
	return Set{name, life.MustRule("B/S/W" + weights).Neighborhood}
}

var (
	moore     = Set{Name: "all eight"}
	isotropic = weighted("isotropic", "0.7,1,0.7,1,1,0.7,1,0.7")
	diagonal  = weighted("diagonal", "1,0.7,1,0.7,0.7,1,0.7,1")
	cross     = weighted("cross", "0.3,1,0.3,1,1,0.3,1,0.3")
	hex0      = weighted("hex 0", "1,0,1,1,1,1,0,1")
	hex1      = weighted("hex 1", "0.75,0.5,0.75,1,1,0.75,0.5,0.75")
	hex2      = weighted("hex 2", "1,0.75,0.5,0.75,0.75,0.5,0.75,1")
)

// Sets returns the three usual neighborhoods, and then Yaroslavsky's six.
func Sets() []Set {
	return []Set{moore, {"von Neumann (V)", life.VonNeumann()}, {"hexagonal (H)", life.Hexagonal()}, isotropic, diagonal, cross, hex0, hex1, hex2}
}

// Effect is a random patch in an empty field, under a maze rule.
type Effect struct {
	Name, About string
	Set         Set
	Spared      string  // the chance that a cell which Life would kill lives on
	Side, Patch int     // of the world and of the patch
	Speed       float64 // steps a second at which it is best seen
	Cut         bool    // it is there to be cut with the eraser
}

// All returns the effects.
func All() []Effect {
	return []Effect{
		{"A maze that grows and heals", "Drag across the maze to cut it, and watch the wound close.", moore, "0.75", 512, 40, 60, true},
		{"Square (isotropic)", "The patch sets into a maze inside a square, and freezes.", isotropic, "0.75", 112, 40, 30, false},
		{"Diamond (diagonal)", "The colony grows to a diamond and stops there, but stays restless inside.", diagonal, "0.75", 112, 40, 30, false},
		{"Square (cross)", "The colony stays restless inside a square, whose corners slowly wear off.", cross, "0.75", 112, 40, 30, false},
		{"Hexagon (hex 0)", "The colony grows to a hexagon and stops there, but stays restless inside.", hex0, "0.75", 112, 40, 30, false},
		{"Hexagon (hex 1)", "The same hexagon, from milder weights.", hex1, "0.75", 112, 40, 30, false},
		{"Square (hex 2)", "The patch sets into a maze inside a square, and freezes.", hex2, "0.75", 112, 40, 30, false},
		{"Octagon (cross)", "The square's corners wear down, to an octagon after about 10,000 steps.", cross, "0.65", 128, 80, 1000, false},
		{"Coherent shrinkage (cross)", "The colony wears down to an octagon and a diamond, and shrinks in one piece.", cross, "0.55", 128, 80, 1000, false},
	}
}

// Options returns the effect's start. The seed is fixed, so it always looks the same.
func (e Effect) Options() start.Options {
	rule := life.MustRule("B3/S23,0145678=" + e.Spared)
	rule.Neighborhood = e.Set.Neighborhood
	return start.Options{
		Size: image.Pt(e.Side, e.Side), Patch: image.Pt(e.Patch, e.Patch),
		Rule: &ruletext.Spec{Rule: rule}, Seed: new(uint64(1)), Ages: new(true),
	}
}
