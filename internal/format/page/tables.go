package page

import (
	"context"
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize"
	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/formula"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// knob is a knob with all values that it can have on a page.
type knob struct {
	Name    string     `json:"name"`
	Title   string     `json:"title"`
	Kind    knobs.Kind `json:"kind"`
	Setting string     `json:"setting"` // as its flag has it, after the name
	// Values are the stops of its slider if it is set. Otherwise there is one for each column, row or stage.
	Values []string `json:"values"`
	Axis   int      `json:"axis"`

	exact  []decimal.Decimal
	bounds []formula.Range
}

// An axis is something that a chance can depend on. After these three, each set knob is one.
const (
	axisColumn = iota
	axisRow
	axisStage
	axisKnobs
)

// table is the thresholds of one chance, for all places on the axes that it depends on.
type table struct {
	Axes   []int   `json:"axes"`   // the first runs fastest
	Values []int64 `json:"values"` // noChance where the formula gives none
}

const noChance = -1

const (
	// maxThresholds is the most in all tables, which a long ramp across a large landscape can exceed.
	maxThresholds = 1 << 22
	// fewThresholds is as many as stops may add, so that a page stays small.
	fewThresholds = 6000
)

// tabulate fills in the knobs, and a table for each of the chances, which are numbers or formulas.
func (c *chances) tabulate(ctx context.Context, plan *knobs.Plan, texts []string) error {
	var stages []uint64
	for g := uint64(0); g != knobs.Forever; g = plan.Until(g) {
		stages, c.Stages = append(stages, g), append(c.Stages, strconv.FormatUint(g, 10))
	}
	c.Knobs = []knob{}
	for i, s := range plan.Settings() {
		c.Knobs = append(c.Knobs, knobOf(plan, s, axisKnobs+i, stages))
	}
	least := c.size(texts)
	if least > maxThresholds {
		return fmt.Errorf("the ramps and the landscape give %s different chances, and the limit of a web page is %s",
			humanize.Commaf(least), humanize.Comma(maxThresholds))
	}
	// A formula of several knobs needs every combination of their stops, so those may have to be fewer.
	for _, gaps := range []int64{100, 50, 20, 10, 4, 2, 0} {
		for i, s := range plan.Settings() {
			if s.Kind == knobs.Set {
				c.Knobs[i].take(stopsOf(plan.Recipe(), s, gaps))
			}
		}
		if c.size(texts) <= least+fewThresholds {
			break
		}
	}
	for _, text := range texts {
		t, err := c.tableOf(ctx, text)
		if err != nil {
			return err
		}
		c.Tables = append(c.Tables, t)
	}
	return nil
}

// knobOf returns a knob that has only the values of the plan.
func knobOf(plan *knobs.Plan, s knobs.Setting, ownAxis int, stages []uint64) knob {
	k := knob{Name: s.Knob, Title: knobs.Title(plan.Rule(), s.Knob), Kind: s.Kind, Setting: s.Text()}
	var values []decimal.Decimal
	switch s.Kind {
	case knobs.Set:
		k.Axis, values = ownAxis, []decimal.Decimal{s.From}
	case knobs.Across:
		k.Axis = axisColumn
		for x := range plan.Plots().X {
			values = append(values, plan.ValuesAt(image.Pt(x, 0), 0)[s.Knob])
		}
	case knobs.Up:
		k.Axis = axisRow
		for y := range plan.Plots().Y {
			values = append(values, plan.ValuesAt(image.Pt(0, y), 0)[s.Knob])
		}
	case knobs.Ramp:
		k.Axis = axisStage
		for _, generation := range stages {
			values = append(values, s.Middle(generation))
		}
	}
	k.take(values)
	return k
}

func (k *knob) take(values []decimal.Decimal) {
	k.exact, k.Values, k.bounds = values, nil, nil
	for _, value := range values {
		k.Values, k.bounds = append(k.Values, formula.Print(value)), append(k.bounds, formula.RangeOf(value))
	}
}

// stopsOf returns a set knob's own value among evenly spaced ones.
func stopsOf(r knobs.Recipe, s knobs.Setting, gaps int64) []decimal.Decimal {
	stops := []decimal.Decimal{s.From}
	if gaps == 0 {
		return stops
	}
	low, high := r.Span(s.Knob, 0)
	gap := high.Sub(low).Mul(decimal.New(100/gaps, -2))
	for i := range gaps + 1 {
		stops = append(stops, low.Add(gap.Mul(decimal.New(i, 0))))
	}
	slices.SortFunc(stops, decimal.Decimal.Cmp)
	return slices.CompactFunc(stops, decimal.Decimal.Equal)
}

// uses returns a chance's formula and the knobs in it, or nil for a number.
func (c *chances) uses(text string) (f *formula.Formula, used []*knob) {
	if formula.Leading(text) == "" {
		return nil, nil
	}
	f, err := formula.Parse(text)
	if err != nil {
		panic(err) // a rule has printed it
	}
	for _, name := range f.Knobs() {
		used = append(used, &c.Knobs[slices.IndexFunc(c.Knobs, func(k knob) bool { return k.Name == name })])
	}
	return f, used
}

// axesOf returns the axes of some knobs, each once, with their lengths and the product of those.
func axesOf(used []*knob) (axes []int, lengths map[int]int, size float64) {
	axes, lengths, size = []int{}, map[int]int{}, 1
	for _, k := range used {
		if lengths[k.Axis] == 0 {
			axes, lengths[k.Axis], size = append(axes, k.Axis), len(k.exact), size*float64(len(k.exact))
		}
	}
	slices.Sort(axes)
	return axes, lengths, size
}

// size returns the number of thresholds that the tables would have.
func (c *chances) size(texts []string) (all float64) {
	for _, text := range texts {
		_, used := c.uses(text)
		_, _, size := axesOf(used)
		all += size
	}
	return all
}

func (c *chances) tableOf(ctx context.Context, text string) (table, error) {
	f, used := c.uses(text)
	axes, lengths, size := axesOf(used)
	t := table{axes, make([]int64, int(size))}
	if f == nil {
		t.Values[0] = int64(life.MustProb(text).Threshold())
		return t, nil
	}
	place := make([]int, axisKnobs+len(c.Knobs))
	exact, bounds := make([]decimal.Decimal, len(used)), make([]formula.Range, len(used))
	for i := range t.Values {
		rest := i
		for _, axis := range axes {
			place[axis], rest = rest%lengths[axis], rest/lengths[axis]
		}
		for j, k := range used {
			exact[j], bounds[j] = k.exact[place[k.Axis]], k.bounds[place[k.Axis]]
		}
		t.Values[i] = thresholdOf(f, exact, bounds)
		if err := ctx.Err(); err != nil {
			return t, err
		}
	}
	return t, nil
}

func thresholdOf(f *formula.Formula, exact []decimal.Decimal, bounds []formula.Range) int64 {
	if threshold, sure := f.Threshold(bounds); sure {
		return int64(threshold)
	}
	chance, err := f.Chance(exact)
	if err != nil {
		return noChance
	}
	return int64(formula.ThresholdOf(chance))
}
