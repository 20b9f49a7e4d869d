package cpu

import (
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/engine/enginetest"
	"github.com/lifeplus/lifeplus/life"
)

func TestBriefWorldsConform(t *testing.T) {
	for _, path := range vector.Paths() {
		t.Run(string(path), func(t *testing.T) {
			open := opener(Options{Path: path, Brief: true})
			enginetest.Random(t, open, 3, 30)
			enginetest.RandomKnobs(t, open, 3, 4)
		})
	}
}

func TestBriefWorldsShareTheirKernels(t *testing.T) {
	used := map[*vector.Program]bool{}
	for _, chance := range []string{"0.3", "0.5", "0.9001"} {
		state := engine.Plain(life.MustRule("B3="+chance+"/S23"), 0)
		e, err := New(life.Shape{Width: 64, Height: 64}, state, Options{Brief: true})
		must(t, err)
		fill, _, err := e.fillProgram(life.MustProb(chance))
		must(t, err)
		must(t, e.Step(1))
		used[fill], used[e.pass.programs[wholeChunk]] = true, true
		e.Close()
	}
	if len(used) != 2 {
		t.Errorf("used %d kernels, want one to fill and one to step", len(used))
	}
}
