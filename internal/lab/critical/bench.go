package critical

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/chart"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/life"
)

// Lab is where a search runs. None of it changes a result. Tell and Progress may be nil.
type Lab struct {
	Runner   *lab.Runner
	Notebook *Notebook
	Tell     func(news string)
	Progress func(share float64) // of the runs at hand
}

func (l *Lab) fillGaps() {
	if l.Tell == nil {
		l.Tell = func(string) {}
	}
	if l.Progress == nil {
		l.Progress = func(float64) {}
	}
}

// sample is the numbers that one run gives, or their means over runs.
type sample []float64

// trial is the worlds' side and their steps.
type trial struct {
	side  int
	steps uint64
}

// updates counts a step of a small world as dearer than its cells.
func (t trial) updates() float64 { return float64(t.steps) * float64(t.side*t.side+4096) }

// method is a way to find one kind of transition. Its levels double the time or the size.
type method interface {
	kind() Kind
	class() string // the universality class that it expects
	tag() string   // tells its runs from another method's of the same size
	about(level int) string
	fill() life.Prob
	numbers(trial) int // in a sample, the first of which is the density
	observe(b *bench, t trial, worlds []batch.World) ([]sample, error)

	// scout is one cheap run. Its disorder is below 0 in the active or ordered
	// phase, and within ±1 near the transition.
	scout(level int) trial
	disorder(sample) float64
	// sudden reports whether a run just beyond the transition looks as after a jump.
	sudden(sample) bool
	// suits reports whether the change between two runs is of the kind that the method finds.
	suits(bracket) bool

	// trials are those whose samples, joined, make one of a level.
	trials(level int) []trial
	// gaps vanish at the critical point, and rise with disorder. The coarse one is at an earlier level.
	gaps(sample) (fine, coarse float64)
	// offClass vanishes at the critical point if the expected universality class holds.
	offClass(sample) float64
	scaling() scaling
	exponents(*round) []Exponent
	graphs(*round) []chart.Graph
}

// scaling is what a method expects of its gaps. It steers the runs, and sizes the systematic error.
type scaling struct {
	reach     float64 // how far the fine gap is nearly linear
	narrowing float64 // how much steeper it is at the next level
	remainder float64 // turns the coarse gap, at the fine one's root, into what is left in the fine one
	slack     float64 // how far offClass may be from 0 through finite time or size
}

type bench struct {
	Lab
	ctx     context.Context
	search  *Search
	method  method
	updates float64
	scouts  []scouted // since the last scan began
	counted map[string]bool
}

// request is a run at a value of the knob.
type request struct {
	value float64
	run   int
}

// samples makes the runs that the notebook lacks.
func (b *bench) samples(t trial, requests []request) ([]sample, error) {
	shape, fill := life.Shape{Width: t.side, Height: t.side}, b.search.fillOr(b.method.fill())
	keys := make([]string, len(requests))
	var missing []string
	var worlds []batch.World
	for i, r := range requests {
		rule, err := b.search.ruleAt(r.value)
		if err != nil {
			return nil, err
		}
		keys[i] = fmt.Sprintf("%s=%v size=%d steps=%d run=%d", b.search.Knob, r.value, t.side, t.steps, r.run)
		keys[i] += b.method.tag()
		if b.count(keys[i], t); !b.Notebook.has(keys[i], b.method.numbers(t)) {
			seed := sweep.RowSeed(b.search.Seed+t.steps, shape, rule.String(), fill, uint64(r.run))
			missing = append(missing, keys[i])
			w := batch.World{State: engine.Plain(rule, seed), Fill: fill, Steps: t.steps}
			worlds = append(worlds, w)
		}
	}
	together := cmp.Or(b.Runner.Batch, max(b.Runner.BatchSize(shape), runtime.GOMAXPROCS(0)))
	done := 0
	for some := range slices.Chunk(worlds, together) {
		samples, err := b.method.observe(b, t, some)
		if err == nil {
			err = b.Notebook.add(missing[done:], samples)
		}
		if err != nil {
			return nil, err
		}
		done += len(some)
		b.Progress(float64(done) / float64(len(worlds)))
	}
	samples := make([]sample, len(keys))
	for i, key := range keys {
		samples[i] = b.Notebook.Runs[key]
	}
	return samples, nil
}

// count adds a run's work once, whether or not the notebook had it,
// so that a resumed search stops where a whole one would.
func (b *bench) count(key string, t trial) {
	if b.counted == nil {
		b.counted = map[string]bool{}
	}
	if !b.counted[key] {
		b.counted[key], b.updates = true, b.updates+t.updates()
	}
}
