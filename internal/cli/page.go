package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/gallery"
	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
)

func newPage() *cobra.Command {
	var path string
	cmd := &cobra.Command{
		Use:   "page",
		Short: "Write the gallery as one web page",
		Long: `Write the whole gallery as one web page, for someone who has installed nothing.
It runs in a browser, with no server and no network.`,
		Example: `  lifeplus page                                          writes lifeplus.html
  lifeplus run --rule mazes --steps 0 --out maze.html    one world of your own`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !save.IsPage(path) {
				return badInput(fmt.Errorf("a page's name must end in .html, and %q does not", path))
			}
			if err := atomicfile.Check(path); err != nil {
				return badInput(err)
			}
			write := func(w io.Writer) error { return gallery.WritePage(cmd.Context(), w, gallery.All(), "melting") }
			if err := atomicfile.Write(path, write); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Open it in a browser.\n", path)
			return nil
		},
	}
	cmd.Flags().StringVarP(&path, "out", "o", "lifeplus.html", "the `FILE` to write")
	return cmd
}
