package knobs

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/formula"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

// Spec is a family and what its text says of the world.
type Spec struct {
	Family    Family
	TwoColors bool             // the rule is Immigration
	Bounds    *ruletext.Bounds // from Golly's suffix, or nil

	name string // the text without that suffix, which may be a preset's
}

// Parse reads all that ruletext.ParseAny does, with formulas for any of the chances.
// A formula without knobs becomes its number.
func Parse(text string) (Spec, error) {
	masked, masks, err := mask(text)
	if err != nil {
		return Spec{}, fmt.Errorf("rule %.200q: %w", text, err)
	}
	plain, err := ruletext.ParseAny(masked)
	name, _ := ruletext.Split(text)
	spec := Spec{FamilyOfSpec(plain), plain.TwoColors, plain.Bounds, name}
	if len(masks) == 0 && (err == nil || !operatorInChance.MatchString(text)) {
		return spec, err
	}
	if err != nil {
		cause := cmp.Or(errors.Unwrap(err), err)
		return Spec{}, fmt.Errorf("rule %.200q: %s; %s", text, masks.reveal(cause.Error()), hint)
	}
	if spec.Family, err = masks.unmask(spec.Family); err != nil {
		return Spec{}, fmt.Errorf("rule %.200q: %w", text, err)
	}
	return spec, nil
}

const hint = "a probability may also be a lower-case name, or 1- and a name, or a formula in parentheses"

// MustFamily is Parse for constants: it panics on an error.
func MustFamily(text string) Family {
	spec, err := Parse(text)
	if err != nil {
		panic(err)
	}
	return spec.Family
}

// masks are the numbers that take the formulas through the parser of plain rules.
type masks []masked

type masked struct {
	number  life.Prob
	formula *formula.Formula
}

var (
	chanceStart      = regexp.MustCompile(`=\s*`)
	operatorInChance = regexp.MustCompile(`=[^,/]*[*^(]`)
	moreFormula      = regexp.MustCompile(`^\s*([-+*^(]|/\s*[\d(])`)
)

// mask replaces each formula by a number, made from the text's hash so that the
// text cannot hold it too.
func mask(text string) (string, masks, error) {
	var all masks
	var out strings.Builder
	hash := sha256.Sum256([]byte(text))
	for at := chanceStart.FindStringIndex(text); at != nil; at = chanceStart.FindStringIndex(text) {
		written := formula.Leading(text[at[1]:])
		out.WriteString(text[:at[1]])
		if text = text[at[1]+len(written):]; written == "" {
			continue
		}
		chance, err := formula.Parse(written)
		if err != nil {
			return "", nil, err
		}
		if moreFormula.MatchString(text) {
			return "", nil, fmt.Errorf("put all of the formula that starts with %s in parentheses", written)
		}
		i := slices.IndexFunc(all, func(m masked) bool { return m.formula.String() == chance.String() })
		if i < 0 {
			if i = len(all); i == 2*rule.Arrangements {
				return "", nil, fmt.Errorf("it has more formulas than a rule's %d chances", i)
			}
			number := fmt.Sprintf("0.5%020d%03d1", binary.LittleEndian.Uint64(hash[:]), i)
			all = append(all, masked{life.MustProb(number), chance})
		}
		// The space keeps digits after a formula from joining its number.
		out.WriteString(all[i].number.String() + " ")
	}
	return out.String() + text, all, nil
}

func (all masks) reveal(message string) string {
	for _, m := range all {
		message = strings.ReplaceAll(message, m.number.String(), m.formula.String())
	}
	return message
}

func (all masks) unmask(f Family) (_ Family, err error) {
	for _, m := range all {
		var entries []rule.Entry
		for entry := range rule.Entry(rule.AllEntries) {
			if f.numbers[entry] == m.number && (entry >= rule.Entries || !f.split(entry)) {
				entries = append(entries, entry)
			}
		}
		for _, entry := range entries {
			f.set(entry, life.Prob{}, nil)
		}
		if f, err = f.link(m.formula, entries...); err != nil {
			return f, err
		}
	}
	used := f.Knobs()
	for _, m := range all {
		for _, name := range m.formula.Knobs() {
			if !slices.Contains(used, name) {
				return f, fmt.Errorf("%s sets no probability that this neighborhood can use", name)
			}
		}
	}
	return f, nil
}
