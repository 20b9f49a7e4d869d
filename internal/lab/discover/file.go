package discover

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
)

// The last column of a file is empty, and its name is the marker, the version and the
// search. That is there even before the first find, and outlives sorting in a spreadsheet.
const (
	marker    = "lifeplus-finds"
	version   = 2
	stateForm = "tries=%d seed=%d around=%s shard=%s strands=%d finished=%t"
)

// Save replaces the file, whole or not at all. It sets the old one aside if the user's words would be lost.
func (s *Search) Save(path string, note func(string)) error {
	if s.lossy && claim.Holds(path) {
		aside, err := claim.SetAside(path, s.Done)
		if err != nil {
			return err
		}
		note(fmt.Sprintf("%s has words of yours above its header, or on a find that is outdone: it is kept as %s", path, aside))
	}
	s.lossy = false
	return atomicfile.Write(path, s.write)
}

// columnNames returns those of a version of the format. The second has added waves and lasts.
func columnNames(version int) []string {
	names := []string{"rule", "kind", "name", "about", "size", "steps", "seed", "patch"}
	for _, trait := range allTraits {
		names = append(names, trait.Name)
	}
	if version == 1 {
		return append(names[:len(names)-1], "niche", "score", "try")
	}
	return append(names, "niche", "score", "try", "lasts")
}

func (s *Search) write(out io.Writer) error {
	header := columnNames(version)
	for _, c := range s.remarks.columns {
		header = append(header, c.name)
	}
	rows := [][]string{append(header, s.state())}
	for _, f := range s.Finds {
		row := []string{f.Rule.String(), Word(f.Kind), asText(f.Name), asText(f.About)}
		row = append(row, strconv.Itoa(Proof.Side), whole(Proof.Steps), whole(f.Seed), strconv.Itoa(f.Patch))
		for _, trait := range allTraits {
			row = append(row, trait.Of(&f.Traits).String())
		}
		row = append(row, f.Niche, f.Score.String(), whole(f.Try), string(f.Lasts))
		for _, c := range s.remarks.columns {
			row = append(row, s.remarks.cells[cell{f.Try, c}])
		}
		rows = append(rows, append(row, ""))
	}
	return csv.NewWriter(out).WriteAll(rows)
}

func whole(n uint64) string { return strconv.FormatUint(n, 10) }

// asText keeps a spreadsheet from taking a label for a formula.
func asText(label string) string {
	if strings.IndexAny(label, "=+-@") == 0 {
		return "'" + label
	}
	return label
}

const anywhere = "any:"

// around names where a plan searches: near a rule, or anywhere in a neighborhood.
func (p *Plan) around() string {
	if p.Near != nil {
		return p.Near.String()
	}
	return anywhere + p.blank().String()
}

// Same reports whether two plans give the same finds.
func (p *Plan) Same(q *Plan) bool {
	return p.Tries == q.Tries && p.Seed == q.Seed && p.around() == q.around()
}

// String returns the plan as flags.
func (p *Plan) String() string {
	flags := fmt.Sprintf("--tries %d --seed %d", p.Tries, p.Seed)
	if p.Near != nil {
		return flags + " --near " + p.Near.String()
	}
	if p.Fading > 0 {
		flags += fmt.Sprint(" --states ", 2+p.Fading)
	}
	if suffix := strings.TrimPrefix(p.Neighborhood.String(), "/"); suffix != "" {
		return flags + " --neighborhood " + suffix
	}
	return flags
}

func (s *Search) state() string {
	return fmt.Sprintf("%s %d "+stateForm, marker, version, s.Tries, s.Seed, s.around(), s.Shard, s.Done, s.Finished)
}

// parseState reads the name of the last column.
func parseState(state string) (*Search, error) {
	written, rest, _ := strings.Cut(strings.TrimPrefix(state, marker+" "), " ")
	n, _ := strconv.Atoi(written) // what is no number counts as the first
	if n > version {
		return nil, fmt.Errorf("its finds are in version %d of the format, which needs a later Life+", n)
	}
	s := Search{format: max(n, 1)}
	var around, shard string
	_, scanErr := fmt.Sscanf(rest, stateForm, &s.Tries, &s.Seed, &around, &shard, &s.Done, &s.Finished)
	text, free := strings.CutPrefix(around, anywhere)
	r, ruleErr := ruletext.ParsePlain(text)
	s.Neighborhood, s.Fading = r.Neighborhood(), r.States()-2
	if !free {
		s.Near = &r
	}
	var shardErr error
	s.Shard, shardErr = sweep.ParseShard(shard)
	if errors.Join(scanErr, ruleErr, shardErr) != nil || s.Tries > MostTries || s.Done > s.Total() {
		return nil, fmt.Errorf("the name of its column %.120q has been changed", state)
	}
	return &s, nil
}

// trait is one of the Traits, by the name of its column.
type trait struct {
	Name string
	Of   func(*measure.Traits) *measure.Share
}

var allTraits = []trait{
	{"density", func(t *measure.Traits) *measure.Share { return &t.Density }},
	{"activity", func(t *measure.Traits) *measure.Share { return &t.Activity }},
	{"restless", func(t *measure.Traits) *measure.Share { return &t.Restless }},
	{"patchiness", func(t *measure.Traits) *measure.Share { return &t.Patchiness }},
	{"stripes", func(t *measure.Traits) *measure.Share { return &t.Stripes }},
	{"lattice", func(t *measure.Traits) *measure.Share { return &t.Lattice }},
	{"domains", func(t *measure.Traits) *measure.Share { return &t.Domains }},
	{"motion", func(t *measure.Traits) *measure.Share { return &t.Motion }},
	{"colony", func(t *measure.Traits) *measure.Share { return &t.Colony }},
	{"waves", func(t *measure.Traits) *measure.Share { return &t.Waves }},
}
