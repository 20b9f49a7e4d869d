// Package series writes the measures of one world, as it runs, to a CSV file.
package series

import (
	"image"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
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
	world   *run.Held
	options Options
	rows    *rowFile
	columns []measure.Column
	tracker *measure.Tracker // nil if no measure needs the cells
	cells   *life.Grid
	twin    batch.Batch // nil without damage
	first   uint64      // the generation of the first row
	done    uint64
}

// New replaces the file by a header and a row for the start. Close must follow.
func New(host *machine.Host, w *run.Held, path string, o Options) (*Recorder, error) {
	return Resume(host, w, path, &Sequel{Options: o, place: place{First: w.Engine().State().Generation}})
}

// Resume is New for a series that goes on.
func Resume(host *machine.Host, w *run.Held, path string, s *Sequel) (*Recorder, error) {
	r := &Recorder{world: w, options: s.Options, columns: s.Measures.Columns(), first: s.place.First, done: s.place.Done}
	err := r.start(host, w.Engine())
	if err == nil && r.tracker != nil && s.memory != nil {
		err = r.recall(s.memory)
	}
	if err == nil {
		err = r.open(path, s.place.Rows)
	}
	if err != nil {
		_ = r.Close() // the first error says more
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
		worlds := []batch.World{{State: e.State(), Plan: e.Plan()}}
		if r.twin, err = lab.OpenTwins(host, e.Info().Name, shape, worlds, r.cells); err != nil {
			return err
		}
	}
	return nil
}

func (r *Recorder) open(path string, kept extent) (err error) {
	if r.rows, err = openRows(path, kept); err != nil || kept.Bytes > 0 {
		return err
	}
	if err := r.rows.add(header(r.options.Measures, r.world.Engine().Plan())); err != nil {
		return err
	}
	return r.writeRow()
}

func header(measures measure.Set, plan *knobs.Plan) string {
	names := append([]string{"generation", "population", "density", "activity"}, measures.Header()...)
	for _, knob := range ramped(plan) {
		names = append(names, "knob_"+knob)
	}
	return line(names)
}

// ramped returns the knobs that have columns.
func ramped(plan *knobs.Plan) (names []string) {
	if !plan.Has(knobs.Ramp) {
		return nil
	}
	for _, s := range plan.Settings() {
		if s.Kind == knobs.Ramp {
			names = append(names, s.Knob)
		}
	}
	return names
}

// line joins fields, none of which needs quotes.
func line(fields []string) string { return strings.Join(fields, ",") + "\n" }

func (r *Recorder) look() error {
	if r.tracker == nil {
		return nil
	}
	read := func(e engine.Engine) error { return e.Read(life.Patch{Cells: r.cells}, image.Point{}) }
	if err := r.world.Do(read); err != nil {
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
	var tally engine.Tally
	err := r.world.Do(func(e engine.Engine) (err error) {
		tally, err = e.Tally()
		return err
	})
	if err != nil {
		return err
	}
	e, activity := r.world.Engine(), ""
	if r.done > 0 {
		activity = share(e, tally.Changed)
	}
	fields := append(firstFields(e, tally.Population), activity)
	if r.tracker != nil {
		if fields, err = r.appendMeasures(fields); err != nil {
			return err
		}
	}
	for _, knob := range ramped(e.Plan()) {
		fields = append(fields, e.Plan().ValuesAt(image.Point{}, e.State().Generation)[knob].String())
	}
	return r.rows.add(line(fields))
}

// firstFields returns those that follow from the cells alone.
func firstFields(e engine.Engine, population uint64) []string {
	generation := strconv.FormatUint(e.State().Generation, 10)
	return []string{generation, strconv.FormatUint(population, 10), share(e, population)}
}

func share(e engine.Engine, cells uint64) string {
	return strconv.FormatFloat(float64(cells)/float64(e.Shape().Cells()), 'g', -1, 64)
}

func (r *Recorder) appendMeasures(fields []string) ([]string, error) {
	r.tracker.Symmetric = r.options.Measures.Has(measure.Regimes) && measure.Symmetric(knobs.RuleOf(r.world.Engine().State(), r.world.Engine().Plan()))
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

// Close puts the rows on the disk, and frees the twin if there is one.
func (r *Recorder) Close() error {
	if r.twin != nil {
		r.twin.Close()
	}
	if r.rows == nil {
		return nil
	}
	return r.rows.close()
}
