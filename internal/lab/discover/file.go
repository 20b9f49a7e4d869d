package discover

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
	"github.com/lifeplus/lifeplus/life"
)

// The last column of a file is empty, and its name is the marker, the version and the
// search. That is there even before the first find, and outlives sorting in a spreadsheet.
const (
	marker    = "lifeplus-finds"
	version   = 1
	stateForm = "tries=%d seed=%d around=%s shard=%s strands=%d finished=%t"
)

// Save replaces the file, whole or not at all.
func (s *Search) Save(path string) error { return atomicfile.Write(path, s.write) }

func (s *Search) write(out io.Writer) error {
	header := []string{"rule", "kind", "name", "about", "size", "steps", "seed", "patch"}
	for _, trait := range allTraits {
		header = append(header, trait.Name)
	}
	rows := [][]string{append(header, "niche", "score", "try", s.state())}
	for _, f := range s.Finds {
		row := []string{f.Rule.String(), string(f.Kind), asText(f.Name), asText(f.About)}
		row = append(row, strconv.Itoa(Proof.Side), whole(Proof.Steps), whole(f.Seed), strconv.Itoa(f.Patch))
		for _, trait := range allTraits {
			row = append(row, trait.Of(&f.Traits).String())
		}
		rows = append(rows, append(row, f.Niche, f.Score.String(), whole(f.Try), ""))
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
	return anywhere + life.Rule{Neighborhood: p.Neighborhood}.String()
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
	if n, err := strconv.Atoi(written); err == nil && n > version {
		return nil, fmt.Errorf("its finds are in version %d of the format, which needs a later Life+", n)
	}
	var s Search
	var around, shard string
	_, scanErr := fmt.Sscanf(rest, stateForm, &s.Tries, &s.Seed, &around, &shard, &s.Done, &s.Finished)
	text, free := strings.CutPrefix(around, anywhere)
	r, ruleErr := knobs.ParseNumbers(text)
	if s.Neighborhood = r.Neighborhood(); !free {
		s.Near = &r
	}
	var shardErr error
	s.Shard, shardErr = sweep.ParseShard(shard)
	if errors.Join(scanErr, ruleErr, shardErr) != nil || s.Tries > MostTries || s.Done > s.Total() {
		return nil, fmt.Errorf("the name of its column %.120q has been changed", state)
	}
	return &s, nil
}
