package knobs

import (
	"image"
	"slices"

	"github.com/lifeplus/lifeplus/cpuref"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/formula"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

// Split reports whether the arrangements of an entry's count differ in their chances.
func (f Family) Split(e rule.Entry) bool { return f.split(e) }

func (f *Family) split(e rule.Entry) bool {
	return slices.ContainsFunc(e.Arrangements(), func(a rule.Entry) bool { return !f.alike(a, e.ByCount()) })
}

func (f *Family) alike(a, b rule.Entry) bool {
	return f.numbers[a] == f.numbers[b] && f.formulas[a] == f.formulas[b]
}

// Arranged reports whether letters make a difference.
func (f Family) Arranged() bool {
	for entry := range rule.Entry(rule.Entries) {
		if f.split(entry) {
			return true
		}
	}
	return false
}

// Entries returns those that can occur, births first: each count, or its arrangements if it is Split.
func (f Family) Entries() (entries []rule.Entry) {
	for _, entry := range rule.EntriesOf(f.neighborhood) {
		if f.split(entry) {
			entries = append(entries, entry.Arrangements()...)
		} else {
			entries = append(entries, entry)
		}
	}
	return entries
}

// EntryOf returns the one of Entries that governs a cell, whose neighbors are as rule.EntryOf takes them.
func (f *Family) EntryOf(alive bool, around uint8) rule.Entry {
	if entry := rule.EntryOf(f.neighborhood, alive, around); !f.split(entry) {
		return entry
	}
	return rule.ArrangementOf(alive, around)
}

// typical returns an arrangement itself, and for a count one that has the count's chance.
func (f *Family) typical(e rule.Entry) rule.Entry {
	if e != e.ByCount() {
		return e
	}
	return e.Arrangements()[slices.IndexFunc(e.Arrangements(), func(a rule.Entry) bool { return f.alike(a, e) })]
}

// set gives an arrangement a chance, or a count and all its arrangements. Only
// neighbors that all have the weight 1 have arrangements.
func (f *Family) set(e rule.Entry, number life.Prob, chance *formula.Formula) {
	if f.neighborhood != (life.Neighborhood{}) {
		e = e.ByCount()
	}
	f.numbers[e], f.formulas[e] = number, chance
	if e != e.ByCount() {
		f.elect(e.ByCount())
		return
	}
	for _, a := range e.Arrangements() {
		f.numbers[a], f.formulas[a] = number, chance
	}
}

// elect gives a count the chance that most of its neighborhoods have.
func (f *Family) elect(count rule.Entry) {
	most := 0
	for _, candidate := range count.Arrangements() {
		votes := 0
		for _, a := range count.Arrangements() {
			if f.alike(a, candidate) {
				votes += a.Ways()
			}
		}
		if votes > most {
			most, f.numbers[count], f.formulas[count] = votes, f.numbers[candidate], f.formulas[candidate]
		}
	}
}

// FamilyOfSpec returns the family that has only the spec's rule, with its letters.
func FamilyOfSpec(spec ruletext.Spec) Family {
	if spec.Letters == nil {
		return FamilyOf(spec.Rule)
	}
	f := Family{numbers: *spec.Letters}
	for entry := range rule.Entry(rule.Entries) {
		f.elect(entry)
	}
	return f
}

// Arranged reports whether letters make a difference to the family or the paint. A world's
// State.Rule is then only the nearest rule by counts. It may be asked of nil.
func (p *Plan) Arranged() bool { return p != nil && p.arranged }

// FamilyAt is RuleAt with the letters: it returns a family without knobs.
func (p *Plan) FamilyAt(plot image.Point, generation uint64) Family {
	if r, painted := p.PaintAt(plot); painted {
		return r
	}
	return checked(p.family.At(p.ValuesAt(plot, generation)))
}

// ChancesAt is FamilyAt as the reference takes it.
func (p *Plan) ChancesAt(plot image.Point, generation uint64) *cpuref.Chances {
	f, chances := p.FamilyAt(plot, generation), &cpuref.Chances{}
	for around := range len(chances.Birth) {
		chances.Birth[around] = f.Chance(false, uint8(around))
		chances.Survive[around] = f.Chance(true, uint8(around))
	}
	return chances
}

// RuleOf returns the rule of a world's middle with any letters, as a family without
// knobs. The plan may be nil.
func RuleOf(state life.State, plan *Plan) Family {
	if plan.Arranged() {
		return plan.FamilyAt(plan.Middle(), state.Generation)
	}
	return FamilyOf(state.Rule)
}

// Rounded returns a family without knobs with each chance rounded to 0 or 1.
func (f Family) Rounded() Family {
	for entry, p := range f.numbers {
		f.numbers[entry] = ruletext.Rounded(p)
	}
	return f
}

// ForGolly is ruletext.ForGolly for a family without knobs, which may have letters.
func (f Family) ForGolly(twoColors bool) string {
	if twoColors || !f.Arranged() {
		return ruletext.ForGolly(f.ByCounts(), twoColors)
	}
	return f.Rounded().String()
}

// Chance returns that of a cell with these neighbors, as rule.EntryOf takes them, in a family without knobs.
func (f *Family) Chance(alive bool, around uint8) life.Prob {
	if f.neighborhood == (life.Neighborhood{}) {
		return f.numbers[rule.ArrangementOf(alive, around)]
	}
	return f.numbers[rule.EntryOf(f.neighborhood, alive, around)]
}

// PlanFor returns the plan that a family without knobs needs in a world of a valid
// shape. It is nil unless the family is Arranged.
func (f Family) PlanFor(shape life.Shape) *Plan {
	if !f.Arranged() {
		return nil
	}
	return &Plan{family: f, size: shape.Bounds().Max, side: cpuref.PlotSide(shape.Width, shape.Height), arranged: true}
}

// ParseNumbers reads what a family without knobs prints.
func ParseNumbers(text string) (Family, error) {
	spec, err := ruletext.ParseAny(text)
	if err == nil && spec.Letters != nil && spec.Bounds == nil {
		return FamilyOfSpec(spec), nil
	}
	r, err := life.ParseRule(text)
	return FamilyOf(r), err
}

// Deterministic reports whether every chance is the number 0 or 1.
func (f Family) Deterministic() bool {
	return !slices.ContainsFunc(f.Entries(), func(e rule.Entry) bool {
		return f.formulas[e] != nil || f.numbers[e].Threshold()%(1<<32) != 0
	})
}
