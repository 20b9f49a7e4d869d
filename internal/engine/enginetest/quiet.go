package enginetest

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// Quiet checks worlds that are mostly empty or at rest, where an engine may skip cells.
func Quiet(t *testing.T, open Open, seed uint64, cases int) {
	QuietBeside(t, open, Reference, seed, cases, 40_000)
}

// QuietBeside is Quiet against another engine than the reference, which allows
// worlds of more cells.
func QuietBeside(t *testing.T, open, trusted Open, seed uint64, cases, cells int) {
	for i := range cases {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			d := dice{Rand: rand.New(rand.NewPCG(seed, uint64(i)))}
			widths := []int{20, 130, 511, 512, 513, 520, 543, 1023, 1024, 1100, 1536}
			shape := life.Shape{Width: widths[d.IntN(len(widths))], Edge: life.Edge(i % 3), TwoColors: d.IntN(3) == 0, Ages: d.IntN(3) > 0}
			shape.Height = 1 + d.IntN(min(200, cells/shape.Width))
			if i%4 == 2 {
				d = d.withStates()
			}
			shape = d.fit(shape)
			state := engine.State{Plan: knobs.Plain(d.quietRule()), Seed: d.Uint64(), Generation: 1<<32 - 50}
			d.quietStory(twins{t, open.world(t, shape, state), trusted.world(t, shape, state)})
		})
	}
}

// quietRule leaves empty space alone, but for one in ten. Some never draw for a
// still life or a blinker, and others seldom change one.
func (d dice) quietRule() life.Rule {
	rules := []string{
		"B3/S23", "B3/S23", "B36/S23", "B3=0.5/S23,4=0.75", "B3/S23,5=0.3,67=0.01", "B3=0.98/S23,0145678=0.02",
		"B2/S34H", "B3,4=0.01/S23/W0.9,1,0.9,1,1,0.9,1,0.9", "B3/S012345678", "B0/S",
	}
	if d.fading > 0 {
		rules = append(rules, "B2/S", "B2/S345", "B2=0.9/S345")
	}
	return d.fade(life.MustRule(rules[d.IntN(len(rules))]), life.Certain(), life.Certain(), life.Prob{}, life.MustProb("0.6"))
}

func (d dice) quietStory(w twins) {
	shape := w.want.Shape()
	for range 14 {
		switch d.IntN(12) {
		case 0:
			state := w.want.State()
			state.Plan = knobs.Plain(d.quietRule())
			w.do("a change of rule", func(e engine.Engine) error { return e.SetState(state) })
		case 1:
			plan := d.quietPlan(w.T, shape, w.want.State().Generation)
			w.do(fmt.Sprint("the plan ", plan), func(e engine.Engine) error { return SetPlan(e, plan) })
		case 2:
			density := life.MustProb([]string{"0", "0", "0.02", "0.9"}[d.IntN(4)])
			w.do("a fill at "+density.String(), func(e engine.Engine) error { return e.Fill(density) })
		case 3:
			w.compareCounts()
			w.comparePicture(d.rectangle(shape), 1+d.IntN(20))
		default:
			for range 1 + d.IntN(3) {
				d.drop(w)
			}
		}
		// Unseen steps let ages and counts fall behind.
		for range d.IntN(3) {
			steps := 1 + d.Uint64N(4)
			must(w.T, errors.Join(w.got.Step(steps), w.want.Step(steps)))
		}
		steps := []uint64{1, 2, 3, 8, 21, 70}[d.IntN(6)]
		if d.IntN(14) == 0 {
			steps = 260 + d.Uint64N(2)
		}
		w.do(fmt.Sprint(steps, " steps"), func(e engine.Engine) error { return e.Step(steps) })
	}
	w.compareCounts()
}

func (d dice) quietPlan(t *testing.T, shape life.Shape, generation uint64) *knobs.Plan {
	settings := []knobs.Setting{
		setting(t, knobs.Across, "a=1:0"), setting(t, knobs.Up, "a=0:1"), setting(t, knobs.Set, "a=0"),
		setting(t, knobs.Ramp, fmt.Sprintf("a=1@%d,0@%d,1@%d", generation+10, generation+14, generation+30)),
	}
	i := d.IntN(len(settings) + 1)
	if i == len(settings) {
		return knobs.Plain(d.quietRule())
	}
	family := life.MustRule([]string{"B3/S23,4=1-a", "B3/S3,2=a", "B3/S2-i3,4q=a", "B3-q,3q=a/S23"}[d.IntN(4)])
	family = d.fade(family, life.Certain(), life.MustProb("0.6"))
	plan, err := knobs.Recipe{Rule: family}.With(settings[i]).Plan(shape.Bounds().Max)
	must(t, err)
	return plan
}

// drop writes a glider in any direction, a blinker, a block, an R-pentomino or a
// hole, mostly where the world or a tile ends.
func (d dice) drop(w twins) {
	shape := w.want.Shape()
	figures := [][3]byte{{2, 4, 7}, {2, 1, 7}, {7, 4, 2}, {7, 1, 2}, {0, 7, 0}, {3, 3, 0}, {6, 3, 2}, {}}
	near := func(side, tile int) int {
		return max(0, min(side-3, []int{0, side, tile * d.IntN(side/tile+1), d.IntN(side)}[d.IntN(4)]-5+d.IntN(8)))
	}
	at := image.Pt(near(shape.Width, 512), near(shape.Height, 8))
	patch := d.patch(image.Pt(3, min(3, shape.Height)))
	copy(patch.Cells.Bits, figures[d.IntN(len(figures))][:])
	w.do(fmt.Sprint("a write at ", at), func(e engine.Engine) error { return e.Write(patch, at) })
}
