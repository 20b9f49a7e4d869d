package sweep

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/formula"
	"github.com/lifeplus/lifeplus/life"
)

// Fill is the name of the axis that varies the density of the start.
const Fill = "fill"

const maxValues = 100_001

// Axis is a parameter and the values that it takes.
type Axis struct {
	Name   string
	Values []decimal.Decimal
	fills  []life.Prob // the same, for Fill
}

var axisSyntax = regexp.MustCompile(`^\s*(` + formula.NameSyntax + `)\s*=(.*)$`)

// ParseAxis reads "name=" and the values that ParseValues takes.
func ParseAxis(text string) (Axis, error) {
	m := axisSyntax.FindStringSubmatch(text)
	if m == nil {
		return Axis{}, errors.New("write a lower-case name and its values, like a=0.5:1:0.01 or fill=0.1,0.3")
	}
	if slices.Contains([]string{"seed", "runs", "warmup", "steps", "edge"}, m[1]) {
		return Axis{}, fmt.Errorf("the name %s is that of a column: only fill and the rule's knobs can be varied", m[1])
	}
	return newAxis(m[1], m[2])
}

func newAxis(name, list string) (axis Axis, err error) {
	axis.Name = name
	if axis.Values, err = ParseValues(list); err != nil {
		return Axis{}, err
	}
	seen := map[string]bool{}
	for _, value := range axis.Values {
		text := formula.Print(value)
		if seen[text] {
			return Axis{}, fmt.Errorf("the value %s is given twice", text)
		}
		if seen[text] = true; name == Fill {
			fill, err := life.ParseProb(text)
			if err != nil {
				return Axis{}, err
			}
			axis.fills = append(axis.fills, fill)
		}
	}
	return axis, nil
}

// ParseValues reads a comma list, from:to:step, from:to:xRATIO or from:to:logCOUNT.
func ParseValues(text string) ([]decimal.Decimal, error) {
	if m := ratioSyntax.FindStringSubmatch(text); m != nil {
		return expandRatios(m[1]+":"+m[3], strings.ToLower(m[2]) == "log")
	}
	if strings.Contains(text, ":") {
		return expand(text)
	}
	return parseNumbers(text, ",")
}

func parseNumbers(list, separator string) (values []decimal.Decimal, err error) {
	for text := range strings.SplitSeq(list, separator) {
		value, err := formula.ParseNumber(text)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

// expand lists the values of from:to:step.
func expand(text string) (values []decimal.Decimal, err error) {
	parts, err := parseNumbers(text, ":")
	if err != nil {
		return nil, err
	}
	if len(parts) != 3 {
		return nil, errors.New("write a range as from:to:step, like 0.5:1:0.01")
	}
	from, to, step := parts[0], parts[1], parts[2]
	if !step.IsPositive() || to.LessThan(from) {
		return nil, errors.New("a range rises from its first value to its second, by a step above 0")
	}
	steps, rest := to.Sub(from).QuoRem(step, 0)
	switch {
	case !rest.IsZero() && step.GreaterThan(to) && to.IsPositive():
		return nil, fmt.Errorf("the last number is the step, not the end or a count: did you mean %s:%s:%s, or a smaller step?", from, step, to)
	case !rest.IsZero():
		return nil, fmt.Errorf("steps of %s from %s miss %s: end the range at %s, or choose another step", step, from, to, to.Sub(rest))
	case steps.GreaterThanOrEqual(decimal.New(maxValues, 0)):
		return nil, fmt.Errorf("the range has %s values, and the limit is %d", formula.Print(steps.Add(decimal.New(1, 0))), maxValues)
	}
	for value := from; value.LessThanOrEqual(to); value = value.Add(step) {
		values = append(values, value)
	}
	return values, nil
}
