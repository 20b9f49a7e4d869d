package formula

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/shopspring/decimal"
)

// The limits on digits keep exact sums small.
var numberSyntax = regexp.MustCompile(`^[+-]?(\d{1,100}\.?\d{0,100}|\.\d{1,100})([eE][+-]?\d{1,3})?$`)

// ErrNoNumber is the cause of an error for a text that looks like none.
var ErrNoNumber = errors.New("is not a number like 0.75, 75% or 1e-6")

// ParseNumber reads a chance or a knob's value, such as -1.75, 70% or 1e-6.
func ParseNumber(text string) (decimal.Decimal, error) {
	text = strings.TrimSpace(text)
	digits, percent := strings.CutSuffix(text, "%")
	digits = strings.TrimSpace(digits)
	if !numberSyntax.MatchString(digits) {
		if dotted := strings.Replace(digits, ",", ".", 1); numberSyntax.MatchString(dotted) {
			return decimal.Zero, fmt.Errorf("%q has a decimal comma: write %s",
				text, strings.Replace(text, digits, dotted, 1))
		}
		return decimal.Zero, fmt.Errorf("%.40q %w", text, ErrNoNumber)
	}
	value, err := decimal.NewFromString(digits)
	if percent {
		value = value.Shift(-2)
	}
	// What is printed must read again.
	if plain := len(text) <= 24 && !strings.ContainsAny(text, "eE%"); err == nil && !plain && !numberSyntax.MatchString(Print(value)) {
		err = fmt.Errorf("%.40q has too many digits", text)
	}
	return value, err
}

// Print returns the shortest plain decimal, or 1.5e300 where that would be mostly zeros.
func Print(value decimal.Decimal) string {
	const longest = 20
	if m := magnitude(value); m > longest || m < -longest {
		return fmt.Sprint(value.Shift(1-m), "e", m-1)
	}
	if value.IsZero() {
		return "0"
	}
	return value.String()
}

// magnitude returns the m for which 10^(m-1) ≤ |value| < 10^m, and 0 for 0.
func magnitude(value decimal.Decimal) int32 {
	if value.IsZero() {
		return 0
	}
	coefficient := value.Coefficient()
	return int32(len(coefficient.Abs(coefficient).String())) + value.Exponent()
}
