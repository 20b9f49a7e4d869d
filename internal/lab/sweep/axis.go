package sweep

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/life"
)

// Fill is the name of the axis that varies the density of the start.
const Fill = "fill"

const maxValues = 100_001

// Axis is a parameter and the values that it takes.
type Axis struct {
	Name        string
	Values      []life.Prob
	complements []life.Prob
}

var axisSyntax = regexp.MustCompile(`^\s*(` + nameSyntax + `)\s*=(.*)$`)

// ParseAxis reads "name=from:to:step" or "name=" and a comma list.
func ParseAxis(text string) (Axis, error) {
	m := axisSyntax.FindStringSubmatch(text)
	if m == nil {
		return Axis{}, errors.New("write a lower-case name and its values, like a=0.5:1:0.01 or fill=0.1,0.3")
	}
	axis, err := newAxis(m[1], m[2])
	if err != nil && slices.Contains([]string{"size", "seed", "runs", "warmup", "steps", "edge"}, m[1]) {
		err = errors.New("only fill and the rule's probabilities can be varied; for several sizes, write --size 64,128")
	}
	return axis, err
}

func newAxis(name, list string) (Axis, error) {
	values := strings.Split(list, ",")
	if strings.Contains(list, ":") {
		var err error
		if values, err = expand(list); err != nil {
			return Axis{}, err
		}
	}
	axis, seen := Axis{Name: name}, map[life.Prob]bool{}
	for _, value := range values {
		p, err := life.ParseProb(value)
		if err != nil {
			return Axis{}, err
		}
		complement, err := life.ParseProb(decimal.New(1, 0).Sub(exactly(p)).String())
		if err != nil {
			return Axis{}, fmt.Errorf("%s cannot be told from 1", p)
		}
		if seen[p] {
			return Axis{}, fmt.Errorf("the value %s is given twice", p)
		}
		seen[p] = true
		axis.Values, axis.complements = append(axis.Values, p), append(axis.complements, complement)
	}
	return axis, nil
}

func exactly(p life.Prob) decimal.Decimal { return decimal.RequireFromString(p.String()) }

// expand lists the values of from:to:step.
func expand(text string) (values []string, err error) {
	var parts []decimal.Decimal
	for part := range strings.SplitSeq(text, ":") {
		p, err := life.ParseProb(part)
		if err != nil {
			return nil, err
		}
		parts = append(parts, exactly(p))
	}
	if len(parts) != 3 {
		return nil, errors.New("write a range as from:to:step, like 0.5:1:0.01")
	}
	from, to, step := parts[0], parts[1], parts[2]
	if step.IsZero() || to.LessThan(from) {
		return nil, errors.New("a range rises from its first value to its second, by a step above 0")
	}
	steps, rest := to.Sub(from).QuoRem(step, 0)
	switch {
	case !rest.IsZero() && step.GreaterThan(to):
		return nil, fmt.Errorf("the step comes last: did you mean %s:%s:%s?", from, step, to)
	case !rest.IsZero():
		return nil, fmt.Errorf("steps of %s from %s miss %s: end the range at %s, or choose another step", step, from, to, to.Sub(rest))
	case steps.IntPart() >= maxValues:
		return nil, fmt.Errorf("the range has %d values, and the limit is %d", steps.IntPart()+1, maxValues)
	}
	for value := from; value.LessThanOrEqual(to); value = value.Add(step) {
		values = append(values, value.String())
	}
	return values, nil
}
