package ruletext

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
)

var (
	rangeRule  = regexp.MustCompile(`(?i)^R\d+\s*,\s*C\d`)
	lifeViewer = regexp.MustCompile(`^R1,C[012],S([\d,-]*?),B([\d,-]*?)(?:,N([MNH]))?(?:,P([\d.,]+))?$`)
	countRange = regexp.MustCompile(`^([0-8])(?:-([0-8]))?$`)
)

// fromLifeViewer translates a rule such as R1,C2,S2-3,B3,NM,P95,80,5. The percentages are
// for survival where S holds, birth where B holds, and survival elsewhere.
func fromLifeViewer(text string) (string, error) {
	m := lifeViewer.FindStringSubmatch(strings.ToUpper(strings.Join(strings.Fields(text), "")))
	if m == nil {
		return "", errors.New("rules of the Larger than Life family are not supported, " +
			"except those like R1,C2,S2-3,B3,NM,P95,80,5")
	}
	given := strings.Split(cmp.Or(m[4], "100"), ",")
	percentages := []string{given[0], given[0], "0"}
	if copy(percentages, given) < len(given) {
		return "", fmt.Errorf("give up to 3 percentages after P, not %d", len(given))
	}
	survivals, others, survivalErr := countsIn(m[1])
	births, _, birthErr := countsIn(m[2])
	items := func(counts, percentage string) []string {
		if counts == "" {
			return nil
		}
		return []string{counts + "=" + percentage + "%"}
	}
	return "B" + strings.Join(items(births, percentages[1]), "") +
		"/S" + strings.Join(append(items(survivals, percentages[0]), items(others, percentages[2])...), ",") +
		map[string]string{"N": "V", "H": "H"}[m[3]], cmp.Or(survivalErr, birthErr)
}

// countsIn returns the counts that a list such as 2-4,6 names, and the others.
func countsIn(list string) (named, others string, err error) {
	others = "012345678"
	for item := range strings.SplitSeq(list, ",") {
		if list == "" {
			break
		}
		if !countRange.MatchString(item) || item[0] > item[len(item)-1] {
			return "", "", fmt.Errorf("%.20q is not a neighbor count from 0 to 8 or a range such as 2-3", item)
		}
		for n := rune(item[0]); n <= rune(item[len(item)-1]); n++ {
			named, others = named+string(n), strings.ReplaceAll(others, string(n), "")
		}
	}
	return named, others, nil
}
