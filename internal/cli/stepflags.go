package cli

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/run/start"
)

// stepFlags are what run and compare share.
type stepFlags struct {
	*worldFlags
	steps *uint64
	json  bool
}

func addStepFlags(cmd *cobra.Command) *stepFlags {
	f := &stepFlags{worldFlags: addWorldFlags(cmd)}
	cmd.Flags().Func("steps", "the number `N` of steps to take (required)", intoNew(&f.steps, parseCount))
	cmd.Flags().BoolFunc("ages", "keep each cell's age (default on for pictures, films and worlds saved with ages)", intoNew(&f.options.Ages, parseSwitch))
	cmd.Flags().BoolVar(&f.json, "json", false, "print the result as JSON")
	return f
}

func (f *stepFlags) start(cmd *cobra.Command, args []string) (*start.Start, error) {
	if f.steps == nil {
		return nil, badInput(errors.New("say how many steps to take, as in --steps 1000"))
	}
	s, err := f.worldFlags.start(cmd, args)
	if errors.Is(err, fs.ErrNotExist) && cmd.Flags().Changed("ages") {
		if _, notSwitch := parseSwitch(args[0]); notSwitch == nil {
			err = fmt.Errorf("%w; as the value of --ages, write --ages=%s", err, args[0])
		}
	}
	if err != nil {
		return nil, err
	}
	return s, badInput(s.State.CanStep(*f.steps))
}
