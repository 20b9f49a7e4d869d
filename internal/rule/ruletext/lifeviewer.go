package ruletext

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/lifeplus/lifeplus/life"
)

var (
	rangeRule  = regexp.MustCompile(`(?i)^R\d+\s*,\s*C\d`)
	lifeViewer = regexp.MustCompile(`^R1,C[012],S([\d,-]*?),B([\d,-]*?)(?:,N([MNH]))?(?:,P([\d.,]+))?$`)
	countRange = regexp.MustCompile(`^([0-8])(?:-([0-8]))?$`)
)

// parseLifeViewer reads a rule such as R1,C2,S2-3,B3,NM,P95,80,5. The
// percentages are for survival where S holds, birth where B holds, and survival
// elsewhere.
func parseLifeViewer(text string) (rule life.Rule, err error) {
	m := lifeViewer.FindStringSubmatch(strings.ToUpper(strings.Join(strings.Fields(text), "")))
	if m == nil {
		return rule, errors.New("rules of the Larger than Life family are not supported, except those like R1,C2,S2-3,B3,NM,P95,80,5")
	}
	chances, err := parsePercentages(m[4])
	if err != nil {
		return rule, err
	}
	for n := range rule.Survive {
		rule.Survive[n] = chances[2]
	}
	switch m[3] {
	case "N":
		rule.Neighborhood = life.VonNeumann()
	case "H":
		rule.Neighborhood = life.Hexagonal()
	}
	if err := setRanges(&rule.Survive, m[1], chances[0]); err != nil {
		return rule, err
	}
	err = setRanges(&rule.Birth, m[2], chances[1])
	return rule, err
}

func parsePercentages(list string) (chances [3]life.Prob, err error) {
	if list == "" {
		list = "100"
	}
	fields := strings.Split(list, ",")
	if len(fields) == 1 {
		fields = append(fields, fields[0])
	}
	if len(fields) > len(chances) {
		return chances, fmt.Errorf("give up to 3 percentages after P, not %d", len(fields))
	}
	for i, field := range fields {
		if chances[i], err = life.ParseProb(field + "%"); err != nil {
			return chances, err
		}
	}
	return chances, nil
}

func setRanges(table *[9]life.Prob, list string, p life.Prob) error {
	if list == "" {
		return nil
	}
	for item := range strings.SplitSeq(list, ",") {
		if !countRange.MatchString(item) || item[0] > item[len(item)-1] {
			return fmt.Errorf("%.20q is not a neighbor count from 0 to 8 or a range such as 2-3", item)
		}
		for n := item[0]; n <= item[len(item)-1]; n++ {
			table[n-'0'] = p
		}
	}
	return nil
}
