// Package series writes the measures of one world, as it runs, to a CSV file or a Table.
//
// A saved world carries a bookmark: a checksum of the rows so far, and what the
// measures remember. With it a resumed run continues its file exactly.
package series

import (
	"errors"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
)

// Options say which rows and columns a series has. What is zero or nil is taken
// from the series that is continued, or else is every step and no further measure.
type Options struct {
	Path     string // "" for no series
	Every    uint64 // the steps between rows
	Measures *measure.Set
}

// ErrManyRuns is the error of measures that no series has.
var ErrManyRuns = errors.New("lifetimes and avalanches take many runs: measure them with 'lifeplus sweep'")

// Claim checks the options, and takes the file for the job.
func (o Options) Claim(job *claim.Job) error {
	if o.Path == "" && o != (Options{}) {
		return errors.New("--series-every and --measure need --series FILE.csv")
	}
	if o.Measures != nil && !measure.Sampled.Has(*o.Measures) {
		return ErrManyRuns
	}
	if err := claim.Ending("--series", o.Path, ".csv"); err != nil {
		return err
	}
	beginning := regexp.MustCompile(`^\W*generation\W+population\W+density\W+activity`)
	return job.Take(o.Path, claim.Beginning("the series of a run", beginning))
}

// Recorder is the watcher that writes a row whenever one is due. If that fails it
// gives the series up, for the sake of the run's other results.
type Recorder struct {
	observer
	rows     *rowFile // nil unless they are being written
	columns  []measure.Column
	measured bool // this run has made a row
	givenUp  error
}

// Begin starts or continues the claimed file, for a world at its start. Finish must follow.
func Begin(w *run.World, from *start.Start, o Options) (*Recorder, error) {
	r, note := &Recorder{observer: observer{world: w}}, w.Setup.Note
	if o.Path == "" {
		return r, nil
	}
	at, why := o.anew(from), errors.New("it has other rows, or more, than this run makes")
	if from.Resumed() && claim.Holds(o.Path) {
		if sequel, err := o.follow(w, from); err == nil {
			at = sequel
			note(at.news(o.Path, from.State.Generation))
		} else {
			why = err
		}
	}
	r.every, r.measures, r.first, r.done = at.Every, measure.Set(at.Measures), at.First, at.Done
	r.columns = r.measures.Columns()
	r.rows = &rowFile{written: at.Rows, setAside: func() (string, error) {
		aside, err := claim.SetAside(o.Path, from.State.Generation)
		if err == nil {
			note(fmt.Sprintf("%s cannot be continued, since %v: it is kept as %s", o.Path, why, aside))
		}
		return aside, err
	}}
	if err := r.start(o.Path, at.memory); err != nil {
		r.close()
		return nil, err
	}
	return r, nil
}

func (r *Recorder) start(path string, memory []byte) (err error) {
	if err := r.begin(); err != nil {
		return err
	}
	if err := r.recall(memory); err != nil {
		return err
	}
	if err := r.rows.open(path); err != nil || r.rows.written.Bytes > 0 {
		return err
	}
	r.rows.waiting = []byte(header(r.measures, r.world.State().Plan))
	return r.observe(r.writeRow)
}

func header(measures measure.Set, plan *knobs.Plan) string {
	names := append([]string{"generation", "population", "density", "activity"}, measures.Header()...)
	if plan.Rule().States() > 2 {
		names = slices.Insert(names, 4, "fading")
	}
	for _, knob := range ramped(plan) {
		names = append(names, "knob_"+knob)
	}
	return line(names)
}

// ramped returns the knobs that have columns.
func ramped(plan *knobs.Plan) (names []string) {
	for _, s := range plan.Settings() {
		if s.Kind == knobs.Ramp {
			names = append(names, s.Knob)
		}
	}
	return names
}

// line joins fields, none of which needs quotes.
func line(fields []string) string { return strings.Join(fields, ",") + "\n" }

// Due returns the steps until the world must be looked at.
func (r *Recorder) Due() uint64 {
	if r.rows == nil {
		return run.Never
	}
	return r.due()
}

// Stepped looks at the world if the next row needs this step, and writes that row when it is due.
func (r *Recorder) Stepped(steps uint64) error {
	if r.rows == nil {
		return run.ErrDone
	}
	if err := r.advance(steps, r.writeRow); err != nil {
		r.giveUp(err)
		r.world.Setup.Note(fmt.Sprintf("%v; the run goes on", err))
	}
	return nil
}

func (r *Recorder) writeRow(row Row) error {
	e, activity := r.world, ""
	if r.done > 0 {
		activity = share(e, row.Changed)
	}
	fields := append(firstFields(e, row.Population), activity)
	if e.Shape().Fading > 0 {
		fields = append(fields, share(e, row.Fading))
	}
	values, frozenAt := make([]float64, len(r.columns)), ""
	for c, column := range r.columns {
		values[c] = column.Of(&row.Sample)
	}
	if row.FrozenAt != nil {
		frozenAt = strconv.FormatUint(*row.FrozenAt, 10)
	}
	fields = r.measures.AppendFields(fields, frozenAt, values, row.Sample.Regime)
	for _, knob := range ramped(e.State().Plan) {
		fields = append(fields, e.State().Plan.ValuesAt(image.Point{}, e.State().Generation)[knob].String())
	}
	r.measured = true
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

// Finish puts the rows on the disk. The file may have later ones, from a run that
// went further. They stay in it, unless this run is the last word: it has reached
// its end, and leaves no later checkpoint.
func (r *Recorder) Finish(lastWord bool) error {
	if r.rows == nil {
		return r.givenUp
	}
	defer r.close()
	if err := r.rows.sync(); err != nil || r.rows.later == 0 {
		return err
	}
	if lastWord && r.measured {
		return r.rows.cut()
	}
	r.world.Setup.Note(r.rows.file.Name() + " keeps its later rows")
	return nil
}

func (r *Recorder) giveUp(cause error) {
	_ = r.rows.sync() // the cause says more
	r.givenUp = fmt.Errorf("the series ends early: %w", cause)
	r.close()
}

func (r *Recorder) close() {
	r.end()
	_ = r.rows.file.Close() // a failure to write has shown in sync
	r.rows = nil
}
