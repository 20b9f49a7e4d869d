package machine

import (
	"errors"
	"fmt"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/life"
)

// SelfCheck steps small worlds on the GPU and on the CPU, and returns an error
// if the GPU is missing or its driver gets them wrong.
func (h *Host) SelfCheck() error {
	info := h.Describe(GPU)
	if info.Err != nil {
		return info.Err
	}
	// A narrow and a wide world take different kernels.
	for _, c := range []struct {
		shape life.Shape
		rule  string
	}{
		{life.Shape{Width: 100, Height: 40, Ages: true}, "B3=0.7/S23,0145678=0.3"},
		{life.Shape{Width: 1152, Height: 12}, "B3/S23"},
	} {
		if err := h.checkWorld(info.Name, c.shape, life.State{Rule: life.MustRule(c.rule), Seed: 1}); err != nil {
			return fmt.Errorf("%s fails the self-check (a newer driver may help): %w", info.Device, err)
		}
	}
	return nil
}

func (h *Host) checkWorld(name string, shape life.Shape, state life.State) error {
	suspect, err := h.gpu.open(name, shape, state, false)
	if err != nil {
		return err
	}
	defer suspect.Close()
	trusted, err := h.Open(engine.CPU, shape, state)
	if err != nil {
		return err
	}
	defer trusted.Close()
	return agree(trusted, suspect)
}

func agree(trusted, suspect engine.Engine) error {
	for _, e := range []engine.Engine{trusted, suspect} {
		if err := errors.Join(e.Fill(life.MustProb("0.4")), e.Step(16)); err != nil {
			return err
		}
	}
	d, err := world.Diff(trusted, suspect)
	if err == nil && d.Cells > 0 {
		err = fmt.Errorf("%d cells differ from the CPU's", d.Cells)
	}
	return err
}
