package cli

import (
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

// openRunner gives the runner a host on which its engine works, for the caller to close.
func openRunner(cmd *cobra.Command, r *lab.Runner) (err error) {
	if r.Host, err = newHost(cmd); err != nil {
		return err
	}
	if _, err = r.Host.Require(r.Engine); err != nil {
		r.Host.Close()
	}
	return err
}
