package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab"
)

func addRunnerFlags(cmd *cobra.Command) *lab.Runner {
	r := &lab.Runner{Engine: machine.Auto}
	cmd.Flags().Func("engine", "the `ENGINE`: "+strings.Join(machine.Names(), ", ")+" (default auto)", into(&r.Engine, machine.ParseName))
	cmd.Flags().Func("batch", "the most worlds `N` to step together (default what suits the engine)", into(&r.Batch, lab.ParseBatch))
	addDeviceFlag(cmd)
	return r
}

// openRunner gives the runner a host, for the caller to close, and names its engine.
func openRunner(cmd *cobra.Command, r *lab.Runner) (err error) {
	if r.Host, err = newHost(cmd); err != nil {
		return err
	}
	info, err := r.Host.Require(r.Engine)
	if err != nil {
		r.Host.Close()
		return err
	}
	text := fmt.Sprintf("engine %s (%s)", info.Name, info.Device)
	if info.Note != "" {
		text += ": " + info.Note
	}
	note(cmd, text)
	return nil
}
