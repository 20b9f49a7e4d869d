// Package words writes numbers for people.
package words

import (
	"math"
	"strconv"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
)

// Count writes a number below 2^63 with commas between its thousands.
func Count(n uint64) string { return humanize.Comma(int64(n)) }

// Plural writes "1 move" or "2 moves".
func Plural(n int, noun string) string { return english.Plural(n, noun, "") }

// Rate writes a measured number with three digits, as "4.3G".
func Rate(r float64) string { return scaled(r, "k", "M", "G", "T") }

// RateInFull is Rate as "4.3 billion".
func RateInFull(r float64) string { return scaled(r, " thousand", " million", " billion", " trillion") }

func scaled(r float64, thousands ...string) string {
	unit := ""
	for _, larger := range thousands {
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
