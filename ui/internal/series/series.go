// Package series keeps a run's density and activity for plots and CSV.
package series

import (
	"encoding/csv"
	"io"
	"maps"
	"slices"
	"sort"
	"strconv"
	"sync"

	"github.com/lifeplus/lifeplus/internal/engine"
)

// Sample is a world of so many cells just after a step.
type Sample struct {
	Generation, Cells uint64
	engine.Tally
	Knobs map[string]float64 // the values of those that have ramps; never changed
	Order
}

// Order is measured in the middle of the world.
type Order struct {
	Stripes float64 // 0 for random cells, and 1 for stripes
	Settled float64 // the share of the live cells that are old
}

// Share returns a count as a share of all cells.
func (s Sample) Share(count uint64) float64 { return float64(count) / float64(s.Cells) }

const capacity = 1 << 16

// Series is safe for concurrent use. The zero value is empty.
type Series struct {
	mu      sync.Mutex
	samples []Sample
}

// Add appends a sample in place of any from its generation on, which a rewind has left behind.
// In a replay those still hold, and stay. When the series is full its older half is thinned out.
func (s *Series) Add(sample Sample, replay bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	end := len(s.samples)
	if replay {
		end = s.before(sample.Generation + 1)
	}
	s.samples = slices.Replace(s.samples, s.before(sample.Generation), end, sample)
	if len(s.samples) > capacity {
		for i := range capacity / 4 {
			s.samples[i] = s.samples[2*i]
		}
		s.samples = slices.Delete(s.samples, capacity/4, capacity/2)
	}
}

func (s *Series) before(generation uint64) int {
	return sort.Search(len(s.samples), func(i int) bool { return s.samples[i].Generation >= generation })
}

// Clear forgets all samples.
func (s *Series) Clear() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.samples = nil
}

// Swap exchanges samples with a series that no other goroutine uses.
func (s *Series) Swap(other *Series) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.samples, other.samples = other.samples, s.samples
}

// Span returns at most limit samples, evenly picked, of the generations from
// first to last.
func (s *Series) Span(first, last uint64, limit int) (picked []Sample) {
	s.mu.Lock()
	defer s.mu.Unlock()
	from, to := s.before(first), s.before(last+1)
	for i, stride := from, (to-from+limit-1)/limit; i < to; i += stride {
		picked = append(picked, s.samples[i])
	}
	return picked
}

// WriteCSV writes all samples up to a generation. Each knob that was ever ramped gets a column.
func (s *Series) WriteCSV(w io.Writer, last uint64) error {
	count := func(n uint64) string { return strconv.FormatUint(n, 10) }
	number := func(n float64) string { return strconv.FormatFloat(n, 'g', -1, 64) }
	samples, ramped := s.Span(0, last, capacity), map[string]float64{}
	for _, at := range samples {
		maps.Copy(ramped, at.Knobs)
	}
	knobs := slices.Sorted(maps.Keys(ramped))
	rows := [][]string{{"generation", "population", "population_o", "density", "activity"}}
	fading := slices.ContainsFunc(samples, func(at Sample) bool { return at.Fading > 0 })
	if fading {
		rows[0] = append(rows[0], "fading")
	}
	for _, knob := range knobs {
		rows[0] = append(rows[0], "knob_"+knob)
	}
	for _, at := range samples {
		row := []string{count(at.Generation), count(at.Population), count(at.O)}
		row = append(row, number(at.Share(at.Population)), number(at.Share(at.Changed)))
		if fading {
			row = append(row, number(at.Share(at.Fading)))
		}
		for _, knob := range knobs {
			field := ""
			if value, found := at.Knobs[knob]; found {
				field = number(value)
			}
			row = append(row, field)
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(w).WriteAll(rows)
}
