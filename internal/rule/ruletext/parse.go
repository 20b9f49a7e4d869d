package ruletext

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/lifeplus/lifeplus/life"
)

// Spec is a rule and what its text says of the world.
type Spec struct {
	Rule      life.Rule
	Letters   *Letters // nil in a rule by counts; otherwise they stand in place of Rule
	TwoColors bool     // the rule is Immigration
	Bounds    *Bounds  // from Golly's suffix, or nil
}

// Parse is ParseAny for those who can run only rules by counts.
func Parse(text string) (Spec, error) {
	spec, err := ParseAny(text)
	if err == nil && spec.Letters != nil {
		return Spec{}, named(text, errors.New("only a rule by counts will do here, without Hensel's letters"))
	}
	return spec, err
}

// ParseAny reads a rule in any spelling, or the name of a preset, with an optional
// suffix for size and edge.
func ParseAny(text string) (Spec, error) {
	name, suffix := Split(text)
	spec, err := parseName(name)
	if err != nil {
		return Spec{}, err
	}
	spec.Bounds, err = ParseBounds(suffix)
	return spec, err
}

// Split cuts a rule's text at the colon of Golly's suffix.
func Split(text string) (rule, suffix string) {
	rule, suffix, _ = strings.Cut(text, ":")
	return strings.TrimSpace(rule), strings.TrimSpace(suffix)
}

// Immigration is Golly's name for Life with two colors.
const Immigration = "Immigration"

func parseName(name string) (Spec, error) {
	name = cmp.Or(marksSuffix.ReplaceAllString(name, ""), name)
	name = cmp.Or(wellKnown[foldName(name)], name)
	for _, preset := range Presets() {
		if strings.EqualFold(name, preset.Name) {
			return Spec{Rule: preset.Rule}, nil
		}
	}
	for _, preset := range ArrangedPresets() {
		if strings.EqualFold(name, preset.Name) {
			name = preset.Text
		}
	}
	switch {
	case strings.EqualFold(name, Immigration):
		return Spec{Rule: life.Conway(), TwoColors: true}, nil
	case rangeRule.MatchString(name):
		rule, err := parseLifeViewer(name)
		return Spec{Rule: rule}, named(name, err)
	case hasLetters(name):
		spec, err := parseLetters(name)
		return spec, named(name, err)
	}
	rule, err := life.ParseRule(respell(name))
	if err != nil {
		if reason := whyUnsupported(name); reason != nil {
			err = named(name, reason)
		}
	}
	return Spec{Rule: rule}, err
}

func named(rule string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("rule %.200q: %w", rule, err)
}

const (
	half         = `([\d\s.,=%e+-]*)`
	neighborhood = `([VH]|/\s*W[^/]*)?$`
)

// Each spelling says how its groups make B…/S….
var spellings = []struct {
	syntax *regexp.Regexp
	usual  string
}{
	{regexp.MustCompile(`(?i)^B` + half + `_?S` + half + neighborhood), "B${1}/S${2}${3}"},
	{regexp.MustCompile(`(?i)^S` + half + `[/_]?\s*B` + half + neighborhood), "B${2}/S${1}${3}"},
	{regexp.MustCompile(`(?i)^(\d*)\s*/\s*(\d*)\s*` + neighborhood), "B${2}/S${1}${3}"},
	{regexp.MustCompile(`(?i)^B` + half + `/?` + neighborhood), "B${1}/S${2}"},
	{regexp.MustCompile(`(?i)^S` + half + `/?` + neighborhood), "B/S${1}${2}"},
}

func respell(text string) string {
	for _, s := range spellings {
		if s.syntax.MatchString(text) {
			return s.syntax.ReplaceAllString(text, s.usual)
		}
	}
	return text
}

var (
	generations = regexp.MustCompile(`(?i)^[BS]?[\da-z-]*/[BS]?[\da-z-]*/[CG]?\d+[VH]?$`)
	bareName    = regexp.MustCompile(`^\pL[^/=]*$`)
)

// whyUnsupported names the family of a rule that could not be read, if it has one.
func whyUnsupported(text string) error {
	switch {
	case strings.HasPrefix(text, "MAP"):
		return errors.New("MAP rules are not supported")
	case generations.MatchString(text):
		return errors.New("rules of the Generations family, with more than two states, are not supported")
	case bareName.MatchString(text):
		return fmt.Errorf("no rule of that name is supported: write one like B3/S23 or B3=0.5/S23,4=0.75, or use a preset (%s)", strings.Join(PresetNames(), ", "))
	}
	return nil
}
