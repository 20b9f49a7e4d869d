package ruletext

import (
	_ "embed"
	"encoding/csv"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// Named is a rule that has a name, by which --rule, Python and the window all know it.
type Named struct {
	Name  string
	Text  string // the rule, with the flags of any knobs
	About string
	Show
}

// Show is the random start on which a rule looks its best. A name stands only for the rule, and never for this.
type Show struct {
	Size, Patch image.Point // zero for the usual world, all filled
	Edge        life.Edge
	Steps       uint64 // after which it has unfolded
}

// Recipe returns the rule with its knobs' settings.
func (n Named) Recipe() knobs.Recipe {
	text, settings, err := splitFlags(n.Text)
	if err != nil {
		panic(err) // a test reads them all
	}
	return knobs.Recipe{Rule: life.MustRule(text)}.With(settings...)
}

// FindsCSV is a file of finds, which a model chose for their looks, named and described. Those that do not
// last are there so that their names keep running.
//
//go:embed finds.csv
var FindsCSV string

// PassingOrder is what is said of a find that does not last.
const PassingOrder = "Its order is passing: it fades with time."

// All returns every named rule: ours, and then those that other programs know.
func All() []Named {
	all := slices.Concat(Presets(), Examples(), Effects())
	rows := csv.NewReader(strings.NewReader(FindsCSV))
	rows.FieldsPerRecord = -1
	finds, _ := rows.ReadAll() // a test reads them all
	column := func(row []string, name string) string { return row[slices.Index(finds[0], name)] }
	for _, row := range finds[1:] {
		about := column(row, "about")
		if column(row, "lasts") == "no" {
			about += " " + PassingOrder
		}
		all = append(all, preset(column(row, "name"), column(row, "rule"), about))
	}
	all = append(all, preset(Immigration, "B3/S23", "Life with two colors."))
	for _, name := range slices.Sorted(maps.Keys(wellKnown)) {
		all = append(all, preset(name, wellKnown[name], ""))
	}
	return all
}

var byName = sync.OnceValue(func() map[string]Named {
	index := map[string]Named{}
	for _, n := range slices.Backward(All()) {
		index[foldName(n.Name)] = n
	}
	return index
})

// Find returns the rule of a name, whatever its case and its spaces.
func Find(name string) (n Named, found bool) {
	n, found = byName()[foldName(name)]
	return n, found
}

// Names returns those of some rules.
func Names(rules []Named) (names []string) {
	for _, n := range rules {
		names = append(names, n.Name)
	}
	return names
}

func errNoSuchName(name string) error {
	const mostSlips = 2
	slips := func(n Named) int { return levenshtein.ComputeDistance(foldName(name), foldName(n.Name)) }
	if len(name) < 100 {
		if near := slices.MinFunc(All(), func(a, b Named) int { return slips(a) - slips(b) }); slips(near) <= min(mostSlips, len(name)/3) {
			return fmt.Errorf("no rule of that name is supported: did you mean %s?", near.Name)
		}
	}
	return fmt.Errorf("no rule of that name is supported: write one like B3/S23 or B3=0.5/S23,4=0.75, "+
		"or use a preset (%s)", strings.Join(Names(Presets()), ", "))
}
