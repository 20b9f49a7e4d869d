package discover

import (
	"testing"

	"github.com/lifeplus/lifeplus/internal/lab/sweep"
)

func BenchmarkStrand(b *testing.B) {
	r := runner(b, "cpu", 0)
	for b.Loop() {
		finish(b, r, &Search{Plan: Plan{Tries: StrandTries, Seed: 1}, Shard: sweep.Whole()})
	}
}
