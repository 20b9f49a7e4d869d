package sim_test

import (
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/engine/opengl/standin"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/sim"
)

func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sameCells(a, b life.Patch) bool {
	a, b = planes.Clone(a), planes.Clone(b)
	return slices.Equal(a.Cells.Bits, b.Cells.Bits) && slices.Equal(a.States, b.States)
}

func TestMembersAreWorlds(t *testing.T) {
	const count, height, seed = 9, 12, math.MaxUint64 - 3
	values := strings.Fields("0.1 0.2 0.2 0.5 0 1 0.75 0.9 0.3")
	for name, options := range map[string][]sim.Option{
		"a crowd":     {sim.Rule("B3=a/S23,0145678=1-a"), sim.Engine("cpu"), sim.Patch(20, 8)},
		"states":      {sim.Rule("B2=a/S345/C4=0.8"), sim.Engine("cpu"), sim.Edge("mirror"), sim.Generation(5)},
		"a landscape": {sim.Rule("B3=a/S23,4=b"), sim.Engine("cpu"), sim.Knobs(sim.Knob{Name: "b", Kind: "across", Setting: "0:1"})},
		"a pattern":   {sim.Rule("B3/S23,4=a"), sim.Engine("cpu"), sim.Pattern("acorn")},
		"the GPU":     {sim.Rule("B3=a/S23,0145678=1-a"), sim.Engine("gpu-compute")},
	} {
		t.Run(name, func(t *testing.T) {
			ctx, options := t.Context(), append(options, sim.Size(45, height))
			e := sure(sim.OpenEnsemble(ctx, count, append(options, sim.Seed(seed), sim.EachKnob(sim.Each{Name: "a", Values: values}))...))
			defer e.Close()
			frames := sure(e.Record(ctx, 7, 3))
			later := []sim.Knob{{Name: "a", Setting: "0.6"}}
			if err := e.SetKnobs(later); err != nil {
				t.Fatal(err)
			}
			series, populations := sure(e.Series(ctx, 81, 20, "all", "motion")), sure(e.Populations())
			for i := range count {
				own := []sim.Option{sim.Seed(seed + uint64(i)), sim.Knobs(sim.Knob{Name: "a", Setting: values[i]}), sim.Engine("cpu")}
				w := sure(sim.Open(ctx, slices.Concat(options, own)...))
				want := sure(w.Record(ctx, 7, 3))
				if !slices.EqualFunc(frames, want, func(stack, one life.Patch) bool {
					return sameCells(planes.Rows(stack, i*height, (i+1)*height), one)
				}) || len(want) != 2 || w.SetKnobs(later...) != nil {
					t.Fatalf("member %d has another record", i)
				}
				if diff := cmp.Diff(sure(w.Series(ctx, 81, 20, "all", "motion")), memberOf(series, i, count), cmpopts.EquateNaNs()); diff != "" {
					t.Errorf("member %d: %s", i, diff)
				}
				if got := sure(w.Population()); got != populations[i] || w.Generation() != e.Generation() {
					t.Errorf("member %d has %d cells, want %d", i, populations[i], got)
				}
				w.Close()
			}
		})
	}
}

func memberOf(all sim.Series, member, count int) sim.Series {
	one := sim.Series{Names: all.Names, Columns: make([][]float64, len(all.Names))}
	for row := member; row < len(all.Regimes); row += count {
		one.Regimes = append(one.Regimes, all.Regimes[row])
		for c, column := range all.Columns {
			one.Columns[c] = append(one.Columns[c], column[row])
		}
	}
	return one
}

func TestARecordOfAGrowingWorldHasOneSize(t *testing.T) {
	w := sure(sim.Open(t.Context(), sim.Pattern("glider"), sim.Engine("cpu")))
	defer w.Close()
	first := w.Shape().Width
	frames := sure(w.Record(t.Context(), 4000, 400))
	for i, frame := range frames {
		moved := planes.LiveBounds(frame.Cells).Min.Sub(planes.LiveBounds(frames[0].Cells).Min)
		if frame.Cells.Width != w.Shape().Width || first == w.Shape().Width || moved != image.Pt(-100*i, -100*i) {
			t.Fatalf("frame %d is %d wide, and its glider has moved by %v", i, frame.Cells.Width, moved)
		}
	}
}

func TestWhatCannotFitIsRefusedBeforeTheFirstStep(t *testing.T) {
	ctx := t.Context()
	w, e := sure(sim.Open(ctx, sim.Engine("cpu"))), sure(sim.OpenEnsemble(ctx, 9, sim.Size(8, 8), sim.Engine("cpu")))
	defer w.Close()
	defer e.Close()
	var errs [5]error
	_, errs[0] = w.Record(ctx, 1<<40, 1)
	_, errs[1] = w.Series(ctx, 1<<50, 1)
	_, errs[2] = e.Record(ctx, 1<<55, 1)
	_, errs[3] = e.Series(ctx, 1<<55, 2)
	_, errs[4] = sim.OpenEnsemble(ctx, math.MaxInt, sim.Size(8, 8))
	for i, err := range errs {
		if !errors.Is(err, sim.ErrTooLarge) || w.Generation()+e.Generation() > 0 {
			t.Errorf("call %d: %v", i, err)
		}
	}
}

// The test runs itself again on a driver that loses all memory when a file appears.
func TestChangedWorldsOutliveTheirGPU(t *testing.T) {
	signal, kind := os.Getenv("STANDIN_AT_FILE"), os.Getenv("LIFEPLUS_TEST_LOSES")
	if signal == "" {
		for _, kind := range []string{"few changes", "many changes", "ensemble"} {
			cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run", t.Name())
			settings := []string{"STANDIN_LOSS=reset", "STANDIN_AT_FILE=" + t.TempDir() + "/lose", "LIFEPLUS_TEST_LOSES=" + kind, "DISPLAY="}
			cmd.Env = append(os.Environ(), standin.Env(t, settings...)...)
			if output, err := cmd.CombinedOutput(); err != nil {
				t.Errorf("%s: %v\n%s", kind, err, output)
			}
		}
		return
	}
	var notes []string
	story := func(engine string, lose func() error) life.Patch {
		ctx, hear := t.Context(), sim.Notes(func(text string) { notes = append(notes, text) })
		options := []sim.Option{sim.Size(512, 256), sim.Seed(1), sim.Rule("B3/S23,4=a"), sim.Knobs(sim.Knob{Name: "a", Setting: "0"}), sim.Engine(engine), hear}
		turn := sim.Knob{Name: "a", Setting: "1"}
		if kind == "ensemble" {
			e := sure(sim.OpenEnsemble(ctx, 3, options...))
			err := errors.Join(e.Step(ctx, 3), e.SetKnobs([]sim.Knob{turn}), e.Step(ctx, 4), lose())
			return sure(e.Record(ctx, 2, sure(uint64(2), err)))[0]
		}
		w := sure(sim.Open(ctx, options...))
		block := w.Shape().NewPatch(512, 224)
		err := errors.Join(w.Step(ctx, 3), w.SetKnobs(turn))
		for i := range map[string]int{"few changes": 3, "many changes": 300}[kind] {
			block.Cells.Set(i%64, i%31, i%3 > 0)
			err = errors.Join(err, w.Write(block, image.Pt(0, i%32)), w.Step(ctx, uint64(2/(i+1))))
		}
		err = errors.Join(err, w.Step(ctx, 4), lose())
		return sure(w.Record(ctx, 2, sure(uint64(2), err)))[0]
	}
	want := story("cpu", func() error { return nil })
	got := story("gpu-fragment", func() error { return os.WriteFile(signal, nil, 0o600) })
	if told := fmt.Sprint(notes); !sameCells(got, want) || !strings.Contains(told, "rebuilding") ||
		strings.Contains(told, "from generation 0") != (kind == "few changes") {
		t.Errorf("the cells are the same: %t; notes: %s", sameCells(got, want), told)
	}
}
