package run

import (
	"testing"
	"time"
)

func TestTrialsNeverTakeMoreThanATenthOfARun(t *testing.T) {
	b, trials := budget{longest: time.Second}, 0
	for run := time.Duration(0); run < 10*time.Minute; run += 200 * time.Millisecond {
		if b.allows(run, 0) {
			trials++
			b.spend([]time.Duration{1900, 100, 3500, 50}[trials%4] * time.Millisecond / 2)
		}
		if b.spent > run/10 {
			t.Fatalf("trials have taken %v of %v", b.spent, run)
		}
	}
	if trials < 18 {
		t.Errorf("only %d trials in ten minutes", trials)
	}
}
