package knobs

import (
	"fmt"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/life"
)

// Recipe is a rule with settings for its knobs. It is not checked until it becomes a Plan,
// so it is quick to edit. Its methods return changed copies.
type Recipe struct {
	Rule     life.Rule
	Settings []Setting // in the order of Rule.Knobs
}

// String returns the rule and its knobs' flags, as they are typed.
func (r Recipe) String() string { return strings.Join(r.Flags()[1:], " ") }

// Flags returns --rule and the knobs' flags, each followed by its argument.
func (r Recipe) Flags() []string {
	flags := []string{"--rule", r.Rule.String()}
	for _, s := range r.Settings {
		flags = append(flags, "--"+string(s.Kind), s.String())
	}
	return flags
}

// Given is With for settings that a user has typed. It refuses one that is malformed, is for a knob
// that the rule lacks, or is the second for its knob.
func (r Recipe) Given(settings ...Setting) (Recipe, error) {
	names := r.Rule.Knobs()
	for i, s := range settings {
		if err := s.check(); err != nil {
			return r, err
		}
		first := slices.IndexFunc(settings, func(other Setting) bool { return other.Knob == s.Knob })
		switch {
		case len(names) == 0:
			return r, fmt.Errorf("%s: the rule %s has no knobs; write one like --rule 'B3=%s/S23'", s.flag(), r.Rule, s.Knob)
		case !slices.Contains(names, s.Knob):
			return r, fmt.Errorf("%s: the rule %s has no knob %s, only %s", s.flag(), r.Rule, s.Knob, strings.Join(names, ", "))
		case first < i:
			return r, fmt.Errorf("the knob %s is given twice: %s and %s", s.Knob, settings[first].flag(), s.flag())
		}
	}
	return r.With(settings...), nil
}

func (s Setting) flag() string { return fmt.Sprintf("--%s %.60s", s.Kind, s) }

// Or gives each knob that has no setting the first of these that is for it.
func (r Recipe) Or(fallbacks ...Setting) Recipe { return Recipe{r.Rule, fallbacks}.With(r.Settings...) }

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
func (r Recipe) With(settings ...Setting) Recipe { return r.WithRule(r.Rule, settings...) }

// WithRule changes the rule. Knobs that are given no setting keep the ones
// that they have, and settings for no knob are dropped.
func (r Recipe) WithRule(rule life.Rule, settings ...Setting) Recipe {
	next, known := Recipe{Rule: rule}, Recipe{Settings: slices.Concat(settings, r.Settings)}
	for _, knob := range rule.Knobs() {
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
func (r Recipe) Values(generation uint64) life.Values {
	values := life.Values{}
	for _, s := range r.Settings {
		values[s.Knob] = s.Middle(generation)
	}
	return values
}

// At returns the rule without knobs that those values give.
func (r Recipe) At(generation uint64) (life.Rule, error) { return r.Rule.At(r.Values(generation)) }

// Still returns the recipe in which every knob is set to its Middle.
func (r Recipe) Still(generation uint64) Recipe {
	still := Recipe{Rule: r.Rule}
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
	moved := Recipe{r.Rule, slices.Clone(r.Settings)}
	for i, s := range r.Settings {
		moved.Settings[i].Marks = nil
		for _, m := range s.Marks {
			moved.Settings[i].Marks = append(moved.Settings[i].Marks, Mark{m.Value, m.Generation - first + generation})
		}
	}
	return moved
}

// Varies reports whether any knob lies across or up the world, or follows a ramp.
func (r Recipe) Varies() bool {
	return slices.ContainsFunc(r.Settings, func(s Setting) bool { return s.Kind != Set })
}
