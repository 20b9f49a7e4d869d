package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/run/start"
)

// rebuild brings a world that its GPU has lost back to a generation, from the
// run's last checkpoint or else from its start.
func (c *runCommand) rebuild(cmd *cobra.Command, host *machine.Host, s *start.Start, generation uint64) (engine.Engine, error) {
	if c.saved != nil {
		p, err := openPattern(cmd, c.path)
		if err != nil {
			return nil, err
		}
		if s, err = start.New(start.Options{}, p); err != nil {
			return nil, err
		}
	}
	if s.State.Generation > generation {
		return nil, fmt.Errorf("%s is no longer this run's checkpoint", c.path)
	}
	note(cmd, fmt.Sprintf("%v; rebuilding generation %d from generation %d", engine.ErrLost, generation, s.State.Generation))
	e, err := openWorld(cmd, host, c.engine, s)
	if err != nil {
		return nil, err
	}
	// The last step goes alone, since a row of the series may have to count its changes.
	steps := generation - s.State.Generation
	last := min(steps, 1)
	if err = run.Advance(cmd.Context(), e, steps-last, nil); err == nil {
		err = e.Step(last)
	}
	if err != nil {
		e.Close()
		return nil, err
	}
	return e, nil
}
