package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
)

func optionalFile(cmd *cobra.Command, args []string) error {
	if len(args) > 0 && cmd.HasSubCommands() && !strings.ContainsAny(args[0], `-./\`) {
		if _, err := os.Stat(args[0]); err != nil {
			see := cmd.CommandPath() + " --help"
			if args[0] == "version" {
				see = "lifeplus --version"
			}
			return badInput(fmt.Errorf("%q is neither a command nor a file (see '%s')", args[0], see))
		}
	}
	if len(args) > 1 {
		return badInput(fmt.Errorf("unexpected argument %q: give at most one file (see '%s --help')", args[1], cmd.CommandPath()))
	}
	return nil
}

func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return badInput(fmt.Errorf("unexpected argument %q (see '%s --help')", args[0], cmd.CommandPath()))
	}
	return nil
}
