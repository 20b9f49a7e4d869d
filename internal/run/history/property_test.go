package history

import (
	"context"
	"flag"
	"image"
	"os"
	"testing"

	"github.com/shopspring/decimal"
	"pgregory.net/rapid"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/enginetest"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// switchEngine moves the world to either engine.
func switchEngine(t *rapid.T, h *History) {
	must(t, h.Move(rapid.SampledFrom([]string{engine.Ref, engine.CPU}).Draw(t, "engine")))
}

// beginOnEither is begin on either engine.
func beginOnEither(t *rapid.T, budget uint64) *History {
	h := begin(t, budget)
	t.Cleanup(h.Close)
	switchEngine(t, h)
	return h
}

// act makes one random change.
func act(t *rapid.T, h *History) {
	state := h.State()
	switch rapid.IntRange(0, 7).Draw(t, "change") {
	case 0:
		must(t, h.Fill(rapid.SampledFrom([]life.Prob{{}, half}).Draw(t, "density")))
	case 1:
		r := state.Rule()
		state.Plan = knobs.Plain(r.With(life.Birth(1), map[bool]life.Prob{true: half}[r.Chance(false, 1) != half]))
		must(t, h.SetState(state))
	case 2:
		state.Seed++
		must(t, h.SetState(state))
	case 3:
		shape := small
		shape.Width = rapid.IntRange(9, 11).Draw(t, "width")
		state.Generation = rapid.SampledFrom([]uint64{state.Generation, 0, 100}).Draw(t, "generation")
		next, err := h.World().Setup.New(shape, state)
		must(t, err)
		must(t, next.Fill(half))
		if rapid.Bool().Draw(t, "planned") {
			must(t, enginetest.SetPlan(next, ramp(t, shape, state.Generation)))
		}
		must(t, h.Replace("Load", next, nil, nil))
	case 4:
		must(t, enginetest.SetPlan(h, ramp(t, h.Shape(), state.Generation)))
	case 5:
		plan := ramp(t, h.Shape(), state.Generation)
		if state.Plan.Has(knobs.Ramp) {
			plan = knobs.Plain(state.Rule())
		}
		must(t, enginetest.SetPlan(h, plan))
	default:
		must(t, h.Write(blot(), image.Pt(rapid.IntRange(0, 6).Draw(t, "x"), rapid.IntRange(0, 5).Draw(t, "y"))))
	}
}

// ramp returns a plan whose rule changes at each of the next steps.
func ramp(t *rapid.T, shape life.Shape, generation uint64) *knobs.Plan {
	marks := []knobs.Mark{{Generation: generation}, {Value: decimal.New(1, 0), Generation: generation + 9}}
	setting := knobs.Setting{Knob: "q", Kind: knobs.Ramp, Marks: marks}
	plan, err := knobs.Recipe{Rule: life.MustRule("B3/S23,0145678=q")}.With(setting).Plan(shape.Bounds().Max)
	must(t, err)
	return plan
}

// idle steps, and does what must make no difference.
func idle(t *rapid.T, h *History) {
	must(t, h.Step(rapid.Uint64Range(0, 3).Draw(t, "steps")))
	switch rapid.IntRange(0, 4).Draw(t, "aside") {
	case 0:
		must(t, h.checkpoint())
	case 1:
		switchEngine(t, h)
	}
}

func TestAnyActionsUndoneAndRedone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := beginOnEither(t, 0)
		stops := []identity{identify(t, h.World())}
		must(t, h.Step(1))
		for range rapid.IntRange(0, 12).Draw(t, "actions") {
			stops = append(stops, identify(t, h.World()))
			h.Begin("Stroke")
			for range rapid.IntRange(1, 3).Draw(t, "changes") {
				act(t, h)
				idle(t, h)
			}
			h.End()
		}
		stops = append(stops, identify(t, h.World()))
		for i := len(stops) - 2; i >= 0; i-- {
			must(t, h.Undo(context.Background()))
			expect(t, h.World(), stops[i])
		}
		for _, stop := range stops[1:] {
			must(t, h.Redo(context.Background()))
			expect(t, h.World(), stop)
		}
	})
}

// Whatever is done, and however small the budget, each moment that can still be
// reached is as it first was.
func TestEveryMomentComesBackWithinBudget(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ctx := context.Background()
		budgets := rapid.SampledFrom([]uint64{4000, BudgetFor(small) - 20, BudgetFor(small), 20_000, 1 << 20})
		budget := budgets.Draw(t, "budget")
		h := beginOnEither(t, budget)
		seen := map[moment]identity{{}: identify(t, h.World())}
		t.Repeat(map[string]func(*rapid.T){
			"change": func(t *rapid.T) { act(t, h); seen[h.now] = identify(t, h.World()) },
			"step": func(t *rapid.T) {
				fresh := h.now.steps == h.live.steps
				if must(t, h.Step(1)); fresh {
					seen[h.now] = identify(t, h.World())
				}
			},
			"checkpoint": func(t *rapid.T) { must(t, h.checkpoint()) },
			"switch":     func(t *rapid.T) { switchEngine(t, h) },
			"budget": func(t *rapid.T) {
				budget = budgets.Draw(t, "budget")
				must(t, h.SetBudget(budget))
			},
			"rescue": func(t *rapid.T) {
				if !h.TooBig() {
					must(t, h.World().Fill(life.Certain())) // as a failing engine might
				}
				must(t, h.Rescue(ctx, engine.CPU))
			},
			"undo": func(t *rapid.T) { must(t, h.Undo(ctx)) },
			"redo": func(t *rapid.T) { must(t, h.Redo(ctx)) },
			"seek": func(t *rapid.T) {
				line := h.Timeline()
				generation := rapid.Uint64Range(line.First, line.Last).Draw(t, "generation")
				if must(t, h.Seek(ctx, generation)); h.State().Generation != generation {
					t.Fatalf("Seek(%d) reached %d", generation, h.State().Generation)
				}
			},
			"": func(t *rapid.T) {
				if expect(t, h.World(), seen[h.now]); h.Bytes() > budget {
					t.Fatalf("%d bytes, over the budget of %d", h.Bytes(), budget)
				}
			},
		})
	})
}

func TestSeekEqualsAStraightRun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := beginOnEither(t, 0)
		for range 10 {
			idle(t, h)
		}
		generation := rapid.Uint64Range(0, h.State().Generation).Draw(t, "generation")
		straight := soup(t, small, slider)
		must(t, straight.Step(generation))
		must(t, h.Seek(context.Background(), generation))
		expect(t, h.World(), identify(t, straight))
	})
}
