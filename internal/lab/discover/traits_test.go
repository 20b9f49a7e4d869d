package discover

import (
	"slices"
	"testing"

	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/life"
)

func TestKindsOfKnownRules(t *testing.T) {
	for text, want := range map[string]measure.Regime{
		"B3=0.58/S23,4=0.75":     measure.IslandsInChaos,
		"B3/S23,0145678=0.75":    measure.Labyrinth,
		"B4678/S35678":           measure.Domains,
		"B0178/S0147,2=0.1":      measure.Lattice,
		"B01,34=0.03,7=0.97/S01": measure.Movers,
		"B3=0.7/S23,0145678=0.3": measure.Unknown,
		"B/S":                    measure.Unknown,
	} {
		traits, err := Measure(t.Context(), runner(t, "cpu", 0), Proof, []World{{Rule: life.MustRule(text)}})
		if err != nil || traits[0].Kind() != want {
			t.Errorf("%s is not %q: %+v, %v", text, want, traits, err)
		}
	}
}

func TestOnlyAColonyThatStopsAndStirsScores(t *testing.T) {
	for text, want := range map[string]measure.Regime{
		"B4567/S012346": measure.Colony, "B2/S": measure.Unknown,
		"B3/S012345678": measure.Unknown, "B/S23": measure.Unknown,
	} {
		traits, err := Measure(t.Context(), runner(t, "cpu", 0), Proof, []World{{life.MustRule(text), 1, PatchSide}})
		if err != nil || traits[0].Kind() != want {
			t.Errorf("%s is not %q: %+v, %v", text, want, traits, err)
		}
	}
}

func TestCellsThatIgnoreEachOtherShowNoOrder(t *testing.T) {
	var worlds []World
	chances := []string{"0", "0.001", "0.02", "0.5", "0.98", "0.999", "1"}
	for i := range len(chances) * len(chances) {
		r := life.MustRule("B012345678=" + chances[i/len(chances)] + "/S012345678=" + chances[i%len(chances)])
		worlds = append(worlds, World{Rule: r}, World{Rule: r, Patch: PatchSide})
	}
	traits, err := Measure(t.Context(), runner(t, "cpu", 0), audition, worlds)
	if err != nil {
		t.Fatal(err)
	}
	for i, w := range worlds {
		if traits[i].Score(measure.Unknown) > measure.One/2 {
			t.Errorf("%s with patch %d comes near %s: %+v", w.Rule, w.Patch, traits[i].Leaning(), traits[i])
		}
	}
}

func TestEveryEngineGivesTheSameTraits(t *testing.T) {
	worlds := []World{{Rule: life.MustRule("B3=0.58/S23,4=0.75")}, {life.MustRule("B4567/S01234,6=0.9"), 1, PatchSide}}
	brief := Trial{Side: 128, Steps: 40}
	want, err := Measure(t.Context(), runner(t, "ref", 0), brief, worlds)
	if err != nil || want[0].Restless == 0 || want[1].Colony == 0 {
		t.Fatalf("%+v, %v", want, err)
	}
	for _, engine := range []string{"cpu", "gpu-compute"} {
		got, err := Measure(t.Context(), runner(t, engine, 0), brief, worlds)
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%s gives %+v, want %+v: %v", engine, got, want, err)
		}
	}
}

func TestTheMeanFieldForeseesCellsThatIgnoreEachOther(t *testing.T) {
	alone, _ := life.NewNeighborhood([8]int{})
	census := Census{Rules: 30, Seed: 1, Draw: Uniform, Neighborhood: alone}
	all, err := census.Take(t.Context(), runner(t, "cpu", 0), func(float64) {})
	if err != nil || len(all) != 30 {
		t.Fatalf("%d rules: %v", len(all), err)
	}
	for _, s := range all {
		if !s.Foreseen() || s.Ordered() {
			t.Errorf("%+v", s)
		}
	}
}

func TestAMazeRestsOnTheEntriesOfItsStripes(t *testing.T) {
	q := Inquiry{World: World{Rule: life.MustRule("B3/S23,0145678=0.75")}, Runs: 1, By: life.MustProb("0.2")}
	e, err := q.Answer(t.Context(), runner(t, "cpu", 0), func(float64) {})
	if err != nil || e.Kind != measure.Labyrinth {
		t.Fatalf("%+v, %v", e, err)
	}
	for _, moved := range e.Interventions {
		inStripes := moved.Entry == life.Survival(2) || moved.Entry == life.Birth(6)
		unused := moved.Entry.Count() == 0 || moved.Entry.Count() == 8
		if left := moved.Score.Value / e.Score.Value; inStripes && left > 0.5 || unused && left < 0.9 {
			t.Errorf("%s leaves %.2f of the order", moved.Rule, left)
		}
	}
	if inStripes := e.Frozen[life.Survival(2)] + e.Frozen[life.Birth(6)]; inStripes < uint64(Proof.Side*Proof.Side) {
		t.Errorf("the frozen cells are %v", e.Frozen)
	}
}
