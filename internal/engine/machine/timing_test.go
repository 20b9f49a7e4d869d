//go:build cgo

package machine

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/enginetest"
	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

var smallJob = opengl.Job{Shape: small, Plan: knobs.Plain(life.Conway())}

func TestEachNameTakesItsFastestKernelOnceTheyAreTimed(t *testing.T) {
	h := newFake(t, func(*fake) {})
	e, err := h.Open(GPU, small, conway)
	if err != nil || e.Info().Kernel != "single" || h.Faster(GPU, e) {
		t.Fatalf("before any timing: %+v, %v", e, err)
	}
	h.Tune(GPU, smallJob).Finish(t.Context())
	for name, want := range map[string]string{GPU: "fragment", engine.GPUCompute: "deep"} {
		if got := h.opened(name, small).Kernel; got != want {
			t.Errorf("%s takes %s, want %s", name, got, want)
		}
	}
	if !h.Faster(GPU, e) || h.Faster(engine.GPUCompute, e) {
		t.Error("a compute world should move under the name gpu, and under that alone")
	}
	for _, other := range []opengl.Job{{Shape: life.Shape{Width: 400, Height: 300}, Plan: knobs.Plain(life.Conway())}, {Shape: small, Plan: knobs.Plain(life.MustRule("B3=0.5/S23"))}} {
		if h.Tune(GPU, other).Done() {
			t.Errorf("%+v shares those timings", other)
		}
	}
}

func TestAutoTakesTheCPUWhereThatIsFaster(t *testing.T) {
	h := newFake(t, func(*fake) {})
	h.options.now = func() time.Time { // each batch takes this much longer, on the CPU too
		h.gpu.now = h.gpu.now.Add(sampleTime / 2)
		return h.gpu.now
	}
	h.Tune(Auto, smallJob).Finish(t.Context())
	if info := h.opened(Auto, small); info.Name != engine.CPU || !strings.Contains(info.Note, "faster") {
		t.Errorf("got %+v of %v", info, h.Speeds(Auto, smallJob))
	}
}

func TestACoarseClockDoesNotCrownASlowKernel(t *testing.T) {
	const tick = 15625 * time.Microsecond
	for phase := range 8 {
		h := newFake(t, func(f *fake) {
			f.id.Version, f.now = fmt.Sprint(phase), f.now.Add(time.Duration(phase)*tick/8)
		})
		h.options.now = func() time.Time { return h.gpu.now.Truncate(tick) }
		h.Tune(GPU, smallJob).Finish(t.Context())
		if speeds := h.Speeds(GPU, smallJob); speeds[0].Kernel != "fragment" || speeds[0].CellsPerSecond > 2000*float64(small.Cells()) {
			t.Errorf("in phase %d the speeds are %v", phase, speeds)
		}
	}
}

func TestFindingsLastForOneDriver(t *testing.T) {
	newFake(t, func(*fake) {}).Tune(GPU, smallJob).Finish(t.Context())
	h := newFake(t, func(*fake) {})
	if got := h.opened(GPU, small).Kernel; got != "fragment" || len(h.gpu.opened) != 1 || !h.Tune(GPU, smallJob).Done() {
		t.Errorf("the next run takes %s, and opens %v", got, h.gpu.opened)
	}
	if updated := newFake(t, func(f *fake) { f.id.Version = "4.3 two" }); updated.Tune(GPU, smallJob).Done() {
		t.Error("a new driver is not timed")
	}
}

func TestADamagedOrUnwritableCacheIsNoError(t *testing.T) {
	g, _ := newFake(t, func(*fake) {}).Host.gpu()
	path, subject := g.ledger.path, strconv.Quote(g.ledger.kept.For)
	for _, damage := range []func() error{
		func() error { return os.WriteFile(path, []byte(`{"for": `), 0o600) },
		func() error {
			return os.WriteFile(path, []byte(`{"for": `+subject+`, "passed": null, "timings": {"x": null}}`), 0o600)
		},
		func() error {
			timings := `{"` + kindOf(smallJob) + `": {"warp": {"cells_per_second": 1e300, "trials": 9}, "single": {"cells_per_second": -1, "trials": 9}}}`
			return os.WriteFile(path, []byte(`{"for": `+subject+`, "timings": `+timings+`}`), 0o600)
		},
		func() error { return os.Mkdir(path, 0o700) },
	} {
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.RemoveAll(path), damage()); err != nil {
			t.Fatal(err)
		}
		h := newFake(t, func(*fake) {})
		h.Tune(GPU, smallJob).Finish(t.Context())
		if got := h.opened(GPU, small).Kernel; got != "fragment" || len(h.notes) > 0 {
			t.Errorf("took %s, with the notes %q", got, h.notes)
		}
	}
}

func TestAWrongKernelIsPassedOverWithOneNote(t *testing.T) {
	h := newFake(t, func(f *fake) { f.wrong = []opengl.Path{opengl.Single, opengl.Fragment} })
	h.Tune(GPU, smallJob).Finish(t.Context())
	for range 2 {
		if got := h.opened(GPU, small).Kernel; got != "deep" {
			t.Errorf("took %s", got)
		}
	}
	if len(h.notes) != 2 || !strings.Contains(h.notes[0], "the single kernel fails its check") {
		t.Errorf("the notes are %q", h.notes)
	}
	err := h.SelfCheck(t.Context())
	for kernel, wrong := range map[string]bool{"single": true, "deep": false, "fragment": true, "batch": true} {
		if strings.Contains(fmt.Sprint(err), "the "+kernel+" kernel") != wrong {
			t.Errorf("of %s the self-check says: %v", kernel, err)
		}
	}
}

func TestEachKindOfWorldIsCheckedBeforeItsFirstUse(t *testing.T) {
	h := newFake(t, func(*fake) {})
	colors, ages := small, small
	colors.TwoColors, ages.Ages = true, true
	for _, job := range []opengl.Job{
		{Shape: small, Plan: knobs.Plain(life.MustRule("B/S"))}, // which vouches for no other rule
		smallJob,
		{Shape: small, Plan: knobs.Plain(life.MustRule("B3=0.7/S23"))},
		{Shape: small, Plan: knobs.Plain(life.MustRule("B2/S34H"))},
		{Shape: colors, Plan: knobs.Plain(life.Conway())},
		{Shape: ages, Plan: knobs.Plain(life.Conway())},
	} {
		for _, checked := range []bool{true, false} {
			h.gpu.opened = nil
			e, err := h.Open(GPU, job.Shape, engine.State{Plan: job.Plan})
			if err != nil || len(h.gpu.opened) > 1 != checked {
				t.Fatalf("%+v opened %v, with the error %v", job, h.gpu.opened, err)
			}
			e.Close()
		}
	}
}

func TestAWrongBatchKernelIsPassedOver(t *testing.T) {
	h := newFake(t, func(*fake) {})
	enginetest.Batches(t, func(shape life.Shape, worlds []batch.World) (batch.Batch, error) {
		if shape.Cells() < 1000 { // too few cells for a check to tell
			return openCPUBatch(shape, worlds)
		}
		return h.OpenBatch(GPU, shape, worlds)
	})
	if !slices.ContainsFunc(h.notes, func(note string) bool { return strings.Contains(note, "the batch kernel fails") }) {
		t.Errorf("the notes are %q", h.notes)
	}
}
