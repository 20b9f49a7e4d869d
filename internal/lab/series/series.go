// Package series writes the measures of one world, as it runs, to a CSV file.
package series

import (
	"encoding/csv"
	"image"
	"io"
	"strconv"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/life"
)

// Options say which rows and columns a series has.
type Options struct {
	Every    uint64 // the steps between rows, at least 1
	Measures measure.Set
}

// Recorder is the watcher that writes a row whenever one is due.
type Recorder struct {
	world   run.World
	options Options
	out     *csv.Writer
	columns []measure.Column
	tracker *measure.Tracker // nil if no measure needs the cells
	cells   *life.Grid
	twin    batch.Batch // nil without damage
	first   uint64      // the generation at the start
	done    uint64
}

// New writes the header, and a row for the start. Close must follow.
func New(host *machine.Host, w run.World, out io.Writer, o Options) (*Recorder, error) {
	e := w.Engine()
	r := &Recorder{world: w, options: o, out: csv.NewWriter(out), columns: o.Measures.Columns(), first: e.State().Generation}
	if err := r.start(host, e); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

func (r *Recorder) start(host *machine.Host, e engine.Engine) (err error) {
	measures, shape := r.options.Measures, e.Shape()
	if err := measure.CheckMemory(measures, shape, 1); err != nil {
		return err
	}
	if measures != measure.None {
		r.tracker, r.cells = measure.NewTracker(measures, shape), life.NewGrid(shape.Width, shape.Height)
	}
	if err := r.look(); err != nil {
		return err
	}
	if measures.Has(measure.Damage) {
		if r.twin, err = lab.OpenTwins(host, e.Info().Name, shape, []batch.World{{State: e.State()}}, r.cells); err != nil {
			return err
		}
	}
	header := []string{"generation", "population", "density", "activity"}
	if err := r.out.Write(append(header, measures.Header()...)); err != nil {
		return err
	}
	return r.writeRow()
}

func (r *Recorder) look() error {
	if r.tracker == nil {
		return nil
	}
	if err := r.world.Engine().Read(life.Patch{Cells: r.cells}, image.Point{}); err != nil {
		return err
	}
	r.tracker.See(r.cells, 0)
	return nil
}

// Due lets the steps that no row needs go at full speed. A row's own step is a
// batch of one, so that its changes can be tallied.
func (r *Recorder) Due() uint64 {
	untilRow := r.options.Every - r.done%r.options.Every
	return min(r.options.Measures.NextLook(untilRow), max(1, untilRow-1))
}

// Stepped looks at the world if the next row needs this step, and writes that row when it is due.
func (r *Recorder) Stepped(steps uint64) error {
	r.done += steps
	if r.twin != nil {
		if err := r.twin.Skip(steps); err != nil {
			return err
		}
	}
	untilRow := r.options.Every - 1 - (r.done-1)%r.options.Every
	if untilRow > r.options.Measures.Lookback() {
		return nil
	}
	if err := r.look(); err != nil || untilRow > 0 {
		return err
	}
	return r.writeRow()
}

func (r *Recorder) writeRow() error {
	e := r.world.Engine()
	tally, err := e.Tally()
	if err != nil {
		return err
	}
	share := func(cells uint64) string {
		return strconv.FormatFloat(float64(cells)/float64(e.Shape().Cells()), 'g', -1, 64)
	}
	generation, activity := e.State().Generation, ""
	if r.done > 0 {
		activity = share(tally.Changed)
	}
	fields := []string{strconv.FormatUint(generation, 10), strconv.FormatUint(tally.Population, 10), share(tally.Population), activity}
	if r.tracker != nil {
		if fields, err = r.appendMeasures(fields); err != nil {
			return err
		}
	}
	return r.out.Write(fields)
}

func (r *Recorder) appendMeasures(fields []string) ([]string, error) {
	sample := r.tracker.Sample()
	if r.twin != nil {
		twin, err := r.twin.Read()
		if err != nil {
			return nil, err
		}
		sample.Damage = r.tracker.Damage(twin, 0)
	}
	values, frozenAt := make([]float64, len(r.columns)), ""
	for c, column := range r.columns {
		values[c] = column.Of(&sample)
	}
	if step, frozen := r.tracker.FrozenAt(); frozen {
		frozenAt = strconv.FormatUint(r.first+step, 10)
	}
	return r.options.Measures.AppendFields(fields, frozenAt, values, sample.Regime()), nil
}

// Flush writes the rows that are still held back.
func (r *Recorder) Flush() error {
	r.out.Flush()
	return r.out.Error()
}

// Close frees the twin, if there is one.
func (r *Recorder) Close() {
	if r.twin != nil {
		r.twin.Close()
	}
}
