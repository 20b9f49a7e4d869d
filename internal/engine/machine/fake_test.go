//go:build cgo

package machine

import (
	"slices"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/life"
)

var conway = engine.Plain(life.Conway(), 0)

// fake is a GPU made of CPU engines, on a clock of its own.
type fake struct {
	id      opengl.Identity
	perStep map[opengl.Path]time.Duration
	wrong   []opengl.Path
	stopped error // what every step fails with
	opened  []opengl.Path
	now     time.Time
}

func (f *fake) identity() opengl.Identity { return f.id }
func (f *fake) Lost() bool                { return false }
func (f *fake) Close()                    {}

func (f *fake) Paths(opengl.Job) []opengl.Path {
	return []opengl.Path{opengl.Single, opengl.Deep, opengl.Fragment}
}

func (f *fake) CanBatch(life.Shape, []batch.World) bool { return true }

// NewBatch gets the first world's seed wrong.
func (f *fake) NewBatch(shape life.Shape, worlds []batch.World) (batch.Batch, error) {
	worlds = slices.Clone(worlds)
	worlds[0].State.Seed++
	return openCPUBatch(shape, worlds)
}

func (f *fake) open(shape life.Shape, state engine.State, o opengl.Options) (engine.Engine, error) {
	if shape.Width > 1<<20 {
		return nil, ErrTooLarge
	}
	f.opened = append(f.opened, o.Path)
	if slices.Contains(f.wrong, o.Path) {
		state.Seed++
	}
	e, err := openCPU("", shape, state)
	return fakeEngine{e, f, o.Path}, err
}

type fakeEngine struct {
	engine.Engine
	gpu  *fake
	path opengl.Path
}

func (e fakeEngine) Info() engine.Info {
	return engine.Info{Name: e.path.Engine(), Kernel: string(e.path)}
}

func (e fakeEngine) Step(steps uint64) error {
	if e.gpu.stopped != nil {
		return e.gpu.stopped
	}
	e.gpu.now = e.gpu.now.Add(time.Duration(steps) * e.gpu.perStep[e.path])
	return e.Engine.Step(steps)
}

type fakeHost struct {
	*Host
	t     *testing.T
	gpu   *fake
	notes []string
}

// newFake returns a host whose device has the test's name, and so its own ledger.
func newFake(t *testing.T, change func(*fake)) *fakeHost {
	gpu := &fake{id: opengl.Identity{Name: t.Name(), Version: "4.3 one", Compute: true}}
	gpu.perStep = map[opengl.Path]time.Duration{opengl.Single: 4 * time.Millisecond, opengl.Deep: 3 * time.Millisecond, opengl.Fragment: time.Millisecond}
	change(gpu)
	if len(gpu.wrong) > 0 {
		gpu.id.Version = "4.3 broken"
	}
	h := &fakeHost{t: t, gpu: gpu}
	h.Host = NewHost(Options{
		Note:       func(note string) { h.notes = append(h.notes, note) },
		openDevice: func(*opengl.Context, string) (device, error) { return gpu, nil },
		now:        func() time.Time { return gpu.now },
	})
	return h
}

func (h *fakeHost) opened(name string, shape life.Shape) engine.Info {
	h.t.Helper()
	e, err := h.Open(name, shape, conway)
	if err != nil {
		h.t.Fatal(err)
	}
	defer e.Close()
	return e.Info()
}
