// Package percent shows and reads probabilities as the sliders do: from 0 to
// 100, in decimal, so that the value seen is the value used.
package percent

import (
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/life"
)

// Format returns a probability in percent, without the sign.
func Format(p life.Prob) string { return decimal.RequireFromString(p.String()).Shift(2).String() }

// Parse reads a typed percentage, with or without the sign. A lone number
// leaves no doubt about a decimal comma, so one is accepted.
func Parse(text string) (life.Prob, error) {
	number := strings.TrimSuffix(strings.TrimSpace(text), "%")
	return life.ParseProb(strings.Replace(number, ",", ".", 1) + "%")
}

// Whole returns the probability of a whole percentage, kept within 0 to 100.
func Whole(n int) life.Prob { return life.MustProb(strconv.Itoa(max(0, min(n, 100))) + "%") }
