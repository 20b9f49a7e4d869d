package series

import (
	"context"
	"math"

	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/sys/memory"
)

// Table is a series in memory, with the columns of the file.
type Table struct {
	Names   []string
	Columns [][]float64 // NaN where a measure is undefined
	Regimes []string    // nil unless they are measured

	values   []func(*Row) float64
	measures measure.Set
}

// NewTable returns one with room for so many rows, or an error if there is none.
func NewTable(measures measure.Set, fading bool, rows uint64) (*Table, error) {
	if !measure.Sampled.Has(measures) {
		return nil, ErrManyRuns
	}
	t := &Table{measures: measures}
	column := func(name string, value func(*Row) float64) {
		t.Names, t.values = append(t.Names, name), append(t.values, value)
	}
	column("generation", func(r *Row) float64 { return float64(r.Generation) })
	column("population", func(r *Row) float64 { return float64(r.Population) })
	column("density", func(r *Row) float64 { return float64(r.Population) / float64(r.Cells) })
	column("activity", func(r *Row) float64 { return float64(r.Changed) / float64(r.Cells) })
	if fading {
		column("fading", func(r *Row) float64 { return float64(r.Fading) / float64(r.Cells) })
	}
	if measures.Has(measure.Freezing) {
		column("frozen_at", (*Row).frozenAt)
	}
	for _, c := range measures.Columns() {
		column(c.Name, func(r *Row) float64 { return c.Of(&r.Sample) })
	}
	const bytesAValue = 16 // with the copy that Python takes
	if err := memory.CheckEach(rows, bytesAValue*uint64(len(t.Names)+4)); err != nil {
		return nil, err
	}
	for range t.Names {
		t.Columns = append(t.Columns, make([]float64, 0, rows))
	}
	return t, nil
}

func (r *Row) frozenAt() float64 {
	if r.FrozenAt == nil {
		return math.NaN()
	}
	return float64(*r.FrozenAt)
}

// Measures returns those that the table was made for.
func (t *Table) Measures() measure.Set { return t.measures }

// Add appends a row.
func (t *Table) Add(row *Row) {
	for c, value := range t.values {
		t.Columns[c] = append(t.Columns[c], value(row))
	}
	if t.measures.Has(measure.Regimes) {
		t.Regimes = append(t.Regimes, string(row.Sample.Regime))
	}
}

// filler is the watcher that fills a table.
type filler struct {
	observer
	table *Table
}

func (f *filler) Due() uint64 { return f.due() }

func (f *filler) Stepped(steps uint64) error {
	return f.advance(steps, func(row Row) error {
		f.table.Add(&row)
		return nil
	})
}

// Fill takes the steps, and adds a row after every so many.
func (t *Table) Fill(ctx context.Context, w *run.World, steps, every uint64) error {
	f := &filler{observer{world: w, every: every, measures: t.measures, first: w.State().Generation}, t}
	defer f.end()
	if err := f.begin(); err != nil {
		return err
	}
	w.Watch(f)
	defer w.Unwatch(f)
	return w.Run(ctx, steps)
}
