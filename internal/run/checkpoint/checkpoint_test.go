package checkpoint

import (
	"slices"
	"testing"

	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
)

func TestCheckpointsAreSavedQuietlyAtTheirIntervalAndAtTheEnd(t *testing.T) {
	t.Chdir(t.TempDir())
	from, err := start.New(start.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	var job claim.Job
	defer job.Release()
	var generation uint64
	var saved []uint64
	run := Run{From: from, Steps: 25, Note: func(text string) { t.Error(text) }}
	run.Save = func(string, uint64) error {
		saved = append(saved, generation)
		return nil
	}
	k, err := Open(t.Context(), &job, Options{Path: "c.npz", EverySteps: 10}, run)
	for err == nil && generation < run.Steps {
		steps := min(k.Due(), run.Steps-generation)
		generation += steps
		err = k.Stepped(steps)
	}
	if err == nil {
		err = k.Save()
	}
	if err != nil || !slices.Equal(saved, []uint64{10, 20, 25}) {
		t.Errorf("it saved generations %v: %v", saved, err)
	}
}
