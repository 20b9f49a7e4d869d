package page

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// chances is a plan as tables, so that the script reads no rule and works out no formula. An entry is a life.Entry.
type chances struct {
	Tables  []table  `json:"tables"`
	TableOf []int    `json:"tableOf"` // by entry
	EntryOf []int    `json:"entryOf"` // by a cell's eight neighbors, plus 256 if it is alive
	Sliders []slider `json:"sliders"`
	Suffix  string   `json:"suffix"` // the neighborhood, as a rule ends in it
	Knobs   []knob   `json:"knobs"`
	Stages  []string `json:"stages"` // the generations at which a ramp moves, after a first 0

	Columns int        `json:"columns"` // of plots; 1 where there is no landscape
	Rows    int        `json:"rows"`
	Paints  [][]uint64 `json:"paints,omitempty"` // each painted rule's thresholds, by entry
	Marks   []uint16   `json:"marks,omitempty"`  // for each plot, 0 or 1 + an index of Paints
}

// slider is a count, or the chance of fading.
type slider struct {
	Name    string   `json:"name"`
	Entries []int    `json:"entries"` // its own, and then its arrangements
	Occurs  bool     `json:"occurs"`
	Items   []item   `json:"items"`
	Knobs   []string `json:"knobs"` // that move it
}

// item is a piece of a printed rule, such as 3nq and 0.5. For the chance of fading, Counts is the number of states.
type item struct {
	Counts string `json:"counts"`
	Chance string `json:"chance"`
}

func chancesOf(ctx context.Context, plan *knobs.Plan) (*chances, error) {
	r := plan.Rule()
	c := &chances{Suffix: r.Neighborhood().String(), Columns: 1, Rows: 1}
	if plan.Landscape() {
		c.Columns, c.Rows = plan.Plots().X, plan.Plots().Y
	}
	for cell := range 512 {
		c.EntryOf = append(c.EntryOf, int(r.EntryOf(cell >= 256, uint8(cell))))
	}
	for count := range life.Entry(life.Entries) {
		c.Sliders = append(c.Sliders, sliderOf(r, count))
	}
	if r.States() > 2 {
		c.Sliders = append(c.Sliders, sliderOf(r, life.Fading))
	}
	var paints []life.Rule
	paints, c.Marks = plan.AllPaint()
	c.Paints = make([][]uint64, len(paints))
	var texts []string
	for e := range life.Entry(life.AllEntries) {
		if !slices.Contains(texts, chanceText(r, e)) {
			texts = append(texts, chanceText(r, e))
		}
		c.TableOf = append(c.TableOf, slices.Index(texts, chanceText(r, e)))
		for i := range paints {
			c.Paints[i] = append(c.Paints[i], paints[i].Prob(e).Threshold())
		}
	}
	return c, c.tabulate(ctx, plan, texts)
}

func chanceText(r life.Rule, e life.Entry) string { return cmp.Or(r.Formula(e), r.Prob(e).String()) }

func sliderOf(r life.Rule, e life.Entry) slider {
	s := slider{Name: e.Name(), Entries: []int{int(e)}, Occurs: e.Occurs(r.Neighborhood())}
	s.Knobs = append([]string{}, r.Knobs(e.Arrangements()...)...)
	for _, a := range e.Arrangements() {
		s.Entries = append(s.Entries, int(a))
		chance := chanceText(r, a)
		counts := e.Spell(func(b life.Entry) bool { return chanceText(r, b) == chance })
		if e == life.Fading {
			counts = strconv.Itoa(r.States())
		}
		if next := (item{counts, chance}); !slices.Contains(s.Items, next) {
			s.Items = append(s.Items, next)
		}
	}
	return s
}
