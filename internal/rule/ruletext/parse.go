// Package ruletext reads rules as people write them: by name, in other programs' spellings, with the flags of
// their knobs, and with Golly's suffixes for size and edge. It only translates: what a name or a spelling
// stands for goes to life.ParseRule, the one scanner of rules.
package ruletext

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// Spec is what a rule's text says: the rule, the settings that a name gives its knobs, and perhaps more of the world.
type Spec struct {
	knobs.Recipe
	TwoColors bool    // the rule is Immigration
	Bounds    *Bounds // from Golly's suffix, or nil
}

// Of returns the spec that says only a rule.
func Of(r life.Rule) *Spec { return &Spec{Recipe: knobs.Recipe{Rule: r}} }

// Parse reads a rule in any spelling, or its name, with an optional suffix for size and edge.
func Parse(text string) (spec Spec, err error) {
	name, suffix := Split(text)
	name = cmp.Or(marksSuffix.ReplaceAllString(name, ""), name)
	named, found := Find(name)
	if found {
		spec.Recipe, spec.TwoColors = named.Recipe(), named.Name == Immigration
	} else if spec.Rule, err = parseSpelling(name); err != nil {
		return Spec{}, err
	}
	spec.Bounds, err = ParseBounds(suffix)
	return spec, err
}

// ParsePlain is Parse for those who take only a rule without knobs. A preset gives its own their values.
func ParsePlain(text string) (life.Rule, error) {
	spec, err := Parse(text)
	if err != nil {
		return life.Rule{}, err
	}
	r, err := spec.At(0)
	if err != nil || spec.Varies() {
		return life.Rule{}, fmt.Errorf("rule %.200q: only a rule without knobs will do here", text)
	}
	return r, nil
}

var flagStart = regexp.MustCompile(`(?:^|\s)--([a-z]{2,})[\s=]`)

// ParseWithFlags reads a rule as a command has it: perhaps after --rule, and before any knobs' flags,
// with or without a shell's quotes.
func ParseWithFlags(text string) (Spec, error) {
	ruleText, given, err := splitFlags(text)
	if err != nil {
		return Spec{}, err
	}
	spec, err := Parse(ruleText)
	if err != nil {
		return Spec{}, err
	}
	spec.Recipe, err = spec.Given(given...)
	return spec, err
}

func splitFlags(text string) (ruleText string, given []knobs.Setting, err error) {
	const around = " \t\r\n'\"\\"
	arguments := flagStart.Split(text, -1)
	ruleText = arguments[0]
	for i, flag := range flagStart.FindAllStringSubmatch(text, -1) {
		if flag[1] == "rule" {
			ruleText = arguments[i+1]
			continue
		}
		s, err := knobs.ParseSetting(knobs.Kind(flag[1]), strings.Trim(arguments[i+1], around))
		if err != nil {
			return "", nil, fmt.Errorf("--%.40s: %w", flag[1], err)
		}
		given = append(given, s)
	}
	return strings.Trim(ruleText, around), given, nil
}

// Split cuts a rule's text at the colon of Golly's suffix.
func Split(text string) (rule, suffix string) {
	rule, suffix, _ = strings.Cut(text, ":")
	return strings.TrimSpace(rule), strings.TrimSpace(suffix)
}

var (
	survivalFirst = regexp.MustCompile(`(?i)^(\d[^/=]*|)/(\s*(?:\d.*|[VH]|/.*|))$`) // as in 23/3
	generations   = regexp.MustCompile(`(?i)^[BS]?[\da-z-]*/[BS]?[\da-z-]*/[CG]?\d+[VH]?$`)
	catagolue     = regexp.MustCompile(`(?i)^g(\d+)(b[\da-z-]*?)(s[\da-z-]*?)([vh]?)$`) // as in g4b2s345
	bareName      = regexp.MustCompile(`(?i)^([BS]\s*\pL|[^\PLBS])[^/=]*$`)
)

func parseSpelling(text string) (life.Rule, error) {
	usual, err := survivalFirst.ReplaceAllString(text, "S${1}/B${2}"), error(nil)
	usual = catagolue.ReplaceAllString(usual, "${2}/${3}/C${1}${4}")
	if rangeRule.MatchString(text) {
		usual, err = fromLifeViewer(text)
	}
	if err != nil {
		return life.Rule{}, fmt.Errorf("rule %.200q: %w", text, err)
	}
	r, err := life.ParseRule(usual)
	switch {
	case err == nil:
		return r, nil
	case strings.HasPrefix(text, "MAP"):
		err = errors.New("MAP rules are not supported")
	case usual == text && bareName.MatchString(text):
		err = errNoSuchName(text)
	case usual == text:
		return r, err
	default:
		err = fmt.Errorf("read as %s, %w", usual, errors.Unwrap(err))
	}
	return r, fmt.Errorf("rule %.200q: %w", text, err)
}
