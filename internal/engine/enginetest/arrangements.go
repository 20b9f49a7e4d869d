package enginetest

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/lifeplus/lifeplus/life"
)

// arrangements checks the vectors, and then random rules on every edge with one and two colors.
func arrangements(t *testing.T, open Open) {
	flagVectors(t, open, "arrangements")
	for i, kind := range []struct {
		changes int
		chance  bool
		knobs   bool
		fading  int
	}{
		{3, false, false, 0}, {200, false, false, 0}, {4, true, false, 0}, {3, true, true, 0},
		{200, true, false, 0}, {200, true, true, 0}, {200, true, true, 3},
	} {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			d := dice{rand.New(rand.NewPCG(22, uint64(i))), kind.fading}
			shape := d.shape()
			shape.Edge, shape.TwoColors, shape.Height = life.Edge(i%3), i%2 == 1, shape.Height+33
			family := life.Conway()
			if kind.knobs {
				family = d.family(t, false)
			}
			family = d.lettered(family, kind.changes, kind.chance)
			if kind.knobs {
				var err error
				family, err = family.WithFormula("(a*q)", d.arrangement(), d.arrangement())
				must(t, err)
			}
			d.knobStory(t, open, shape, d.state(), family)
		})
	}
}

// arrangement has 1 to 7 neighbors, and so a letter.
func (d dice) arrangement() life.Entry {
	all := life.EntryOf(life.Neighborhood{}, d.IntN(2) == 0, 1<<(1+d.IntN(7))-1).Arrangements()
	return all[d.IntN(len(all))]
}

// lettered changes the chances of some arrangements.
func (d dice) lettered(f life.Rule, changes int, chance bool) life.Rule {
	for ; changes > 0 || !f.Arranged(); changes-- {
		p := []life.Prob{{}, life.Certain()}[d.IntN(2)]
		if chance {
			p = d.prob()
		}
		f = f.With(d.arrangement(), p)
	}
	return f
}
