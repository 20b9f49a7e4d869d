package enginetest

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// Knobs checks landscapes, ramps, painted plots and rules by arrangement.
func Knobs(t *testing.T, open Open) {
	t.Run("vectors", func(t *testing.T) { KnobVectors(t, open) })
	t.Run("states", func(t *testing.T) { flagVectors(t, open, "states") })
	t.Run("random", func(t *testing.T) { RandomKnobs(t, open, 1, 12) })
	t.Run("arrangements", func(t *testing.T) { arrangements(t, open) })
	t.Run("ages", func(t *testing.T) { agesOnARamp(t, open) })
	t.Run("resizing", func(t *testing.T) { plansOfAnotherSize(t, open) })
}

// KnobVectors checks the vectors that have knobs.
func KnobVectors(t *testing.T, open Open) { flagVectors(t, open, "knobs") }

func flagVectors(t *testing.T, open Open, name string) {
	for _, v := range FlagRuns(t, name) {
		t.Run(v.Name, func(t *testing.T) { must(t, v.Check(open, true)) })
	}
}

// FlagRuns returns the vectors of a file that gives them as flags: knobs, states or arrangements.
func FlagRuns(t *testing.T, name string) (all []Vector) {
	text, err := vectorFiles.ReadFile("testdata/" + name + ".tsv")
	must(t, err)
	for i, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		flags, result, _ := strings.Cut(line, "\t")
		v := vectorOfFlags(t, strings.Fields(flags))
		v.Name = fmt.Sprint(name, ":", i+2)
		_, err := fmt.Sscan(result, &v.population, &v.digests.Cells, &v.digests.Ages)
		must(t, err)
		if v.shape.Fading > 0 {
			_, err = fmt.Sscan(strings.SplitN(result, "\t", 4)[3], &v.fading, &v.digests.States)
			must(t, err)
		}
		all = append(all, v)
	}
	return all
}

func vectorOfFlags(t *testing.T, flags []string) Vector {
	v := Vector{fill: life.MustProb("0.5")}
	var family life.Rule
	var settings []knobs.Setting
	numbers := map[string]*uint64{"seed": &v.state.Seed, "generation": &v.state.Generation, "steps": &v.steps}
	var err error
	for ; len(flags) > 0; flags = flags[2:] {
		switch name, value := strings.TrimPrefix(flags[0], "--"), flags[1]; {
		case numbers[name] != nil:
			*numbers[name], err = strconv.ParseUint(value, 10, 64)
		case name == "size":
			_, err = fmt.Sscanf(value, "%dx%d", &v.shape.Width, &v.shape.Height)
		case name == "edge":
			v.shape.Edge, err = life.ParseEdge(value)
		case name == "fill":
			v.fill, err = life.ParseProb(value)
		case name == "rule":
			family = life.MustRule(value)
		default:
			settings = append(settings, setting(t, knobs.Kind(name), value))
		}
		must(t, err)
	}
	v.shape = v.shape.Under(family)
	v.state.Plan, err = knobs.Recipe{Rule: family, Settings: settings}.Plan(v.shape.Bounds().Max)
	must(t, err)
	return v
}

func setting(t *testing.T, kind knobs.Kind, text string) knobs.Setting {
	s, err := knobs.ParseSetting(kind, text)
	must(t, err)
	return s
}

// RandomKnobs runs seeded random plans beside the reference. Any twelve cases in
// a row have every edge with one and two colors, fading states, and plots wider than 32.
func RandomKnobs(t *testing.T, open Open, seed uint64, cases int) {
	for i := range cases {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			d := dice{Rand: rand.New(rand.NewPCG(seed, uint64(i)))}
			shape := d.shape()
			shape.Edge, shape.TwoColors = life.Edge(i%3), i%4 >= 2
			switch i % 12 {
			case 3:
				shape.Width, shape.Height = 8193+d.IntN(300), 3
			case 8:
				shape.Width, shape.Height = 1+d.IntN(4), 16385+d.IntN(300)
			default:
				shape.Height += 33
			}
			if i%6 == 4 || i%12 == 5 {
				d = d.withStates()
			}
			d.knobStory(t, open, d.fit(shape), d.state(), d.family(t, i%4 == 1))
		})
	}
}

// KnobStory takes one world through the random plans' steps and changes, with
// the knobs a across, b up, q on a ramp and s set.
func KnobStory(t *testing.T, open Open, shape life.Shape, family life.Rule) {
	d := dice{rand.New(rand.NewPCG(shape.Cells(), 0)), family.States() - 2}
	state := engine.State{Plan: knobs.Plain(d.fade(life.Rule{}, life.Certain())), Seed: 7, Generation: 1<<32 - 9}
	d.knobStory(t, open, shape.Under(family), state, family)
}

func (d dice) knobStory(t *testing.T, open Open, shape life.Shape, state engine.State, family life.Rule) {
	w := twins{t, open.world(t, shape, state), Reference.world(t, shape, state)}
	follow := func(plan *knobs.Plan, err error) {
		must(t, err)
		w.do("a new plan", func(e engine.Engine) error { return SetPlan(e, plan) })
		if w.got.State().Plan != plan {
			t.Fatalf("the plan is %v, want %v", w.got.State().Plan, plan)
		}
		steps := 2 + d.Uint64N(5)
		w.do(fmt.Sprint(steps, " steps of ", plan), func(e engine.Engine) error { return e.Step(steps) })
	}
	w.do("a fill", func(e engine.Engine) error { return e.Fill(life.MustProb("0.4")) })
	follow(d.recipe(family, state.Generation).Plan(shape.Bounds().Max))
	w.compareCounts()
	follow(w.want.State().Plan.Following(d.recipe(family, state.Generation+3)))

	// Going back in time must leave the world on its plan.
	state.Plan, state.Seed = w.want.State().Plan, d.Uint64()
	w.do("a change of state", func(e engine.Engine) error { return e.SetState(state) })
	w.do("7 steps", func(e engine.Engine) error { return e.Step(7) })

	if d.IntN(2) == 0 {
		follow(d.painted(t, w.want.State().Plan, shape), nil)
	}
	if d.IntN(3) == 0 {
		follow(knobs.Recipe{Rule: w.want.State().Rule()}.Plan(shape.Bounds().Max))
	}
}

// family has formulas that stay from 0 to 1 as long as their knobs do.
func (d dice) family(t *testing.T, weighted bool) life.Rule {
	formulas := []string{"a", "1-a", "b", "q", "1-q", "s", "(a*b)", "(1-(1-a)^2*q)", "(a*b*q*s)",
		"(1/(1+exp(4*b-3*q)))"}
	r := d.rule().WithNeighborhood(life.Neighborhood{})
	if weighted {
		r = r.WithNeighborhood(d.neighborhood())
	}
	family, entries := r, life.EntriesOf(r.Neighborhood())
	if d.fading > 0 {
		entries = append(entries, life.Fading, life.Fading, life.Fading, life.Fading)
	}
	for range 1 + d.IntN(4) {
		var err error
		text := formulas[d.IntN(len(formulas))]
		family, err = family.WithFormula(text, entries[d.IntN(len(entries))], entries[d.IntN(len(entries))])
		must(t, err)
	}
	return family
}

// recipe has a ramp that is under way from about this generation.
func (d dice) recipe(family life.Rule, generation uint64) knobs.Recipe {
	var all []knobs.Setting
	value := func() decimal.Decimal {
		return decimal.RequireFromString([]string{"0", "1", d.prob().String(), d.prob().String()}[d.IntN(4)])
	}
	kinds := map[string]knobs.Kind{"a": knobs.Across, "b": knobs.Up, "q": knobs.Ramp, "s": knobs.Set}
	for _, name := range family.Knobs() {
		s := knobs.Setting{Knob: name, Kind: kinds[name], From: value(), To: value()}
		for at := generation + d.Uint64N(3); s.Kind == knobs.Ramp && len(s.Marks) < 3; {
			s.Marks = append(s.Marks, knobs.Mark{Value: value(), Generation: at})
			at += 1 + d.Uint64N([]uint64{6, 900}[d.IntN(2)])
		}
		all = append(all, s)
	}
	return knobs.Recipe{Rule: family, Settings: all}
}

func (d dice) painted(t *testing.T, plan *knobs.Plan, shape life.Shape) *knobs.Plan {
	for _, r := range []life.Rule{d.rule(), d.fade(life.Conway(), life.Certain())} {
		paint := r.WithNeighborhood(plan.Rule().Neighborhood())
		if d.IntN(3) == 0 {
			paint = paint.With(life.Entry(life.Entries+d.IntN(2*life.Arrangements)), life.MustProb("0.375"))
		}
		var err error
		plan, err = plan.Paint(d.rectangle(shape), paint)
		must(t, err)
	}
	return plan.Unpaint(image.Rect(0, 0, 1, 1))
}

// agesOnARamp takes one batch over many stages, of which the first need not keep ages.
func agesOnARamp(t *testing.T, open Open) {
	shape := life.Shape{Width: 40, Height: 20, Ages: true}
	w := twins{t, open.world(t, shape, engine.Plain(life.Rule{}, 0)), Reference.world(t, shape, engine.Plain(life.Rule{}, 0))}
	ramp := setting(t, knobs.Ramp, "q=0.7@20,1@280,0.99@500")
	plan, err := knobs.Recipe{Rule: life.MustRule("B3/S23,0145678=q")}.With(ramp).Plan(shape.Bounds().Max)
	must(t, err)
	w.do("a plan", func(e engine.Engine) error { return SetPlan(e, plan) })
	w.do("a fill", func(e engine.Engine) error { return e.Fill(life.MustProb("0.4")) })
	w.do("400 steps", func(e engine.Engine) error { return e.Step(400) })
	w.do("120 steps, past the ramp", func(e engine.Engine) error { return e.Step(120) })
}

// Stateful is an engine, or what stands for one.
type Stateful interface {
	State() engine.State
	SetState(engine.State) error
}

// SetPlan changes only the plan of a world's state.
func SetPlan(e Stateful, plan *knobs.Plan) error {
	state := e.State()
	state.Plan = plan
	return e.SetState(state)
}

// plansOfAnotherSize gives a world of three plots across a plan that was checked for two.
func plansOfAnotherSize(t *testing.T, open Open) {
	e := open.world(t, life.Shape{Width: 96, Height: 20}, engine.Plain(life.Conway(), 0))
	laid := func(rule string) error {
		plan, err := knobs.Recipe{Rule: life.MustRule(rule)}.With(setting(t, knobs.Across, "a=-1:1")).Plan(image.Pt(64, 20))
		must(t, err)
		return SetPlan(e, plan)
	}
	if err := laid("B3=(0.5/a^2)/S23"); err == nil || e.State().Rule() != life.Conway() {
		t.Errorf("a plan that divides by zero in the middle gave %v, and left %s", err, e.State().Plan)
	}
	if err := laid("B3=(0.5+a/2)/S23"); err != nil || e.State().Rule() != life.MustRule("B3=0.5/S23") {
		t.Errorf("the middle has %s (%v)", e.State().Rule(), err)
	}
}
