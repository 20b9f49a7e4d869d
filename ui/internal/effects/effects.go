// Package effects names the neighborhoods that the window offers, among them Yaroslavsky's (arXiv:1310.7604).
package effects

import (
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

// Set is a neighborhood with a name.
type Set struct {
	Name string
	life.Neighborhood
}

func weighted(name, weights string) Set {
	return Set{name, life.MustRule("B/S/W" + weights).Neighborhood()}
}

// Sets returns the three usual neighborhoods, and then Yaroslavsky's six.
func Sets() []Set {
	return []Set{
		{Name: "all eight"}, {"von Neumann (V)", life.VonNeumann()}, {"hexagonal (H)", life.Hexagonal()},
		weighted("isotropic", ruletext.Isotropic), weighted("diagonal", ruletext.Diagonal), weighted("cross", ruletext.Cross),
		weighted("hex 0", ruletext.Hex0), weighted("hex 1", ruletext.Hex1), weighted("hex 2", ruletext.Hex2),
	}
}
