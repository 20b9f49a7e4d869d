package cli

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func eachCommand(cmd *cobra.Command, visit func(*cobra.Command)) {
	visit(cmd)
	for _, below := range cmd.Commands() {
		eachCommand(below, visit)
	}
}

func TestEveryCommandHasAnExample(t *testing.T) {
	eachCommand(newRoot(), func(cmd *cobra.Command) {
		if !strings.Contains(cmd.Example, cmd.CommandPath()) {
			t.Errorf("%s has none", cmd.CommandPath())
		}
	})
}

func TestFlagsTakeTheValuesThatTheShellOffers(t *testing.T) {
	offered := 0
	eachCommand(newRoot(), func(cmd *cobra.Command) {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			for _, value := range flagValues(cmd, flag.Name) {
				if offered++; flag.Value.Set(value) != nil {
					t.Errorf("%s refuses --%s %s", cmd.CommandPath(), flag.Name, value)
				}
			}
		})
	})
	if offered == 0 {
		t.Error("nothing is offered")
	}
}
