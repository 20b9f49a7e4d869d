//go:build cgo

package machine

import (
	"errors"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/life"
)

var small = life.Shape{Width: 40, Height: 30}

func newHost(t *testing.T) *Host {
	h := NewHost(Options{})
	t.Cleanup(h.Close)
	return h
}

func TestEveryNameOpensAnEngineThatAgreesWithTheReference(t *testing.T) {
	h, state := newHost(t), life.State{Rule: life.MustRule("B3=0.5/S23,4=0.75"), Seed: 2}
	for _, name := range Names() {
		e, err := h.Open(name, small, state)
		if err != nil {
			t.Fatal(err)
		}
		ref, _ := h.Open(engine.Ref, small, state)
		if err := agree(ref, e); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if info := e.Info(); info.Device == "" || info.Name == Auto || info.Name == GPU || name != Auto && !strings.HasPrefix(info.Name, name) {
			t.Errorf("%s opened %+v", name, info)
		}
		e.Close()
	}
}

func TestAutoTakesOnlyARealGPUThatPassesTheSelfCheck(t *testing.T) {
	h := newHost(t)
	g, err := h.device()
	if err != nil {
		t.Fatal(err)
	}
	g.Software = true
	if info := h.Describe(Auto); info.Name != engine.CPU || !strings.Contains(info.Note, "software") {
		t.Errorf("with a software renderer: %+v", info)
	}
	g.Software = false
	if info := h.Describe(Auto); info.Name != engine.GPUCompute || info.Note != "" {
		t.Errorf("with a GPU: %+v", info)
	}
	e, err := h.Open(Auto, life.Shape{Width: 1 << 24, Height: 1}, life.State{})
	if err != nil || e.Info().Name != engine.CPU || e.Info().Note == "" {
		t.Fatalf("with rows too long for the GPU: %+v, %v", e, err)
	}
	e.Close()
	h.trusted = func() error { return errors.New("wrong cells") }
	if info := h.Describe(Auto); info.Name != engine.CPU || info.Note != "wrong cells" {
		t.Errorf("with a faulty driver: %+v", info)
	}
}

func TestSelfCheckNoticesAWrongEngine(t *testing.T) {
	h := newHost(t)
	right, _ := h.Open(engine.CPU, small, life.State{Rule: life.Conway()})
	wrong, _ := h.Open(engine.CPU, small, life.State{Rule: life.MustRule("B36/S23")})
	if agree(right, wrong) == nil {
		t.Error("HighLife passed for Life")
	}
}

func TestANamedEngineNeverFallsBack(t *testing.T) {
	h := newHost(t)
	g, err := h.device()
	if err != nil {
		t.Fatal(err)
	}
	g.Compute = false
	if _, err := h.Open(engine.GPUCompute, small, life.State{}); err == nil || !strings.Contains(err.Error(), "gpu-fragment") {
		t.Errorf("compute shaders on OpenGL 4.1: %v", err)
	}
	if _, err := h.Open("cuda", small, life.State{}); err == nil || !strings.Contains(err.Error(), "gpu-compute") {
		t.Errorf("an unknown name: %v", err)
	}
}

func TestEveryEngineRefusesAWorldThatCannotFit(t *testing.T) {
	h := newHost(t)
	for _, name := range Names() {
		_, err := h.Open(name, life.Shape{Width: 1 << 21, Height: 1 << 26}, life.State{})
		if !errors.Is(err, ErrTooLarge) || !strings.Contains(err.Error(), "TiB") || !strings.Contains(err.Error(), "available") {
			t.Errorf("%s: %v", name, err)
		}
	}
}
