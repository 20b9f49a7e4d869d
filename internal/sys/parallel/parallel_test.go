package parallel

import (
	"errors"
	"io"
	"slices"
	"testing"
)

func TestEachJobRunsOnce(t *testing.T) {
	runs := make([]int, 1000)
	OnAllCores(len(runs), func(i int) { runs[i]++ })
	if slices.Min(runs) != 1 || slices.Max(runs) != 1 {
		t.Errorf("jobs ran %d to %d times", slices.Min(runs), slices.Max(runs))
	}
}

func TestAnErrorStopsTheRest(t *testing.T) {
	runs := 0
	if err := Each(10, 1, func(int) error { runs++; return io.EOF }); !errors.Is(err, io.EOF) || runs != 1 {
		t.Errorf("%d jobs ran, with the error %v", runs, err)
	}
}
