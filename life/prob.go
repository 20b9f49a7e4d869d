package life

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"
)

// Prob is a probability. It holds the decimal that the user wrote, because the
// nearest float can give another threshold and so another world. The zero
// value is 0, and equal probabilities compare equal with ==.
type Prob struct {
	text      string
	threshold uint64
}

const certain = 1 << 32

// Certain returns the probability 1.
func Certain() Prob { return Prob{"1", certain} }

// The limits on digits keep "1e-999999999" from costing gigabytes.
var probSyntax = regexp.MustCompile(`^[+-]?(\d{1,100}\.?\d{0,100}|\.\d{1,100})([eE][+-]?\d{1,3})?$`)

// ParseProb reads a probability written as "0.75", "75%" or "1e-6".
func ParseProb(text string) (Prob, error) {
	text = strings.TrimSpace(text)
	number, percent := strings.CutSuffix(text, "%")
	number = strings.TrimSpace(number)
	if !probSyntax.MatchString(number) {
		if dotted := strings.Replace(number, ",", ".", 1); probSyntax.MatchString(dotted) {
			return Prob{}, fmt.Errorf("%q has a decimal comma: write %s", text, strings.Replace(text, ",", ".", 1))
		}
		return Prob{}, fmt.Errorf("%q is not a probability: write it like 0.75 or 75%%", text)
	}
	value, err := decimal.NewFromString(number)
	if err != nil {
		return Prob{}, fmt.Errorf("%q is not a probability: %w", text, err)
	}
	if percent {
		value = value.Shift(-2)
	}
	switch {
	case value.IsZero():
		return Prob{}, nil
	case value.IsNegative() || value.GreaterThan(decimal.New(1, 0)):
		return Prob{}, fmt.Errorf("probability %s is outside 0 to 1 (0%% to 100%%)", text)
	}
	threshold := value.Mul(decimal.New(certain, 0)).Add(decimal.New(5, -1)).IntPart()
	if threshold == 0 {
		return Prob{}, fmt.Errorf("probability %s is too small to ever happen: use 0, or at least 1.2e-10", text)
	}
	return Prob{value.String(), uint64(threshold)}, nil
}

// MustProb is ParseProb for constants: it panics on an error.
func MustProb(text string) Prob {
	p, err := ParseProb(text)
	if err != nil {
		panic(err)
	}
	return p
}

// Threshold returns floor(p·2³² + ½), from 0 to 2³². An event happens when the
// cell's random number is below it.
func (p Prob) Threshold() uint64 { return p.threshold }

// String returns the shortest plain decimal.
func (p Prob) String() string {
	if p.text == "" {
		return "0"
	}
	return p.text
}

// Float64 returns the nearest float, for statistics and display.
func (p Prob) Float64() float64 {
	f, _ := strconv.ParseFloat(p.String(), 64) // the text is a decimal by construction
	return f
}
