package cli

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"
)

// note tells the user, on standard error, of something that they did not ask for or may not expect.
// A command that goes as asked has no notes.
func note(cmd *cobra.Command, text string) {
	if terminal := terminalOf(cmd.ErrOrStderr()); terminal != nil {
		fmt.Fprintf(terminal, "\r%*s\r", barLineWidth, "")
	}
	fmt.Fprintln(cmd.ErrOrStderr(), "lifeplus:", text)
}

// barLineWidth is the most that a progress bar and its words take.
const barLineWidth = 72

// printJSON prints a result on standard output.
func printJSON[T any](cmd *cobra.Command, result T) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(result)
}
