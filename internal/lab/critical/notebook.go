package critical

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
	"github.com/lifeplus/lifeplus/internal/sys/text"
)

const notebookFormat = "lifeplus critical 1"

// Notebook keeps what each run gave. A search is a function of those, so it
// resumes by starting again and finding them here.
type Notebook struct {
	Format string            `json:"format"`
	Search string            `json:"search"`
	Seed   *uint64           `json:"seed,string"`
	Runs   map[string]sample `json:"runs"`
	path   string
}

// OpenNotebook claims the file for the job, and reads it if it is there. Without a path nothing is kept.
func OpenNotebook(job *claim.Job, path string) (*Notebook, error) {
	if err := claim.Ending("--out", path, ".json"); err != nil {
		return nil, err
	}
	n := &Notebook{path: path}
	return n, job.Take(path, n.read)
}

func (n *Notebook) read(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // it was only read
	err = json.NewDecoder(text.NewReader(file)).Decode(n)
	if err == nil && (n.Format != notebookFormat || n.Seed == nil) {
		err = fmt.Errorf("its format is not %q", notebookFormat)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return fmt.Errorf("%s does not hold the runs of 'lifeplus critical' (%w)", path, err)
	}
	return nil
}

// Assign gives the notebook to a search, unless it is another's. Range and goal may differ.
func (n *Notebook) Assign(s *Search) error {
	name := s.Title()
	if s.Fill != nil {
		name += " --fill " + s.Fill.String()
	}
	if n.Seed != nil && (n.Search != name || *n.Seed != s.Seed) {
		return fmt.Errorf("%s holds the runs of %.200q with seed %d: choose another --out", n.path, n.Search, *n.Seed)
	}
	n.Format, n.Search, n.Seed = notebookFormat, name, new(s.Seed)
	if n.Runs == nil {
		n.Runs = map[string]sample{}
	}
	return nil
}

// Title is the rule and its set knobs.
func (s *Search) Title() string {
	words := []string{s.Rule.String()}
	for _, knob := range slices.Sorted(maps.Keys(s.Set)) {
		words = append(words, "--set "+knob+"="+s.Set[knob].String())
	}
	return strings.Join(words, " ")
}

// has passes over a run that someone has spoiled, which is then made again.
func (n *Notebook) has(key string, numbers int) bool {
	return len(n.Runs[key]) == numbers && slices.Min(n.Runs[key]) >= 0 && slices.Max(n.Runs[key]) <= 1
}

func (n *Notebook) add(keys []string, samples []sample) error {
	for i, s := range samples {
		n.Runs[keys[i]] = s
	}
	if n.path == "" {
		return nil
	}
	return atomicfile.Write(n.path, func(w io.Writer) error { return json.NewEncoder(w).Encode(n) })
}
