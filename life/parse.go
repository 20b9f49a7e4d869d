package life

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

var (
	ruleSyntax   = regexp.MustCompile(`(?is)^\s*B([^/]*)/\s*S([^/]*?)\s*(?:([VH])|/\s*W([^/]*))?\s*$`)
	decimalComma = regexp.MustCompile(`=\s*0,(\d+)`)
)

// ParseRule reads a rule such as "B3/S23", "B3=50%/S23,4=0.75", "B2/S34H" or
// "B3/S23/W0.7,1,0.7,1,1,0.7,1,0.7". Presets and other programs' spellings
// belong to the command line, which prints any rule in this form.
func ParseRule(text string) (Rule, error) {
	rule, err := parseRule(text)
	if err != nil {
		return Rule{}, fmt.Errorf("rule %.200q: %w", text, err)
	}
	return rule, nil
}

// MustRule is ParseRule for constants: it panics on an error.
func MustRule(text string) Rule {
	rule, err := ParseRule(text)
	if err != nil {
		panic(err)
	}
	return rule
}

func parseRule(text string) (rule Rule, err error) {
	at := ruleSyntax.FindStringSubmatchIndex(text)
	if at == nil {
		return rule, errors.New("write it like B3/S23 or B3=0.5/S23,4=0.75")
	}
	if rule.Birth, err = parseHalf("B", text[at[2]:at[3]]); err != nil {
		return rule, err
	}
	if rule.Survive, err = parseHalf("S", text[at[4]:at[5]]); err != nil {
		return rule, err
	}
	switch {
	case at[8] >= 0:
		rule.Neighborhood, err = parseWeights(text[at[8]:at[9]])
	case at[6] < 0:
	case strings.EqualFold(text[at[6]:at[7]], "V"):
		rule.Neighborhood = VonNeumann()
	default:
		rule.Neighborhood = Hexagonal()
	}
	return rule, err
}

func parseHalf(letter, text string) (table [9]Prob, err error) {
	if m := decimalComma.FindStringSubmatch(text); m != nil {
		return table, fmt.Errorf("%q may hold a decimal comma: write 0.%s for a probability, or 0.0,%[2]s for zero and then another count", m[0], m[1])
	}
	if strings.TrimSpace(text) == "" {
		return table, nil
	}
	var named [9]bool
	for item := range strings.SplitSeq(text, ",") {
		counts, chance, hasChance := strings.Cut(item, "=")
		p := Certain()
		if hasChance {
			if p, err = ParseProb(chance); err != nil {
				return table, err
			}
		}
		if counts = strings.TrimSpace(counts); counts == "" {
			return table, fmt.Errorf("an item after %s names no neighbor count", letter)
		}
		for _, digit := range counts {
			if digit < '0' || digit > '8' {
				return table, fmt.Errorf("%q after %s is not a neighbor count from 0 to 8", digit, letter)
			}
			n := digit - '0'
			if named[n] && table[n] != p {
				return table, fmt.Errorf("%s%d is given two probabilities, %s and %s", letter, n, table[n], p)
			}
			table[n], named[n] = p, true
		}
	}
	return table, nil
}
