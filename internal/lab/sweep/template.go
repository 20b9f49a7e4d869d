package sweep

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

// Template is a rule in which probabilities may be names, as in "B3=a/S23,4=1-a".
type Template struct {
	Bounds *ruletext.Bounds // from Golly's suffix, or nil

	text  string    // printed like a rule, so that the spelling does not matter
	rule  life.Rule // with 0 for the names
	names []string
	slots []slot
}

// slot is a probability of the rule that a name sets.
type slot struct {
	rule.Entry
	name       string
	complement bool
}

const nameSyntax = `[a-z][a-z0-9_]*`

var nameUse = regexp.MustCompile(`=\s*(1\s*-\s*)?(` + nameSyntax + `)`)

// ParseTemplate reads a template, or any rule without names.
func ParseTemplate(text string) (Template, error) {
	// Each use of a name goes through the parser of rules as a number that nobody
	// would write, and is then found again.
	var t Template
	var restore []string
	marks := map[life.Prob]slot{}
	marked := nameUse.ReplaceAllStringFunc(text, func(use string) string {
		m := nameUse.FindStringSubmatch(use)
		if !slices.Contains(t.names, m[2]) {
			t.names = append(t.names, m[2])
		}
		mark := fmt.Sprintf("0.31830988618379%06d%d1", slices.Index(t.names, m[2]), min(len(m[1]), 1))
		marks[life.MustProb(mark)] = slot{name: m[2], complement: m[1] != ""}
		restore = append(restore, mark, strings.Join(strings.Fields(use[1:]), ""))
		return "=" + mark
	})
	unmark := strings.NewReplacer(restore...).Replace
	spec, err := ruletext.Parse(marked)
	if err != nil {
		return t, errors.New(unmark(err.Error()) + "; a probability may also be a lower-case name, or 1- and a name")
	}
	t.text, t.rule, t.Bounds = unmark(spec.Rule.String()), spec.Rule, spec.Bounds
	for _, slider := range rule.EntriesOf(t.rule.Neighborhood) {
		if s, ok := marks[slider.In(t.rule)]; ok {
			s.Entry = slider
			t.slots, t.rule = append(t.slots, s), slider.Moved(t.rule, life.Prob{})
		}
	}
	return t, t.checkNames()
}

func (t Template) checkNames() error {
	for _, name := range t.names {
		if slices.Contains(allColumns(), name) {
			return fmt.Errorf("the name %s is that of a column: choose another", name)
		}
		if !slices.ContainsFunc(t.slots, func(s slot) bool { return s.name == name }) {
			return fmt.Errorf("%s sets no probability that this neighborhood can use", name)
		}
	}
	return nil
}

// With returns the rule in which each axis has its value of that index.
func (t Template) With(axes []Axis, indexes []int) life.Rule {
	rule := t.rule
	for a, axis := range axes {
		for _, s := range t.slots {
			switch {
			case s.name != axis.Name:
			case s.complement:
				rule = s.Moved(rule, axis.complements[indexes[a]])
			default:
				rule = s.Moved(rule, axis.Values[indexes[a]])
			}
		}
	}
	return rule
}
