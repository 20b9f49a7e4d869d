package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// note tells the user something on standard error.
func note(cmd *cobra.Command, text string) {
	if isTerminal(cmd.ErrOrStderr()) {
		fmt.Fprintf(cmd.ErrOrStderr(), "\r%*s\r", barLineWidth, "")
	}
	fmt.Fprintln(cmd.ErrOrStderr(), "lifeplus:", text)
}

// barLineWidth is the most that a progress bar and its words take.
const barLineWidth = 72

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// printJSON prints a result on standard output.
func printJSON[T any](cmd *cobra.Command, result T) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(result)
}
