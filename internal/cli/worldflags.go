package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/format/library"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

// worldFlags are the flags that describe a world and the engine that runs it.
type worldFlags struct {
	options start.Options
	builtIn *library.Entry
	invert  bool
	dither  bool
	engine  string
}

// addWorldFlags gives cmd the world flags and an optional FILE argument.
func addWorldFlags(cmd *cobra.Command) *worldFlags {
	w := &worldFlags{engine: machine.Auto}
	o, flags := &w.options, cmd.Flags()
	cmd.Args = optionalFile
	flags.SortFlags = false
	flags.Func("pattern", "start from the built-in pattern of this `NAME`, such as acorn, or from Catagolue's code for one",
		intoNew(&w.builtIn, library.Find))
	addInvertFlag(cmd, &w.invert)
	flags.BoolVar(&w.dither, "dither", false, "make a photograph's cells as dense as it is bright")
	flags.Func("size", "the world's size, `WxH`, or N for a square (default 1024x1024)", into(&o.Size, start.ParseSize))
	flags.Var(&ruleValue{&o.Rule}, "rule",
		"a `RULE` such as B3=0.5/S23,4=0.75 or B3=b/S23,4=(1-b^2), or a preset such as mazes (default B3/S23)")
	addKnobFlags(cmd, &o.Knobs, knobs.Kinds()...)
	flags.Func("birth", "a `LIST` of nine chances of birth, for 0 to 8 neighbors, in place of the rule's", intoNew(&o.Birth, start.ParseChances))
	flags.Func("survive", "a `LIST` of nine chances of survival, in place of the rule's", intoNew(&o.Survive, start.ParseChances))
	addEdgeFlag(cmd, o)
	flags.Func("seed", "the seed `N` of all randomness, 0 to 2^64-1 (default a fresh one)", intoNew(&o.Seed, parseCount))
	flags.Func("fill", "the `DENSITY` of the random start (default 0.5)", intoNew(&o.Fill, life.ParseProb))
	flags.Func("patch", "fill only `WxH` cells in the middle of an empty world", into(&o.Patch, start.ParseSize))
	flags.Func("colors", "the number `N` of colors, 1 or 2 (default 1)", into(&o.Colors, start.ParseColors))
	flags.Func("generation", "the generation `N` at the start (default 0)", intoNew(&o.Generation, parseCount))
	flags.Func("engine", "the `ENGINE`: "+strings.Join(machine.Names(), ", ")+" (default auto)", into(&w.engine, machine.ParseName))
	addDeviceFlag(cmd)
	return w
}

func addRuleFlag(cmd *cobra.Command, o *start.Options) {
	cmd.Flags().Func("rule", "a `RULE` such as B3=0.5/S23,4=0.75, or a preset such as mazes (default B3/S23)", intoNew(&o.Rule, ruletext.Parse))
}

func addInvertFlag(cmd *cobra.Command, invert *bool) {
	cmd.Flags().BoolVar(invert, "invert", false, "swap the file's live and empty cells, as for a dark-on-light picture")
}

func addEdgeFlag(cmd *cobra.Command, o *start.Options) {
	cmd.Flags().Func("edge", "the `EDGE`: torus, dead or mirror (default torus; none for a pattern, whose world grows)", intoNew(&o.Edge, life.ParseEdge))
}

// start decides the world from the flags and the optional FILE, and prints the notes.
func (w *worldFlags) start(cmd *cobra.Command, args []string) (*start.Start, error) {
	p, err := w.pattern(cmd, args)
	if err == nil && w.dither {
		err = p.Dither()
	}
	if err == nil && w.invert {
		err = p.Invert()
	}
	if err != nil {
		return nil, err
	}
	s, err := start.New(w.options, p)
	if err != nil {
		return nil, badInput(err)
	}
	for _, text := range s.Notes {
		note(cmd, text)
	}
	if plan := s.State.Plan; plan.Has(knobs.Across) && plan.Plots().X == 1 || plan.Has(knobs.Up) && plan.Plots().Y == 1 {
		note(cmd, fmt.Sprintf("a knob changes only every %d cells, so in this world it keeps its first value", plan.Side()))
	}
	return s, nil
}

// pattern returns the pattern to start from, or nil for a random start.
func (w *worldFlags) pattern(cmd *cobra.Command, args []string) (*pattern.Pattern, error) {
	switch {
	case w.builtIn != nil && len(args) > 0:
		return nil, badInput(errors.New("give either a file or --pattern, not both"))
	case w.builtIn != nil:
		return w.builtIn.Open(cmd.Context())
	case len(args) > 0:
		p, err := openPattern(cmd, args[0])
		if _, unknown := library.Find(args[0]); errors.Is(err, fs.ErrNotExist) && unknown == nil {
			err = fmt.Errorf("%w; for the built-in pattern, write --pattern %q", err, args[0])
		}
		return p, err
	case w.dither:
		return nil, badInput(errors.New("--dither goes with a JPEG or PNG file"))
	case w.invert:
		return nil, badInput(errors.New("--invert goes with a file or --pattern"))
	}
	return nil, nil
}

// openPattern opens a file, or standard input for "-".
func openPattern(cmd *cobra.Command, path string) (*pattern.Pattern, error) {
	bar := newProgress(cmd, "reading")
	defer bar.close()
	if path == "-" {
		return pattern.Read(cmd.Context(), "standard input", cmd.InOrStdin(), bar.set)
	}
	return pattern.Open(cmd.Context(), path, bar.set)
}
