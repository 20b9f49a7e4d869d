package knobs

import (
	"image"
	"math"
	"slices"
	"sort"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/cpuref"
	"github.com/lifeplus/lifeplus/internal/formula"
)

// Forever is later than any generation.
const Forever = math.MaxUint64

// knob is a setting in a world of some size.
type knob struct {
	Setting
	line []value // by column or by row from the top; just one if it is set, and none for a ramp
}

// value is a knob's value, with the floats that enclose it.
type value struct {
	exact  decimal.Decimal
	bounds formula.Range
}

func valueOf(exact decimal.Decimal) value { return value{exact, formula.RangeOf(exact)} }

func newKnob(s Setting, plots image.Point) *knob {
	s.Marks = slices.Clone(s.Marks)
	k := &knob{Setting: s}
	switch s.Kind {
	case Set:
		k.line = []value{valueOf(s.From)}
	case Across:
		k.line = s.spread(plots.X)
	case Up:
		k.line = s.spread(plots.Y)
		slices.Reverse(k.line)
	}
	return k
}

func (s Setting) spread(plots int) []value {
	if plots == 1 {
		return []value{valueOf(s.From)}
	}
	line, last := make([]value, plots), decimal.New(int64(plots-1), 0)
	for i := range line {
		rise := s.To.Sub(s.From).Mul(decimal.New(int64(i), 0))
		line[i] = valueOf(s.From.Mul(last).Add(rise).DivRound(last, formula.Places))
	}
	return line
}

func (k *knob) at(plot image.Point, generation uint64) value {
	switch k.Kind {
	case Across:
		return k.line[plot.X]
	case Up:
		return k.line[plot.Y]
	case Ramp:
		return valueOf(k.rampAt(generation))
	}
	return k.line[0]
}

// marksUpTo returns the number of marks at or before a generation.
func (s Setting) marksUpTo(generation uint64) int {
	return sort.Search(len(s.Marks), func(i int) bool { return s.Marks[i].Generation > generation })
}

var rampStair = decimal.RequireFromString("0.00390625") // 1/256

func (s Setting) rampAt(generation uint64) decimal.Decimal {
	n := s.marksUpTo(generation)
	if n == 0 || n == len(s.Marks) {
		return s.Marks[max(n-1, 0)].Value
	}
	from, to := s.Marks[n-1], s.Marks[n]
	stairs := decimal.New(int64(cpuref.RampStair(generation, from.Generation, to.Generation)), 0)
	return from.Value.Add(to.Value.Sub(from.Value).Mul(stairs).Mul(rampStair))
}

// until returns the first generation after this one at which the knob may have another value.
func (s Setting) until(generation uint64) uint64 {
	n := s.marksUpTo(generation)
	switch {
	case s.Kind != Ramp || n == len(s.Marks):
		return Forever
	case n == 0 || s.Marks[n-1].Value.Equal(s.Marks[n].Value):
		return s.Marks[n].Generation
	}
	from, to := s.Marks[n-1].Generation, s.Marks[n].Generation
	// The next stair starts at from + ceil((stair+1) · (to-from) / 256), which fits in 64 bits.
	rise := uint64(cpuref.RampStair(generation, from, to)+1) * (to - from)
	return from + (rise+255)/256
}

// laid reports whether the knob lies across or up the world.
func (k *knob) laid() bool { return k.Kind == Across || k.Kind == Up }
