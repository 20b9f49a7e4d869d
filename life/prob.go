package life

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unique"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/formula"
)

// Prob is a probability. It holds the decimal that the user wrote, because the nearest float can give
// another threshold and so another world. The zero value is 0, and equal probabilities compare equal with ==.
type Prob struct{ chance }

// chance is a number or a formula. It takes one word, so that a rule is quick to copy and to compare.
type chance struct{ handle unique.Handle[chanceData] }

type chanceData struct {
	text      string // as it prints
	threshold uint64 // 0 for a formula, and for no number but the zero chance
	knobs     string // a formula's, with spaces between
}

func (c chance) data() chanceData {
	if c == (chance{}) {
		return chanceData{text: "0"}
	}
	return c.handle.Value()
}

const certainThreshold = 1 << 32

var certain = probOf(decimal.New(1, 0))

// Certain returns the probability 1.
func Certain() Prob { return certain }

// probOf takes a value from 0 to 1. One that is too small to ever happen becomes 0.
func probOf(value decimal.Decimal) Prob {
	threshold := formula.ThresholdOf(value)
	if threshold == 0 {
		return Prob{}
	}
	return Prob{chance{unique.Make(chanceData{text: value.String(), threshold: threshold})}}
}

// ParseProb reads a probability written as "0.75", "75%" or "1e-6".
func ParseProb(text string) (Prob, error) {
	text = strings.TrimSpace(text)
	value, err := formula.ParseNumber(text)
	switch {
	case errors.Is(err, formula.ErrNoNumber):
		return Prob{}, fmt.Errorf("%.40q is not a probability: write it like 0.75 or 75%%", text)
	case err != nil:
		return Prob{}, err
	case value.IsNegative() || value.GreaterThan(decimal.New(1, 0)):
		return Prob{}, fmt.Errorf("probability %s is outside 0 to 1 (0%% to 100%%)", text)
	case !value.IsZero() && formula.ThresholdOf(value) == 0:
		return Prob{}, fmt.Errorf("probability %s is too small to ever happen: use 0, or at least 1.2e-10", text)
	}
	return probOf(value), nil
}

// MustProb is ParseProb for constants: it panics on an error.
func MustProb(text string) Prob {
	p, err := ParseProb(text)
	if err != nil {
		panic(err)
	}
	return p
}

// Threshold returns floor(p·2³² + ½), from 0 to 2³². An event happens when the cell's random number is below it.
func (p Prob) Threshold() uint64 { return p.data().threshold }

// String returns the shortest plain decimal.
func (p Prob) String() string { return p.data().text }

// Float64 returns the nearest float, for statistics and display.
func (p Prob) Float64() float64 {
	f, _ := strconv.ParseFloat(p.String(), 64) // the text is a decimal by construction
	return f
}
