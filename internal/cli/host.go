package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/run"
)

func addDeviceFlag(cmd *cobra.Command) {
	cmd.Flags().String("device", "", "the `GPU`: its number or a part of its name, as doctor lists them (default the first)")
}

func deviceOf(cmd *cobra.Command) string { return strings.TrimSpace(cmd.Flag("device").Value.String()) }

// newHost returns the host of a command with a device flag, for the caller to close.
func newHost(cmd *cobra.Command) (*machine.Host, error) {
	host := machine.NewHost(machine.Options{Device: deviceOf(cmd), Note: func(text string) { note(cmd, text) }})
	if err := host.CheckDevice(); err != nil {
		host.Close()
		return nil, err
	}
	return host, nil
}

func newSetup(cmd *cobra.Command, host *machine.Host, engine string) run.Setup {
	return run.Setup{Host: host, Engine: engine, Note: func(text string) { note(cmd, text) }}
}
