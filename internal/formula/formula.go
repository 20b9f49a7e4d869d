// Package formula reads a chance that depends on knobs, such as a, 1-a or
// (1-(1-p)^2), and works it out in decimal. docs/model.md defines the results.
package formula

import (
	"fmt"
	"slices"

	"github.com/shopspring/decimal"
)

// The limits, which keep any formula quick to work out.
const (
	MaxLength = 500    // characters
	MaxDepth  = 32     // parentheses, signs and powers within each other
	MaxPower  = 1000   // either side of 0
	MaxExp    = 10_000 // exp's argument, either side of 0
)

// Places is the number of decimals to which a formula in parentheses is rounded.
const Places = 12

// Formula is a chance that may depend on knobs. It is immutable.
type Formula struct {
	root    *node
	knobs   []string
	text    string
	rounded bool // it is in parentheses; a and 1-a are exact
}

type operator byte

const (
	number   operator = '#'
	knob     operator = 'k'
	negate   operator = '~'
	exp      operator = 'e'
	add      operator = '+'
	subtract operator = '-'
	multiply operator = '*'
	divide   operator = '/'
	power    operator = '^'
)

type node struct {
	operator    operator
	left, right *node // negate and exp have only left
	number      decimal.Decimal
	bounds      Range // of number
	knob        int
}

// String returns the formula's one printed form.
func (f *Formula) String() string { return f.text }

// Knobs returns the names in the formula, in the order of their first use.
func (f *Formula) Knobs() []string { return slices.Clone(f.knobs) }

// Chance works the formula out for values in the order of Knobs. The result is from 0 to 1, and 0 if it is
// too small to ever happen. An error reads on from the formula: "divides by zero".
func (f *Formula) Chance(values []decimal.Decimal) (decimal.Decimal, error) {
	value, err := f.value(values)
	switch {
	case err != nil:
		return decimal.Zero, err
	case magnitude(value) > 1 || value.IsNegative() || value.GreaterThan(one):
		return decimal.Zero, fmt.Errorf("is %s, outside 0 to 1", Print(value))
	case value.LessThan(leastChance):
		return decimal.Zero, nil
	}
	// A chance is written with at most 100 places, and only the first 33 decide its threshold.
	return value.Truncate(100), nil
}

var leastChance = decimal.RequireFromString("1.16415321826934814453125e-10") // 2^-33

func (f *Formula) value(values []decimal.Decimal) (decimal.Decimal, error) {
	switch {
	case f.root.operator == knob && !f.rounded:
		return values[0], nil
	case !f.rounded:
		return one.Sub(values[0]), nil
	}
	value, err := f.root.value(values)
	switch {
	case err != nil || magnitude(value) > digits:
		return value, err
	case magnitude(value) < -Places:
		return decimal.Zero, nil
	}
	return value.Round(Places), nil
}

// ThresholdOf returns floor(chance·2³² + ½). An event happens when a cell's random number is below it.
func ThresholdOf(chance decimal.Decimal) uint64 {
	return uint64(chance.Mul(decimal.New(1<<32, 0)).Add(decimal.New(5, -1)).IntPart())
}
