//go:build cgo

package machine

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/life"
)

var small = life.Shape{Width: 40, Height: 30}

func newHost(t *testing.T) *Host {
	h := NewHost(Options{})
	t.Cleanup(h.Close)
	return h
}

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "ledgers")
	if err != nil {
		panic(err)
	}
	cacheFolder = func() (string, error) { return folder, nil }
	m.Run()
	_ = os.RemoveAll(folder)
}

func TestEveryNameOpensAnEngineThatAgreesWithTheReference(t *testing.T) {
	h, state := newHost(t), engine.Plain(life.MustRule("B3=0.5/S23,4=0.75"), 2)
	for _, name := range Names() {
		e, err := h.Open(name, small, state)
		if err != nil {
			t.Fatal(err)
		}
		ref, _ := h.Open(engine.Ref, small, state)
		if _, err := agree(ref, e, true); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if info := e.Info(); info.Device == "" || info.Name == Auto || info.Name == GPU || name != Auto && !strings.HasPrefix(info.Name, name) {
			t.Errorf("%s opened %+v", name, info)
		}
		e.Close()
	}
}

func TestAutoTakesOnlyARealGPUThatPassesItsChecks(t *testing.T) {
	if info := newFake(t, func(f *fake) { f.id.Software = true }).Describe(Auto); info.Name != engine.CPU || !strings.Contains(info.Note, "software") {
		t.Errorf("with a software renderer: %+v", info)
	}
	h := newFake(t, func(*fake) {})
	if info := h.Describe(Auto); info.Name != engine.GPUCompute || info.Note != "" {
		t.Errorf("with a GPU: %+v", info)
	}
	if info := h.opened(Auto, life.Shape{Width: 1 << 24, Height: 1}); info.Name != engine.CPU || info.Note == "" {
		t.Fatalf("with rows too long for the GPU: %+v", info)
	}
	h = newFake(t, func(f *fake) { f.wrong = f.Paths(smallJob) })
	if info := h.opened(Auto, small); info.Name != engine.CPU || !strings.Contains(info.Note, "cells differ") {
		t.Errorf("with a faulty driver: %+v", info)
	}
}

func TestTwoRulesDoNotAgree(t *testing.T) {
	h := newHost(t)
	right, _ := h.Open(engine.CPU, small, engine.Plain(life.Conway(), 0))
	wrong, _ := h.Open(engine.CPU, small, engine.Plain(life.MustRule("B36/S23"), 0))
	if _, err := agree(right, wrong, false); err == nil {
		t.Error("HighLife passed for Life")
	}
}

// Ctrl-C closes the device, perhaps in the midst of a check.
func TestACheckThatIsCutShortBlamesNoDriver(t *testing.T) {
	for _, cause := range []error{engine.ErrClosed, engine.ErrLost, ErrTooLarge} {
		t.Run(cause.Error(), func(t *testing.T) {
			h := newFake(t, func(f *fake) { f.stopped = cause })
			h.Tune(GPU, smallJob).Finish(t.Context())
			_, err := h.Open(GPU, small, conway)
			for _, err := range []error{err, h.SelfCheck(t.Context())} {
				if !errors.Is(err, cause) || strings.Contains(err.Error(), "driver") {
					t.Errorf("got %v", err)
				}
			}
			h.gpu.stopped = nil
			if got := h.opened(GPU, small).Kernel; got != "single" || len(h.notes) > 0 {
				t.Errorf("afterwards took %s, with the notes %q", got, h.notes)
			}
		})
	}
}

func TestANamedEngineNeverFallsBack(t *testing.T) {
	h := newFake(t, func(f *fake) { f.id.Compute = false })
	if _, err := h.Open(engine.GPUCompute, small, engine.Plain(life.Rule{}, 0)); err == nil || !strings.Contains(err.Error(), "gpu-fragment") {
		t.Errorf("compute shaders on OpenGL 4.1: %v", err)
	}
	if _, err := h.Open("cuda", small, engine.Plain(life.Rule{}, 0)); err == nil || !strings.Contains(err.Error(), "gpu-compute") {
		t.Errorf("an unknown name: %v", err)
	}
	h = newFake(t, func(f *fake) { f.wrong = []opengl.Path{opengl.Fragment} })
	if _, err := h.Open(engine.GPUFragment, small, conway); err == nil || !strings.Contains(err.Error(), "fails its check") {
		t.Errorf("a wrong kernel: %v", err)
	}
}

func TestEveryEngineRefusesAWorldThatCannotFit(t *testing.T) {
	h := newHost(t)
	for _, name := range Names() {
		_, err := h.Open(name, life.Shape{Width: 1 << 21, Height: 1 << 26}, engine.Plain(life.Rule{}, 0))
		if !errors.Is(err, ErrTooLarge) || !strings.Contains(err.Error(), "iB of") || !strings.Contains(err.Error(), "available") {
			t.Errorf("%s: %v", name, err)
		}
	}
}
