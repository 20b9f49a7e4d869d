// Package words writes numbers for people.
package words

import (
	"math"
	"strconv"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

var english = message.NewPrinter(language.English)

// Count writes a number with commas between its thousands.
func Count(n uint64) string { return english.Sprintf("%d", n) }

// Rate writes a measured number with three digits, and k, M, G or T if it is large.
func Rate(r float64) string {
	unit := ""
	for _, larger := range []string{"k", "M", "G", "T"} {
		if r >= 999.5 {
			r, unit = r/1000, larger
		}
	}
	return strconv.FormatFloat(r, 'g', 3, 64) + unit
}

// Share writes part of a whole in percent. Only none is 0%, and only all is 100%.
func Share(part, whole uint64) string {
	percent := 100 * float64(part) / float64(whole)
	switch {
	case part == 0:
		return "0%"
	case percent < 0.1:
		return "<0.1%"
	case percent < 9.95:
		return strconv.FormatFloat(percent, 'f', 1, 64) + "%"
	case part < whole && percent > 99:
		return ">99%"
	}
	return strconv.Itoa(int(math.Round(percent))) + "%"
}
