package sweep

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"

	"github.com/shopspring/decimal"
)

var ratioSyntax = regexp.MustCompile(`(?i)^([^:]*:[^:]*):\s*(x|\*|log)(.*)$`)

// expandRatios lists from:to:N in equal ratios, where N is the ratio or the count.
// Values between the ends are rounded to 6 digits, unless they are whole.
func expandRatios(text string, counted bool) ([]decimal.Decimal, error) {
	parts, err := parseNumbers(text, ":")
	if err != nil {
		return nil, err
	}
	if len(parts) != 3 {
		return nil, errors.New("write equal ratios like 16:256:x2, or 0.001:0.1:log9 for nine values")
	}
	from, to, n := parts[0].InexactFloat64(), parts[1].InexactFloat64(), parts[2].InexactFloat64()
	steps := n - 1
	if !counted {
		steps = math.Log(to/from) / math.Log(n)
	}
	switch whole := math.Round(steps); {
	case !(from > 0 && to > from):
		return nil, errors.New("a range in equal ratios rises from a value above 0")
	case n <= 1 || counted && steps != whole:
		return nil, errors.New("write a ratio above 1, like x2, or a count of 2 or more, like log9")
	case whole >= maxValues:
		return nil, fmt.Errorf("the range has %.0f values, and the limit is %d", whole+1, maxValues)
	case math.Abs(steps-whole) > 1e-9 || whole < 1:
		return nil, fmt.Errorf("ratios of %g from %g miss %g: end the range at %.6g, or give a count, like log%.0f",
			n, from, to, from*math.Pow(n, math.Ceil(steps)), math.Ceil(steps)+1)
	}
	values := []decimal.Decimal{parts[0]}
	for i := 1.0; i < math.Round(steps); i++ {
		value, digits := from*math.Pow(to/from, i/math.Round(steps)), 6
		if math.Abs(value-math.Round(value)) < 1e-12*value {
			digits = 12
		}
		values = append(values, decimal.RequireFromString(strconv.FormatFloat(value, 'g', digits, 64)))
	}
	return append(values, parts[1]), nil
}
