package formula

import (
	"math"

	"github.com/shopspring/decimal"
)

// Range is two floats between which a decimal is known to lie. Each operation
// on ranges rounds outward, so they never stand in for the decimal result: they
// prove what it is, a hundred times as fast, or prove nothing.
type Range struct{ low, high float64 }

var unknown = Range{math.NaN(), math.NaN()}

// RangeOf returns the narrowest range around a value.
func RangeOf(value decimal.Decimal) Range {
	nearest, exact := value.Float64()
	if exact {
		return Range{nearest, nearest}
	}
	return around(nearest, nearest)
}

// Join returns the range that covers both.
func (r Range) Join(s Range) Range { return Range{min(r.low, s.low), max(r.high, s.high)} }

// around widens a result by four times what an operation, or exp, can have lost.
func around(low, high float64) Range {
	const relative, absolute = 0x1p-50, 0x1p-1000
	low, high = min(low, math.MaxFloat64), max(high, -math.MaxFloat64)
	return Range{low - math.Abs(low)*relative - absolute, high + math.Abs(high)*relative + absolute}
}

// aroundAll gives up on an infinite result, which may be past what decimals are allowed.
func aroundAll(a, b, c, d float64) Range {
	r := around(min(a, b, c, d), max(a, b, c, d))
	if math.IsInf(r.low, 0) || math.IsInf(r.high, 0) {
		return unknown
	}
	return r
}

// whole reports whether the range is one whole number, so small that products are exact.
func (r Range) whole() bool {
	return r.low == r.high && r.low == math.Trunc(r.low) && math.Abs(r.low) < 1<<26
}

// Sound reports whether Chance surely succeeds for all values in these ranges,
// which are in the order of Knobs.
func (f *Formula) Sound(values []Range) bool { return f.sound(f.root.bound(values)) }

func (f *Formula) sound(r Range) bool {
	slack := 0.0
	if f.rounded {
		slack = 4e-13
	}
	return r.low >= -slack && r.high <= 1+slack
}

// Threshold returns the threshold of Chance, if it is surely the same for all
// values in these ranges.
func (f *Formula) Threshold(values []Range) (threshold uint64, sure bool) {
	r := f.root.bound(values)
	if !f.rounded || !f.sound(r) {
		return 0, false
	}
	const slack = 0.001 // for the rounding of these two lines
	low := thresholdOf(uint64(r.low*1e12 + 0.5 - slack))
	high := thresholdOf(uint64(r.high*1e12 + 0.5 + slack))
	return low, low == high
}

// thresholdOf returns floor(n/10^12 · 2^32 + ½).
func thresholdOf(n uint64) uint64 {
	const fives = 244140625 // 5^12
	return (n<<21 + fives) / (2 * fives)
}

// bound is unknown wherever value may fail.
func (n *node) bound(knobs []Range) Range {
	switch n.operator {
	case number:
		return n.bounds
	case knob:
		return knobs[n.knob]
	}
	x := n.left.bound(knobs)
	switch {
	case n.operator == negate:
		return Range{-x.high, -x.low}
	case n.operator == exp && x.low >= -MaxExp && x.high <= MaxExp:
		return around(math.Exp(min(x.low, 700)), math.Exp(x.high)) // some processors' exp is infinite early
	case n.operator == exp:
		return unknown
	}
	y := n.right.bound(knobs)
	switch n.operator {
	case add:
		return x.plus(y)
	case subtract:
		return x.plus(Range{-y.high, -y.low})
	case multiply:
		return x.times(y)
	case divide:
		return x.over(y)
	}
	return x.power(y)
}

func (r Range) plus(s Range) Range {
	if r.whole() && s.whole() {
		return Range{r.low + s.low, r.low + s.low}
	}
	return around(r.low+s.low, r.high+s.high)
}

func (r Range) times(s Range) Range {
	if r.whole() && s.whole() {
		return Range{r.low * s.low, r.low * s.low}
	}
	return aroundAll(r.low*s.low, r.low*s.high, r.high*s.low, r.high*s.high)
}

func (r Range) over(s Range) Range {
	if s.low > 0 || s.high < 0 {
		return aroundAll(r.low/s.low, r.low/s.high, r.high/s.low, r.high/s.high)
	}
	return unknown
}

func (r Range) power(s Range) Range {
	switch n := s.low; {
	case !s.whole() || math.Abs(n) > MaxPower || math.IsNaN(r.low+r.high):
		return unknown
	case n == 0:
		return Range{1, 1}
	case n < 0:
		return Range{1, 1}.over(r.raise(int(-n)))
	}
	return r.raise(int(s.low))
}

func (r Range) raise(n int) Range {
	if n == 1 {
		return r
	}
	half := r.raise(n / 2)
	square := half.times(half)
	square.low = max(square.low, 0)
	if n%2 == 1 {
		return square.times(r)
	}
	return square
}
