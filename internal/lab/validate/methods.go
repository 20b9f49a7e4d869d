package validate

import (
	"cmp"
	"context"
	"math"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/critical"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/life"
)

// method is a way to measure a quantity. Its cost is its steps for each run, in
// units of Effort.Steps.
type method struct {
	cost    float64
	measure func(*bench) (lab.Estimate, error)
}

// bench runs worlds for the methods.
type bench struct {
	ctx    context.Context
	runner *lab.Runner
	Effort
	progress func(cost float64)
	spent    float64
	firstRun int
}

// run returns the results of each rule's runs in turn.
func (b *bench) run(p lab.Protocol, fill string, rules ...life.Rule) ([]lab.Result, error) {
	shape, density := life.Shape{Width: b.Size, Height: b.Size}, life.MustProb(fill)
	var worlds []batch.World
	for _, rule := range rules {
		for run := range uint64(b.Runs) {
			seed := sweep.RowSeed(b.Seed, shape, rule.String(), density, uint64(b.firstRun)+run)
			worlds = append(worlds, batch.World{State: engine.Plain(rule, seed), Fill: density})
		}
	}
	before, cost := b.spent, float64(len(rules))*float64(p.Warmup+p.Steps)/float64(b.Steps)
	b.spent += cost
	return b.runner.Run(b.ctx, p, shape, worlds, func(share float64) { b.progress(before + share*cost) })
}

// average takes the mean of something over the runs of one rule.
func average(cost float64, rule life.Rule, fill string, protocol func(steps uint64) lab.Protocol, of func(*lab.Result) float64) method {
	return method{cost, func(b *bench) (lab.Estimate, error) {
		results, err := b.run(protocol(uint64(cost*float64(b.Steps))), fill, rule)
		values := make([]float64, len(results))
		for i := range results {
			values[i] = of(&results[i])
		}
		return lab.Mean(values), err
	}}
}

func density(r *lab.Result) float64 { return r.Density }

func firstStep(uint64) lab.Protocol { return lab.Protocol{Steps: 1} }

// settled measures the last quarter of the steps.
func settled(steps uint64) lab.Protocol {
	return lab.Protocol{Warmup: steps - steps/4, Steps: steps / 4}
}

// brief is settled with steps enough for cells that ignore each other, however slight the effort.
func brief(steps uint64) lab.Protocol { return settled(max(steps, 400)) }

// threshold is a search for the critical point of the knob x, which assumes no exponent and chooses its own
// worlds. It stops at that error with the Thorough effort, and at a smaller one with more runs or a larger size.
func threshold(rule string, from, to, precision float64) method {
	const cost = 4
	return method{cost, func(b *bench) (lab.Estimate, error) {
		s := &critical.Search{
			Rule: life.MustRule(rule), Knob: "x", From: decimal.NewFromFloat(from), To: decimal.NewFromFloat(to),
			Seed: b.Seed + uint64(b.firstRun)<<32,
		}
		on := critical.Lab{Runner: b.runner, Notebook: &critical.Notebook{}}
		if err := on.Notebook.Assign(s); err != nil {
			return lab.Unknown(), err
		}
		effort := float64(b.Runs*b.Size) / float64(Thorough().Runs*Thorough().Size)
		r, err := s.Find(b.ctx, on, critical.Goal{Precision: precision / math.Sqrt(effort)})
		b.spent += cost
		b.progress(b.spent)
		if err != nil || r.Kind != critical.Absorbing {
			return lab.Unknown(), err
		}
		return r.Estimate, nil
	}}
}

// crossing is the chance that an epidemic gets from the left column to the right one, of a world that is
// one cell wider than high. At the threshold of bond percolation that is 1/2, whatever the size.
func crossing(rule life.Rule) method {
	const worldsARun, together = 400, 100
	shape := life.Shape{Width: 25, Height: 24, Edge: life.Dead}
	return method{0, func(b *bench) (lab.Estimate, error) {
		var crossed []float64
		for first := b.firstRun * worldsARun; len(crossed) < b.Runs*worldsARun; first += together {
			worlds := make([]batch.World, together)
			for i := range worlds {
				seed := sweep.RowSeed(b.Seed, shape, rule.String(), life.Prob{}, uint64(first+i))
				worlds[i] = batch.World{State: engine.Plain(rule, seed), Steps: shape.Cells()}
			}
			more, err := lab.AgainIfLost(func() ([]float64, error) { return b.burnOut(shape, worlds) })
			if err = cmp.Or(err, b.ctx.Err()); err != nil {
				return lab.Unknown(), err
			}
			crossed = append(crossed, more...)
		}
		return lab.Mean(crossed), nil
	}}
}

// burnOut infects each world's left column, and gives 1 if a cell of the right one is immune in the end.
func (b *bench) burnOut(shape life.Shape, worlds []batch.World) ([]float64, error) {
	running, err := b.runner.Host.OpenBatch(b.runner.Engine, shape, worlds)
	if err != nil {
		return nil, err
	}
	defer running.Close()
	stack := life.Patch{Cells: life.NewGrid(shape.Width, shape.Height*len(worlds))}
	for y := range stack.Cells.Height {
		stack.Cells.Set(0, y, true)
	}
	err = running.WriteStates(stack)
	for err == nil && stack.Cells.Count() > 0 {
		if err = running.Skip(uint64(shape.Width)); err == nil {
			stack, err = running.ReadStates()
		}
	}
	crossed := make([]float64, len(worlds))
	for y := 0; err == nil && y < stack.Cells.Height; y++ {
		if stack.States[(y+1)*shape.Width-1] != 0 {
			crossed[y/shape.Height] = 1
		}
	}
	return crossed, err
}
