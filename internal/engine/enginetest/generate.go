package enginetest

import (
	"fmt"
	"image"
	"math/rand/v2"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// dice makes the worlds, rules and edits of the random cases.
type dice struct {
	*rand.Rand
	fading int // the states beyond two of all its worlds and rules
}

// withStates favors the numbers at which an engine needs one more plane.
func (d dice) withStates() dice {
	states := []int{3, 3, 4, 4, 5, 6, 7, 8, 9, 11, 17, 18, 130, 256, 3 + d.IntN(254)}
	d.fading = states[d.IntN(len(states))] - 2
	return d
}

// fit gives a shape the dice's states.
func (d dice) fit(s life.Shape) life.Shape {
	s.Fading, s.TwoColors = d.fading, s.TwoColors && d.fading == 0
	return s
}

// fade gives a rule the dice's states, and one of these chances of fading.
func (d dice) fade(r life.Rule, chances ...life.Prob) life.Rule {
	if d.fading == 0 {
		return r
	}
	r, _ = r.WithStates(2 + d.fading) // which is in range
	return r.With(life.Fading, chances[d.IntN(len(chances))])
}

// shape favors the sizes at which words, texels and tiles begin and end.
func (d dice) shape() life.Shape {
	widths := []int{1, 2, 3, 30, 31, 32, 33, 63, 64, 65, 126, 127, 128, 129, 130, 143, 160, 255, 256, 257, 259, 384, 512, 1024, 1025, 1 + d.IntN(700)}
	s := life.Shape{Width: widths[d.IntN(len(widths))], Edge: life.Edge(d.IntN(3)), TwoColors: d.IntN(3) == 0, Ages: d.IntN(2) == 0}
	if s.Height = 1 + d.IntN(min(150, 40000/s.Width)); d.IntN(5) == 0 {
		s.Height = 1 + d.IntN(4)
	}
	return d.fit(s)
}

func (d dice) state() engine.State {
	generations := []uint64{0, 1<<32 - 5, d.Uint64N(life.MaxGeneration - 1000)}
	return engine.State{Plan: knobs.Plain(d.rule()), Seed: d.Uint64(), Generation: generations[d.IntN(len(generations))]}
}

func (d dice) prob() life.Prob {
	if d.IntN(3) == 0 {
		return life.MustProb([]string{"0.5", "0.25", "0.6875", "0.00390625", "0.9999999999", "2e-10"}[d.IntN(6)])
	}
	return life.MustProb(fmt.Sprintf("0.%06d", 1+d.IntN(999999)))
}

// rule is deterministic, or has a few shared chances, or many different ones.
func (d dice) rule() (r life.Rule) {
	choices := []life.Prob{{}, life.Certain()}
	for range []int{0, 0, 1, 2, 3, 40}[d.IntN(6)] {
		choices = append(choices, d.prob())
	}
	for n := range 9 {
		r = r.With(life.Birth(n), choices[d.IntN(len(choices))]).With(life.Survival(n), choices[d.IntN(len(choices))])
	}
	if d.IntN(4) == 0 {
		for n := range 9 {
			r = r.With(life.Birth(n), life.Prob{})
		}
		r = r.With(life.Birth(1+d.IntN(4)), choices[len(choices)-1])
	}
	if d.IntN(3) == 0 {
		r = r.WithNeighborhood(d.neighborhood())
	}
	return d.fade(r, append(choices, life.Certain())...)
}

func (d dice) neighborhood() life.Neighborhood {
	var weights [8]int
	kind := d.IntN(5)
	for i := range weights {
		weights[i] = []int{100 * d.IntN(2), 25 * d.IntN(5), d.IntN(101)}[kind%3]
	}
	n, _ := life.NewNeighborhood(weights) // all in range
	return []life.Neighborhood{n, n, n, life.VonNeumann(), life.Hexagonal()}[kind]
}

func (d dice) rectangle(within life.Shape) image.Rectangle {
	x, y := d.IntN(within.Width), d.IntN(within.Height)
	if d.IntN(3) == 0 {
		x, y = 0, 0
	}
	return image.Rect(x, y, x+1+d.IntN(within.Width), y+1+d.IntN(within.Height)).Intersect(within.Bounds())
}

// patch has noise in every layer, even under empty cells and in the padding.
func (d dice) patch(size image.Point) life.Patch {
	p := life.Shape{TwoColors: d.IntN(4) > 0, Ages: d.IntN(4) > 0}.NewPatch(size.X, size.Y)
	layers := [][]byte{p.Cells.Bits, p.Ages}
	if p.Colors != nil {
		layers = append(layers, p.Colors.Bits)
	}
	for _, layer := range layers {
		for i := range layer {
			layer[i] = byte(d.Uint32())
		}
	}
	if d.fading > 0 && d.IntN(4) > 0 {
		p.States = make([]byte, size.X*size.Y)
		for i := range p.States { // any state, the last ones, and one too many
			p.States[i] = byte([]int{0, d.IntN(d.fading + 3), d.fading + 1 - d.IntN(2)}[d.IntN(3)])
		}
	}
	return p
}
