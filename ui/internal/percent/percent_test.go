package percent

import (
	"testing"

	"github.com/lifeplus/lifeplus/life"
)

func TestTypedValuesAreExact(t *testing.T) {
	for typed, want := range map[string][2]string{
		"0.0001": {"0.000001", "0.0001"}, "33,3 %": {"0.333", "33.3"}, "100": {"1", "100"}, "0": {"0", "0"},
	} {
		if p, err := Parse(typed); err != nil || p != life.MustProb(want[0]) || Format(p) != want[1] {
			t.Errorf("%q gave %v, shown as %s, error %v", typed, p, Format(p), err)
		}
	}
	for _, typed := range []string{"", "101", "-1", "half", "1e-20"} {
		if p, err := Parse(typed); err == nil {
			t.Errorf("%q gave %v", typed, p)
		}
	}
	if got := Whole(7); got != life.MustProb("0.07") {
		t.Errorf("7 percent is %v", got)
	}
}
