package ruletext

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/life"
)

// Letters gives each arrangement its chance. The places of the counts are unused.
type Letters [rule.AllEntries]life.Prob

var (
	anyChance = regexp.MustCompile(`(?i)=[^,/_bsvh]*`)
	lettered  = regexp.MustCompile(`(?i)\d\s*-?\s*[ac-gi-rtuw-z]`)
	countItem = regexp.MustCompile(`^(\d)(-?)(\pL*)`)
)

// hasLetters reports whether a count is followed by what may be meant as one of Hensel's letters.
func hasLetters(text string) bool {
	text, _, _ = strings.Cut(strings.ToLower(text), "/w")
	text = anyChance.ReplaceAllString(text, "")
	return strings.IndexAny(text, "bs012345678/") == 0 && lettered.MatchString(text) && !generations.MatchString(text)
}

// The orders in which people write the halves.
var halves = func() []*regexp.Regexp {
	const half, end = `([^/_bsvh]*)`, `(?<end>[vh]|/w.*)?$`
	b, s := `(?<b>`+half[1:], `(?<s>`+half[1:]
	var all []*regexp.Regexp
	for _, syntax := range []string{"b" + b + "[/_]?s" + s, "s" + s + "[/_]?b" + b, "b" + b + "/?", "s" + s + "/?", s + "/" + b} {
		all = append(all, regexp.MustCompile("^"+syntax+end))
	}
	return all
}()

// parseLetters reads a rule such as B2-a/S12. Its spec has Letters only if they make a difference.
func parseLetters(text string) (spec Spec, err error) {
	text = strings.ToLower(strings.Join(strings.Fields(text), ""))
	i := slices.IndexFunc(halves, func(syntax *regexp.Regexp) bool { return syntax.MatchString(text) })
	if i < 0 {
		return spec, errors.New("write it like B2-a/S12 or B3,2a=0.05/S23")
	}
	part := func(name string) string { return halves[i].ReplaceAllString(text, "${"+name+"}") }
	if end := part("end"); end != "" {
		return spec, fmt.Errorf("letters need all eight neighbors with the weight 1, and cannot go with %.40s", strings.ToUpper(end))
	}
	var letters Letters
	if err := letters.readHalf("B", part("b"), rule.Birth); err != nil {
		return spec, err
	}
	if err := letters.readHalf("S", part("s"), rule.Survival); err != nil {
		return spec, err
	}
	for entry := range rule.Entry(rule.Entries) {
		all := entry.Arrangements()
		spec.Rule = entry.Moved(spec.Rule, letters[all[0]])
		if slices.ContainsFunc(all, func(a rule.Entry) bool { return letters[a] != letters[all[0]] }) {
			spec.Letters = &letters
		}
	}
	return spec, nil
}

func (l *Letters) readHalf(half, text string, entryOf func(count int) rule.Entry) error {
	if text == "" {
		return nil
	}
	if m := decimalComma.FindString(text); m != "" { // life.ParseRule explains it
		_, err := life.ParseRule("B0" + m + "/S")
		return errors.Unwrap(err)
	}
	var named [rule.AllEntries]bool
	for item := range strings.SplitSeq(text, ",") {
		counts, chance, hasChance := strings.Cut(item, "=")
		if !hasChance {
			chance = "1"
		}
		p, err := life.ParseProb(chance)
		if err != nil {
			return err
		}
		entries, err := readCounts(half, counts, entryOf)
		if err != nil {
			return err
		}
		for _, e := range entries {
			if named[e] && l[e] != p {
				return fmt.Errorf("%s%d%s is given two probabilities, %s and %s", half, e.Count(), e.Letter(), l[e], p)
			}
			l[e], named[e] = p, true
		}
	}
	return nil
}

var decimalComma = regexp.MustCompile(`=0,\d+`)

// readCounts returns the arrangements that a text such as "2-a34q" names.
func readCounts(half, text string, entryOf func(count int) rule.Entry) (entries []rule.Entry, err error) {
	if text == "" {
		return nil, fmt.Errorf("an item after %s names no neighbor count", half)
	}
	for text != "" {
		m := countItem.FindStringSubmatch(text)
		if m == nil || m[1] == "9" {
			return nil, fmt.Errorf("%.1q after %s is not a neighbor count from 0 to 8", text, half)
		}
		text = text[len(m[0]):]
		all, known := entryOf(int(m[1][0]-'0')).Arrangements(), ""
		for _, a := range all {
			known += a.Letter()
		}
		switch stray := strings.Trim(m[3], known); {
		case stray != "" && known == "":
			return nil, fmt.Errorf("%s%s has no letter %.1q, nor any other", half, m[1], stray)
		case stray != "":
			return nil, fmt.Errorf("%s%s has no letter %.1q, only %s", half, m[1], stray, known)
		case m[2] != "" && m[3] == "":
			return nil, fmt.Errorf("%s%s- needs the letters that it leaves out", half, m[1])
		}
		for _, a := range all {
			if m[3] == "" || strings.Contains(m[3], a.Letter()) == (m[2] == "") {
				entries = append(entries, a)
			}
		}
	}
	return entries, nil
}
