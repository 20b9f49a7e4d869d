package cli

import (
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/lifeplus/lifeplus/internal/lab/discover"
	"github.com/lifeplus/lifeplus/ui"
)

// addWindow makes the root command open the window.
func addWindow(root *cobra.Command) {
	root.Example = `  lifeplus                              the window, with the world that you left
  lifeplus --rule mazes --size 2048
  lifeplus gun.rle --speed 10`
	world := addWorldFlags(root)
	world.options.Ages = new(true)
	var o ui.Options
	root.Flags().Func("speed", "`N` steps a second, or max (default 30)", intoNew(&o.Speed, ui.ParseSpeed))
	addPaletteFlag(root, &o.Look)
	root.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if len(args) > 0 && discover.Named(args[0]) {
			if o.Finds, err = discover.Load(args[0]); err != nil {
				return badInput(err)
			}
			o.FindsPath, _ = filepath.Abs(args[0]) // it fails only without a working folder
			args = nil
		}
		if len(args) > 0 || describesWorld(cmd.Flags()) {
			if o.Start, err = world.start(cmd, args); err != nil {
				return err
			}
		}
		if o.Source, err = world.source(args); err != nil {
			return err
		}
		o.Engine, o.Device = world.engine, deviceOf(cmd)
		return ui.Run(cmd.Context(), o)
	}
}

func describesWorld(flags *pflag.FlagSet) (does bool) {
	others := []string{"speed", "palette", "engine", "device"}
	flags.Visit(func(f *pflag.Flag) { does = does || !slices.Contains(others, f.Name) })
	return does
}

// source returns the arguments that name the start's pattern from any folder.
func (w *worldFlags) source(args []string) (source []string, err error) {
	if w.invert {
		source = []string{"--invert"}
	}
	if w.dither {
		source = append(source, "--dither")
	}
	switch {
	case w.builtIn != nil:
		return append(source, "--pattern", w.builtIn.Name), nil
	case len(args) == 0 || args[0] == "-":
		return nil, nil
	}
	path, err := filepath.Abs(args[0])
	return append(source, path), err
}
