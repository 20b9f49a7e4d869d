package discover

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/life"
)

// wholeEndurance is the real trial, which most tests cut short.
var wholeEndurance = Endurance

func init() { Endurance = Trial{128, 200} }

func runner(t testing.TB, engine string, batch int) *lab.Runner {
	host := machine.NewHost(machine.Options{})
	t.Cleanup(host.Close)
	return &lab.Runner{Host: host, Engine: engine, Batch: batch}
}

func finish(t testing.TB, r *lab.Runner, s *Search) *Search {
	t.Helper()
	if err := s.Run(t.Context(), r, func(float64) error { return nil }); err != nil {
		t.Fatal(err)
	}
	return s
}

func written(s *Search) string {
	var text bytes.Buffer
	_ = s.write(&text) // a buffer takes everything
	return text.String()
}

func reread(t *testing.T, text string) *Search {
	t.Helper()
	s, err := Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// twoStrands is cheap, since rules of four neighbors compile quickly.
var twoStrands = Plan{Tries: StrandTries + 80, Seed: 3, Neighborhood: life.VonNeumann()}

var unbroken struct {
	sync.Once
	*Search
}

func unbrokenSearch(t *testing.T) *Search {
	unbroken.Do(func() {
		unbroken.Search = finish(t, runner(t, "cpu", 32), &Search{Plan: twoStrands, Shard: sweep.Whole()})
	})
	return unbroken.Search
}

func TestMergedShardsAreTheWholeSearch(t *testing.T) {
	var paths []string
	for _, number := range []uint64{3, 2, 1} {
		paths = append(paths, filepath.Join(t.TempDir(), fmt.Sprint(number, ".csv")))
		s := finish(t, runner(t, "cpu", 7), &Search{Plan: twoStrands, Shard: sweep.Shard{Number: number, Count: 3}})
		if found := len(s.Finds) > 0; found != (number < 3) {
			t.Errorf("shard %d has %d finds", number, len(s.Finds))
		}
		if err := s.Save(paths[len(paths)-1], nil); err != nil {
			t.Fatal(err)
		}
	}
	merged, err := Merge(paths)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(written(unbrokenSearch(t)), written(merged)); diff != "" {
		t.Error(diff)
	}
}

func TestAnInterruptedSearchKeepsItsFindsAndEndsTheSame(t *testing.T) {
	stop := errors.New("stop")
	s, r := &Search{Plan: twoStrands, Shard: sweep.Whole()}, runner(t, "cpu", 100) // two strands abreast
	inStrand := func(float64) bool { return len(s.Finds) > 2 }
	inRounding := func(done float64) bool { return done > 0.25 }
	for _, stops := range []func(float64) bool{inStrand, inRounding} {
		err := s.Run(t.Context(), r, func(done float64) error {
			if stops(done) {
				return stop
			}
			return nil
		})
		if s = reread(t, written(s)); !errors.Is(err, stop) || s.Finished || len(s.Finds) <= 2 {
			t.Fatalf("%v, with %d finds; finished: %t", err, len(s.Finds), s.Finished)
		}
	}
	if diff := cmp.Diff(written(unbrokenSearch(t)), written(finish(t, r, s))); diff != "" {
		t.Error(diff)
	}
}

func TestFindsAreDifferentAndShowWhatTheirRowsSay(t *testing.T) {
	s := unbrokenSearch(t)
	traits, err := Measure(t.Context(), runner(t, "cpu", 0), Proof, Worlds(s.Finds))
	if err != nil || len(traits) < 10 {
		t.Fatalf("%d finds: %v", len(traits), err)
	}
	for i, f := range s.Finds {
		if traits[i] != f.Traits || traits[i].Kind() != f.Kind {
			t.Errorf("%s is listed as %s with %v, and has %v", f.Rule, f.Kind, f.Traits, traits[i])
		}
		if slices.Index(Worlds(s.Finds), f.World) != i {
			t.Errorf("%s is there twice", f.Rule)
		}
	}
}

func TestRoundingDropsOnlyTheDigitsThatDoNotMatter(t *testing.T) {
	// No cell of this world has eight neighbors for long, and births at 0.6 would leave little frozen.
	s, r := &Search{Plan: Plan{Seed: 1}, Shard: sweep.Whole()}, runner(t, "cpu", 0)
	w := World{Rule: life.MustRule("B3=0.56,8=0.03/S23,4=0.75,8=0.04"), Seed: s.auditionSeed()}
	traits, err := Measure(t.Context(), r, audition, []World{w})
	if w.Seed = s.Seed; err != nil {
		t.Fatal(err)
	}
	hopeful := Find{World: w, Kind: measure.IslandsInChaos, Niche: nicheOf(traits[0]), Score: traits[0].Patchiness}
	if err := s.prove(t.Context(), r, []Find{hopeful}); err != nil || len(s.Finds) != 1 {
		t.Fatalf("%d finds: %v", len(s.Finds), err)
	}
	got := finish(t, r, s).Finds[0].Rule
	if got.Chance(false, 8) != (life.Prob{}) || got.Chance(true, 8) != (life.Prob{}) || got.Deterministic() {
		t.Errorf("it became %s", got)
	}
}

func TestASearchNearARuleStaysNear(t *testing.T) {
	home := life.MustRule("B3=0.583/S23,4=0.75")
	s := finish(t, runner(t, "cpu", 0), &Search{Plan: Plan{Tries: 320, Seed: 1, Near: &home}, Shard: sweep.Whole()})
	if len(s.Finds) == 0 {
		t.Fatal("nothing was found")
	}
	for _, f := range s.Finds {
		if changes := Changes(home, f.Rule); len(changes) > 4 {
			t.Errorf("%s differs in %v", f.Rule, changes)
		}
	}
}

func TestMutantsStrayAsFarAsAsked(t *testing.T) {
	dice, parent := NewDice(1, 0), life.MustRule("B2=0.5/S1,3=0.25V")
	farthest := 0
	for range 200 {
		timid := dice.Mutant(parent, 1)
		changes := Changes(parent, timid)
		if len(changes) != 1 || max(distance(parent, timid, changes[0]), 1) != 1 {
			t.Fatalf("a timid mutant is %s", timid)
		}
		bold := dice.Mutant(parent, MostStray)
		for _, entry := range Changes(parent, bold) {
			farthest = max(farthest, distance(parent, bold, entry))
		}
	}
	if farthest < 90 {
		t.Errorf("bold mutants move a chance by at most %d%%", farthest)
	}
}

func distance(a, b life.Rule, entry life.Entry) int {
	d := percentOf(a.Prob(entry)) - percentOf(b.Prob(entry))
	return max(d, -d)
}
