package series

import (
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
)

func TestARewindReplacesTheFuture(t *testing.T) {
	var s Series
	for i, generation := range []uint64{1, 5, 9, 12, 5, 6} {
		s.Add(Sample{Generation: generation, Cells: 8, Tally: engine.Tally{Population: uint64(i), O: 1, Changed: 2}}, false)
	}
	var csv strings.Builder
	if err := s.WriteCSV(&csv, 5); err != nil {
		t.Fatal(err)
	}
	if want := "generation,population,population_o,density,activity\n1,0,1,0,0.25\n5,4,1,0.5,0.25\n"; csv.String() != want {
		t.Errorf("got\n%swant\n%s", csv.String(), want)
	}
}

func TestALongRunKeepsItsEndsInBoundedMemory(t *testing.T) {
	var s Series
	const last = 5 * capacity
	for generation := range uint64(last + 1) {
		s.Add(Sample{Generation: generation}, false)
	}
	if all := s.Span(0, last, 2*last); len(all) > capacity || all[0].Generation != 0 || all[len(all)-1].Generation != last {
		t.Errorf("%d samples, from %v to %v", len(all), all[0], all[len(all)-1])
	}
	if n := len(s.Span(0, last, 100)); n < 99 || n > 100 {
		t.Errorf("asked for 100 samples, got %d", n)
	}
}
