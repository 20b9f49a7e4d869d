package session

import (
	"image"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/enginetest"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/life"
)

func worldOf(t *testing.T, rule string, cells ...image.Point) *World {
	t.Helper()
	e, err := run.Setup{Host: machine.NewHost(machine.Options{}), Engine: engine.CPU}.New(life.Shape{Width: 64, Height: 64}, engine.Plain(life.Rule{}, 0))
	if err != nil {
		t.Fatal(err)
	}
	grid := life.NewGrid(64, 64)
	for _, cell := range cells {
		grid.Set(20+cell.X, 20+cell.Y, true)
	}
	if err := e.Write(life.Patch{Cells: grid}, image.Point{}); err != nil {
		t.Fatal(err)
	}
	w, err := NewWorld(Setup{}, e, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	err = w.Edit().ChangePlan(func(p *knobs.Plan) (*knobs.Plan, error) { return p.Following(knobs.Recipe{Rule: life.MustRule(rule)}) })
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// restOf runs a world as if an hour passed between its batches.
func restOf(t *testing.T, w *World) Rest {
	t.Helper()
	for batch := range uint64(12) {
		w.rest.since = time.Now().Add(-time.Hour)
		if err := w.Advance(1 + batch%4); err != nil {
			t.Fatal(err)
		}
	}
	return w.status().Rest
}

var (
	block   = []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}}
	blinker = []image.Point{{0, 0}, {1, 0}, {2, 0}}
	beacon  = []image.Point{{0, 0}, {1, 0}, {0, 1}, {3, 2}, {2, 3}, {3, 3}}
	glider  = []image.Point{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}
)

func TestOnlyAWorldThatCanDoNothingNewRests(t *testing.T) {
	for _, c := range []struct {
		name, rule string
		cells      []image.Point
		want       Rest
	}{
		{"nothing", "B3/S23", nil, Dead},
		{"a block", "B3/S23", block, Still},
		{"a block that no chance touches", "B3=0.5/S23,4=0.75", block, Still},
		{"a blinker", "B3/S23", blinker, Blinking},
		{"a beacon", "B3/S23", beacon, Blinking},
		{"a glider", "B3/S23", glider, Restless},
		{"a block under letters", "B3/S23-c", block, Still},
		{"a block beside a chance", "B3/S23-c,3c=0.5", block, Still},
		{"a blinker under letters", "B3-a/S2-a3", blinker, Blinking},
		{"a block whose letter will fail", "B3/S23-a,3a=0.999999999", block, Restless},
		{"rare births", "B0=0.000000001,3/S23", nil, Restless},
		{"a block that will die", "B3/S2,3=0.999999999", block, Restless},
		{"a beacon with chance in one phase", "B3/S23,4=0.000000001", beacon, Restless},
	} {
		if got := restOf(t, worldOf(t, c.rule, c.cells...)); got != c.want {
			t.Errorf("%s: rest %d, want %d", c.name, got, c.want)
		}
	}
}

func planOf(t *testing.T, family string, kind knobs.Kind, setting string) *knobs.Plan {
	t.Helper()
	s, err := knobs.ParseSetting(kind, setting)
	if err != nil {
		t.Fatal(err)
	}
	plan, err := knobs.Recipe{Rule: life.MustRule(family)}.With(s).Plan(image.Pt(64, 64))
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func TestAChangeOrARampEndsTheRest(t *testing.T) {
	w := worldOf(t, "B3/S23", block...)
	restOf(t, w)
	if err := enginetest.SetPlan(w.Change(), planOf(t, "B3/S2,3=a", knobs.Ramp, "a=1@1000,0@2000")); err != nil {
		t.Fatal(err)
	}
	if at, later := w.status().Rest, restOf(t, w); at != Restless || later != Restless {
		t.Errorf("the rest is %d at once, and %d later", at, later)
	}
}

func TestWhichRulesFlash(t *testing.T) {
	for rule, want := range map[string]bool{
		"B0/S": true, "B03/S23": true, "B0=0.9/S": true, "B0=0.3/S": true, "B0=0.9,3/S23": true, "B01234/S0123": true,
		"B3/S23": false, "B0123478/S01234678": false, "B0=0.01,3/S23": false, "B0/S012345678": false,
		"B2/S": false, "B1357/S1357": false, "B1235678,4=0.4/S56": true, "B3678/S34678": false,
	} {
		if flashes(life.MustRule(rule)) != want {
			t.Errorf("%s flashes: %t", rule, !want)
		}
	}
	for _, preset := range ruletext.Presets() {
		if r, err := preset.Recipe().At(0); err != nil || flashes(r) {
			t.Errorf("%s flashes", preset.Name)
		}
	}
	w := worldOf(t, "B3/S23")
	if err := enginetest.SetPlan(w.Change(), planOf(t, "B0=b/S", knobs.Across, "b=1:0")); err != nil || !w.Steadied() {
		t.Errorf("a landscape that flashes at one end is not steadied: %v", err)
	}
}

func TestFadingCellsRestOnlyIfTheyNeverMoveOn(t *testing.T) {
	for rule, want := range map[string]Rest{
		"B/S/C200": Restless, "B/S/C3=1e-9": Restless, "B2a/S/C3=1e-9": Restless,
		"B/S/C4": Dead, "B/S/C3=0": Dead, "B/S2/C3=0": Dead,
	} {
		if got := restOf(t, worldOf(t, rule, image.Point{})); got != want {
			t.Errorf("%s rests as %d, want %d", rule, got, want)
		}
	}
}

func TestARingThatFlashesIsShownOnceARound(t *testing.T) {
	for rule, want := range map[string]uint64{"B0/S/C5": 5, "B0/S/C3=0.1": 1, "B2/S/C3": 1, "B0/S": 2} {
		if got := worldOf(t, rule).Stride(); got != want {
			t.Errorf("%s has the stride %d, want %d", rule, got, want)
		}
	}
}
