package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/run"
)

// rebuild brings a world that its GPU has lost back to a generation, from the
// run's last checkpoint or else from its start.
func (c *runCommand) rebuild(cmd *cobra.Command, host *machine.Host, generation uint64) (engine.Engine, error) {
	s, err := c.keeper.Latest(cmd.Context())
	if err != nil {
		return nil, err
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
