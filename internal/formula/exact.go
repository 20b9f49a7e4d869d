package formula

import (
	"errors"
	"fmt"

	"github.com/shopspring/decimal"
)

// Each operation is rounded to so many significant digits. Powers and exp take
// several operations, and so may lose the last five.
const digits = 60

// Numbers beyond 10^maxMagnitude are refused, and those below its inverse are 0.
const maxMagnitude = 1_000_000

var (
	one       = decimal.New(1, 0)
	errByZero = errors.New("divides by zero")
)

func (n *node) value(knobs []decimal.Decimal) (x decimal.Decimal, err error) {
	switch n.operator {
	case number:
		return n.number, nil
	case knob:
		return knobs[n.knob], nil
	}
	if x, err = n.left.value(knobs); err != nil {
		return x, err
	}
	var y decimal.Decimal
	if n.right != nil {
		if y, err = n.right.value(knobs); err != nil {
			return y, err
		}
	}
	x, err = n.operator.apply(x, y)
	switch m := magnitude(x); {
	case err != nil:
		return x, err
	case m > maxMagnitude:
		return x, fmt.Errorf("passes 10^%d", maxMagnitude)
	case m < -maxMagnitude:
		return decimal.Zero, nil
	}
	return x, nil
}

func (o operator) apply(x, y decimal.Decimal) (decimal.Decimal, error) {
	switch o {
	case negate:
		return x.Neg(), nil
	case add:
		return sum(x, y), nil
	case subtract:
		return sum(x, y.Neg()), nil
	case multiply:
		return shorten(x.Mul(y)), nil
	case divide:
		if y.IsZero() {
			return y, errByZero
		}
		return quotient(x, y), nil
	case power:
		return wholePower(x, y)
	}
	return exponential(x)
}

func shorten(x decimal.Decimal) decimal.Decimal {
	if x.IsZero() {
		return decimal.Zero
	}
	if places := digits - magnitude(x); places < -x.Exponent() {
		return x.Round(places)
	}
	return x
}

// sum leaves out a term too small to show, whose digits would be costly to line up.
func sum(x, y decimal.Decimal) decimal.Decimal {
	switch gap := magnitude(x) - magnitude(y); {
	case y.IsZero() || !x.IsZero() && gap > 2*digits:
		return shorten(x)
	case x.IsZero() || gap < -2*digits:
		return shorten(y)
	}
	return shorten(x.Add(y))
}

func quotient(x, y decimal.Decimal) decimal.Decimal {
	if x.IsZero() {
		return decimal.Zero
	}
	mx, my := magnitude(x), magnitude(y)
	return x.Shift(-mx).DivRound(y.Shift(-my), digits).Shift(mx - my)
}

// within reports whether |x| ≤ limit, without writing out a long x.
func within(x decimal.Decimal, limit int64) bool {
	m := magnitude(x)
	return m < 1 || m < 10 && x.Abs().LessThanOrEqual(decimal.New(limit, 0))
}

func wholePower(x, y decimal.Decimal) (decimal.Decimal, error) {
	switch {
	case !within(y, MaxPower):
		return x, fmt.Errorf("has the power %s, and the limit is ±%d", Print(y), MaxPower)
	case y.IsZero():
		return one, nil
	case magnitude(y) < 1 || !y.IsInteger():
		return x, fmt.Errorf("has the power %s, which is not whole", Print(y))
	case y.IsPositive():
		return raise(x, y.IntPart()), nil
	case x.IsZero():
		return x, errByZero
	}
	return quotient(one, raise(x, -y.IntPart())), nil
}

// raise returns x^n, for n from 1.
func raise(x decimal.Decimal, n int64) decimal.Decimal {
	if n == 1 {
		return shorten(x)
	}
	half := raise(x, n/2)
	if n%2 == 1 {
		return shorten(half.Mul(half).Mul(x))
	}
	return shorten(half.Mul(half))
}

// exponential sums the series for a small part of x, and raises that.
func exponential(x decimal.Decimal) (decimal.Decimal, error) {
	const parts = 1 << 14
	if !within(x, MaxExp) {
		return x, fmt.Errorf("takes exp of %s, and the limit is ±%d", Print(x), MaxExp)
	}
	part, term, total := quotient(x, decimal.New(parts, 0)), one, one
	for n := int64(1); !term.IsZero() && magnitude(term) > -digits; n++ {
		term = quotient(term.Mul(part), decimal.New(n, 0))
		total = sum(total, term)
	}
	return raise(total, parts), nil
}
