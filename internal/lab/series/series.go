// Package series writes the measures of one world, as it runs, to a CSV file.
package series

import (
	"cmp"
	"encoding/csv"
	"image"
	"io"
	"strconv"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine/census"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/life"
)

// Options say which rows and columns a series has.
type Options struct {
	Every    uint64 // the steps between rows, at least 1
	Measures measure.Set
	Twin     life.Engine // for damage: a spare world of the same size
}

// Recorder is an engine that writes a row whenever one is due in its steps.
type Recorder struct {
	life.Engine
	options Options
	out     *csv.Writer
	columns []measure.Column
	tracker *measure.Tracker // nil if no measure needs the cells
	cells   *life.Grid
	first   uint64 // the generation at the start
	done    uint64
}

// New writes the header, and a row for the start.
func New(e life.Engine, out io.Writer, o Options) (*Recorder, error) {
	r := &Recorder{Engine: e, options: o, out: csv.NewWriter(out), columns: o.Measures.Columns(), first: e.State().Generation}
	header := []string{"generation", "population", "density", "activity"}
	_ = r.out.Write(append(header, o.Measures.Header()...)) // a failure lasts, and shows in the next write
	if o.Measures != measure.None {
		r.tracker, r.cells = measure.NewTracker(o.Measures, e.Shape()), life.NewGrid(e.Shape().Width, e.Shape().Height)
	}
	if err := cmp.Or(r.woundTwin(), r.look()); err != nil {
		return nil, err
	}
	population, err := e.Population()
	if err != nil {
		return nil, err
	}
	return r, r.write(population, "")
}

func (r *Recorder) woundTwin() error {
	twin := r.options.Twin
	if twin == nil {
		return nil
	}
	if err := cmp.Or(world.Copy(twin, r.Engine), r.read(twin)); err != nil {
		return err
	}
	measure.Wound(r.cells, 0, r.Shape())
	return twin.Write(life.Patch{Cells: r.cells}, image.Point{})
}

func (r *Recorder) read(e life.Engine) error {
	return e.Read(life.Patch{Cells: r.cells}, image.Point{})
}

func (r *Recorder) look() error {
	if r.tracker == nil {
		return nil
	}
	if err := r.read(r.Engine); err != nil {
		return err
	}
	r.tracker.See(r.cells, 0)
	return nil
}

// Step advances the world, at full speed through the steps that no row needs.
func (r *Recorder) Step(steps uint64) error {
	for steps > 0 {
		between := r.options.Every - r.done%r.options.Every - 1 // now and the next row
		stride := min(steps, between-min(between, r.options.Measures.Lookback()))
		var err error
		switch {
		case stride > 0:
			err = r.Engine.Step(stride)
		case between > 0:
			stride, err = 1, cmp.Or(r.Engine.Step(1), r.look())
		default:
			stride, err = 1, r.stepToRow()
		}
		if err != nil {
			return err
		}
		r.done, steps = r.done+stride, steps-stride
	}
	return r.catchUp()
}

// catchUp brings the twin, if there is one, to the world's generation.
func (r *Recorder) catchUp() error {
	if twin := r.options.Twin; twin != nil {
		return twin.Step(r.State().Generation - twin.State().Generation)
	}
	return nil
}

func (r *Recorder) stepToRow() error {
	tally, err := census.Step(r.Engine)
	if err := cmp.Or(err, r.look()); err != nil {
		return err
	}
	return r.write(tally.Population, r.share(tally.Changed))
}

func (r *Recorder) share(cells uint64) string {
	return strconv.FormatFloat(float64(cells)/float64(r.Shape().Cells()), 'g', -1, 64)
}

func (r *Recorder) write(population uint64, activity string) error {
	fields := []string{strconv.FormatUint(r.State().Generation, 10), strconv.FormatUint(population, 10), r.share(population), activity}
	if r.tracker == nil {
		return r.out.Write(fields)
	}
	sample := r.tracker.Sample()
	if twin := r.options.Twin; twin != nil {
		if err := cmp.Or(r.catchUp(), r.read(twin)); err != nil {
			return err
		}
		sample.Damage = r.tracker.Damage(r.cells, 0)
	}
	values, frozenAt := make([]float64, len(r.columns)), ""
	for c, column := range r.columns {
		values[c] = column.Of(&sample)
	}
	if step, frozen := r.tracker.FrozenAt(); frozen {
		frozenAt = strconv.FormatUint(r.first+step, 10)
	}
	return r.out.Write(r.options.Measures.AppendFields(fields, frozenAt, values, sample.Regime()))
}

// Flush writes the rows that are still held back.
func (r *Recorder) Flush() error {
	r.out.Flush()
	return r.out.Error()
}
