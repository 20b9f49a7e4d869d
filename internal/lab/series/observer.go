package series

import (
	"image"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/life"
)

// Row is what is measured of a world at one generation.
type Row struct {
	Generation, Cells uint64
	engine.Tally
	Sample   measure.Sample
	FrozenAt *uint64 // the generation since which it has had period 1 or 2, if it has
}

// Take measures what a tracker has last seen, which began at a generation.
func (r *Row) Take(t *measure.Tracker, rule life.Rule, first uint64) {
	t.Rule = rule
	r.Sample = t.Sample()
	if step, frozen := t.FrozenAt(); frozen {
		r.FrozenAt = new(first + step)
	}
}

// observer looks at a running world as often as its rows need.
type observer struct {
	world    *run.World
	every    uint64
	measures measure.Set
	tracker  *measure.Tracker // nil if no measure needs the cells
	cells    *life.Grid
	twin     *run.World // nil without damage
	first    uint64     // the generation of the first row
	done     uint64
}

// begin takes a first look. end must follow, whatever the error.
func (r *observer) begin() error {
	shape := r.world.Shape()
	if err := measure.CheckMemory(r.measures, shape, 1); err != nil || r.measures == measure.None {
		return err
	}
	r.tracker, r.cells = measure.NewTracker(r.measures, shape), life.NewGrid(shape.Width, shape.Height)
	if err := r.look(); err != nil || !r.measures.Has(measure.Damage) {
		return err
	}
	return r.openTwin()
}

func (r *observer) end() {
	if r.twin != nil {
		r.twin.Close()
	}
}

func (r *observer) due() uint64 { return Due(r.measures, r.every-r.done%r.every) }

// Due returns the steps until the next look, when a row is so many away. Those that no row needs go at full speed.
// A row's own step is a batch of one, so that its changes can be tallied.
func Due(measures measure.Set, untilRow uint64) uint64 {
	return min(measures.NextLook(untilRow), max(1, untilRow-1))
}

func (r *observer) look() error {
	if r.tracker == nil {
		return nil
	}
	read := func() error { return r.world.Read(life.Patch{Cells: r.cells}, image.Point{}) }
	if err := r.world.Do(read); err != nil {
		return err
	}
	r.tracker.See(r.cells, 0)
	return nil
}

func (r *observer) advance(steps uint64, add func(Row) error) error {
	r.done += steps
	if r.twin != nil {
		if err := r.stepTwin(steps); err != nil {
			return err
		}
	}
	if err := r.followGrowth(); err != nil {
		return err
	}
	untilRow := r.every - 1 - (r.done-1)%r.every
	if untilRow > r.measures.Lookback() {
		return nil
	}
	if err := r.look(); err != nil || untilRow > 0 {
		return err
	}
	return r.observe(add)
}

func (r *observer) observe(add func(Row) error) error {
	w := r.world
	row := Row{Generation: w.State().Generation, Cells: w.Shape().Cells()}
	err := w.Do(func() (err error) {
		row.Tally, err = w.Tally()
		return err
	})
	if err != nil {
		return err
	}
	if r.tracker != nil {
		row.Take(r.tracker, w.State().Rule(), r.first)
	}
	if r.twin != nil {
		twin, err := r.readTwin()
		if err != nil {
			return err
		}
		row.Sample.Damage = r.tracker.Damage(twin.Cells, 0)
	}
	return add(row)
}
