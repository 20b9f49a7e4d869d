package cli

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/ui"
)

// addWindow makes the root command open the window.
func addWindow(root *cobra.Command) {
	root.Example = `  lifeplus                              open the window
  lifeplus --rule mazes --size 2048
  lifeplus gun.rle --speed 10`
	world := addWorldFlags(root)
	world.options.Ages = new(true)
	var o ui.Options
	root.Flags().Func("speed", "`N` steps a second, or max (default 30)", intoNew(&o.Speed, ui.ParseSpeed))
	root.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if o.Start, err = world.start(cmd, args); err != nil {
			return err
		}
		if len(args) > 0 && args[0] != "-" {
			path, err := filepath.Abs(args[0])
			if err != nil {
				return err
			}
			o.Source = []string{path}
		}
		o.Engine = world.engine
		return ui.Run(cmd.Context(), o)
	}
}
