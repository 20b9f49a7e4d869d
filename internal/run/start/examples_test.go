package start

import (
	"image"
	"os"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
)

func TestEveryExampleStartsAndIsInTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/knobs.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range ruletext.Examples() {
		if s, err := New(Showing(e), nil); err != nil || s.State.Plan.String() != e.Text {
			t.Errorf("%s gives %v, %v", e.Name, s, err)
		}
		row := "| " + e.Name + " | `--rule '" + strings.Replace(e.Text, " ", "' ", 1) + "` |"
		if !strings.Contains(string(manual), row) {
			t.Errorf("the manual lacks %s", row)
		}
	}
}

// talliesOf runs a small world of an example to the generations at which its knob
// has the same value, on the way up and on the way back.
func talliesOf(t *testing.T, name string, there, back uint64) (tallies [2]engine.Tally) {
	example, _ := ruletext.Find(name)
	o := Showing(example)
	o.Size, o.Seed = image.Pt(100, 100), new(uint64(1))
	s, err := New(o, nil)
	if err != nil {
		t.Fatal(err)
	}
	e, err := cpu.New(s.Shape, s.State, cpu.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer e.Close()
	if err := s.Load(t.Context(), e, nil); err != nil {
		t.Fatal(err)
	}
	for i, steps := range []uint64{there, back - there} {
		if tallies[i], err = engine.StepTally(e, steps); err != nil {
			t.Fatal(err)
		}
	}
	return tallies
}

func TestTheRampsShowHysteresis(t *testing.T) {
	if got := talliesOf(t, "Magnet", 1000, 3000); got[0].Population > 1000 || got[1].Population < 9000 {
		t.Errorf("the magnet is not nearly empty and then nearly full: %+v", got)
	}
	if got := talliesOf(t, "No way back", 750, 7250); got[0].Changed < 500 || got[1].Changed > 0 {
		t.Errorf("the world is not restless and then still: %+v", got)
	}
}
