package knobs

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/life"
)

// Recipe is a family with a setting for each knob: a plan without a size or paint.
// It is not checked until it becomes one, so it is quick to edit. Its methods
// return changed copies.
type Recipe struct {
	Family   Family
	Settings []Setting // in the order of Family.Knobs
}

// RecipeOf returns the recipe of a plain rule.
func RecipeOf(r life.Rule) Recipe { return Recipe{Family: FamilyOf(r)} }

// Recipe returns the plan's family and settings.
func (p *Plan) Recipe() Recipe { return Recipe{p.family, p.Settings()} }

// String returns the family and its knobs' flags, which ParseRecipe reads.
func (r Recipe) String() string {
	text := r.Family.String()
	for _, s := range r.Settings {
		text += fmt.Sprintf(" --%s %s", s.Kind, s)
	}
	return text
}

var flagStart = regexp.MustCompile(`(?:^|\s)--([a-z]{2,})[\s=]`)

// ParseRecipe reads a rule or a preset's name, perhaps after --rule, and any knobs'
// flags, with or without a shell's quotes. Knobs that have no flag get no setting,
// unless they are a preset's.
func ParseRecipe(text string) (Recipe, Spec, error) {
	const around = " \t\r\n'\"\\"
	arguments := flagStart.Split(text, -1)
	ruleText, given := arguments[0], []Setting(nil)
	for i, flag := range flagStart.FindAllStringSubmatch(text, -1) {
		if flag[1] == "rule" {
			ruleText = arguments[i+1]
			continue
		}
		s, err := ParseSetting(Kind(flag[1]), strings.Trim(arguments[i+1], around))
		if err != nil {
			return Recipe{}, Spec{}, fmt.Errorf("--%.40s: %w", flag[1], err)
		}
		given = append(given, s)
	}
	spec, err := Parse(strings.Trim(ruleText, around))
	if err != nil {
		return Recipe{}, Spec{}, err
	}
	family, preset := spec.WithPresetKnobs()
	if err := family.CheckSettings(given); err != nil {
		return Recipe{}, Spec{}, err
	}
	return Recipe{family, preset}.With(given...), spec, nil
}

// Setting returns a knob's setting, if it has one.
func (r Recipe) Setting(knob string) (Setting, bool) {
	i := slices.IndexFunc(r.Settings, func(s Setting) bool { return s.Knob == knob })
	if i < 0 {
		return Setting{}, false
	}
	return r.Settings[i], true
}

// First returns the first setting of a kind, if there is one.
func (r Recipe) First(kind Kind) (Setting, bool) {
	i := slices.IndexFunc(r.Settings, func(s Setting) bool { return s.Kind == kind })
	if i < 0 {
		return Setting{}, false
	}
	return r.Settings[i], true
}

// With gives some knobs new settings.
func (r Recipe) With(settings ...Setting) Recipe { return r.WithFamily(r.Family, settings...) }

// WithFamily changes the family. Knobs that are given no setting keep the ones
// that they have, and settings for no knob are dropped.
func (r Recipe) WithFamily(f Family, settings ...Setting) Recipe {
	next, known := Recipe{Family: f}, Recipe{Settings: slices.Concat(settings, r.Settings)}
	for _, knob := range f.Knobs() {
		if s, found := known.Setting(knob); found {
			next.Settings = append(next.Settings, s)
		}
	}
	return next
}

// Middle returns the knob's value at a generation, and for one that lies across or
// up, the middle of its range.
func (s Setting) Middle(generation uint64) decimal.Decimal {
	switch s.Kind {
	case Set:
		return s.From
	case Ramp:
		return s.rampAt(generation)
	}
	return s.From.Add(s.To).Mul(decimal.New(5, -1))
}

// Values returns each knob's Middle.
func (r Recipe) Values(generation uint64) Values {
	values := Values{}
	for _, s := range r.Settings {
		values[s.Knob] = s.Middle(generation)
	}
	return values
}

// Rule returns the plain rule of those values.
func (r Recipe) Rule(generation uint64) (life.Rule, error) {
	return r.Family.Rule(r.Values(generation))
}

// Still returns the recipe in which every knob is set to its Middle.
func (r Recipe) Still(generation uint64) Recipe {
	still := Recipe{Family: r.Family}
	for _, s := range r.Settings {
		still.Settings = append(still.Settings, SetTo(s.Knob, s.Middle(generation)))
	}
	return still
}

// Ramps returns the generations of the first and the last mark of all ramps, if there are any.
func (r Recipe) Ramps() (first, last uint64, found bool) {
	first = Forever
	for _, s := range r.Settings {
		for _, m := range s.Marks {
			first, last, found = min(first, m.Generation), max(last, m.Generation), true
		}
	}
	return first, last, found
}

// From moves the ramps, all alike, so that the first begins at a generation.
func (r Recipe) From(generation uint64) Recipe {
	first, _, _ := r.Ramps()
	moved := Recipe{r.Family, slices.Clone(r.Settings)}
	for i, s := range r.Settings {
		moved.Settings[i].Marks = nil
		for _, m := range s.Marks {
			moved.Settings[i].Marks = append(moved.Settings[i].Marks, Mark{m.Value, m.Generation - first + generation})
		}
	}
	return moved
}

// Plan checks the recipe for a world of some size.
func (r Recipe) Plan(size image.Point) (*Plan, error) { return NewPlan(r.Family, size, r.Settings...) }

// Following returns the plan with another recipe and the same paint. It is p itself
// if that changes nothing, and does not check again what stays as it is.
func (p *Plan) Following(r Recipe) (*Plan, error) {
	changed := slices.DeleteFunc(slices.Clone(r.Settings), func(s Setting) bool {
		k := p.knob(s.Knob)
		return k != nil && k.Kind == s.Kind && k.Text() == s.Text()
	})
	if len(changed) == 0 && r.Family.numbers == p.family.numbers && r.Family.String() == p.family.String() {
		return p, nil
	}
	return p.WithFamily(r.Family, changed...)
}
