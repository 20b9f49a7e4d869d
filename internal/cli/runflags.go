package cli

import (
	"errors"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/lab/series"
	"github.com/lifeplus/lifeplus/internal/run/checkpoint"
)

func addCheckpointFlags(cmd *cobra.Command, o *checkpoint.Options) {
	cmd.Flags().StringVar(&o.Path, "checkpoint", "",
		"save the world to this .npz `FILE` at intervals, when stopped, and at the end")
	const usage = "the `INTERVAL` between checkpoints: a time such as 30s, or a number of steps (default 5m)"
	cmd.Flags().Func("checkpoint-every", usage, func(text string) error {
		o.EverySteps, _ = parseCount(text) // each is 0 if the text is not of its kind
		o.EveryTime, _ = time.ParseDuration(text)
		if o.EverySteps == 0 && o.EveryTime <= 0 {
			return errors.New("write a time such as 30s, 10m or 2h, or a number of steps above 0")
		}
		return nil
	})
}

func addSeriesFlags(cmd *cobra.Command, o *series.Options) {
	flags := cmd.Flags()
	flags.StringVar(&o.Path, "series", "", "write density and activity over time to this .csv `FILE`")
	flags.Func("series-every", "the steps `N` between the rows of --series (default 1)", into(&o.Every, countFrom(1, 1<<64-1)))
	addMeasureFlag(cmd, &o.Measures, "what --series measures besides")
}

func measureNames(cmd *cobra.Command) []string {
	if cmd.Name() == "sweep" {
		return measure.InSweep.Names()
	}
	return measure.Sampled.Names()
}

// addMeasureFlag leaves *set nil unless the flag is given.
func addMeasureFlag(cmd *cobra.Command, set **measure.Set, about string) {
	cmd.Flags().Func("measure", about+", a `LIST` of "+strings.Join(measureNames(cmd), ", "), func(text string) error {
		more, err := measure.ParseSet(text)
		if *set != nil {
			more |= **set
		}
		*set = &more
		return err
	})
}
