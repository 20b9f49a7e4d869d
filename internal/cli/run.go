package cli

import (
	"context"
	"errors"
	"fmt"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/engines"
	"github.com/lifeplus/lifeplus/internal/start"
	"github.com/lifeplus/lifeplus/internal/world"
	"github.com/lifeplus/lifeplus/life"
)

type runCommand struct {
	*stepFlags
}

func newRun() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "run [FILE] --steps N",
		Short: "Run a world without a window",
		Example: `  lifeplus run --size 4096 --rule slider --seed 1 --steps 1000
  lifeplus run gun.rle --steps 300 --json`,
	}
	c := &runCommand{stepFlags: addStepFlags(cmd)}
	cmd.RunE = c.run
	return cmd
}

func (c *runCommand) run(cmd *cobra.Command, args []string) error {
	s, err := c.start(cmd, args)
	if err != nil {
		return err
	}
	host := engines.NewHost(engines.Options{})
	defer host.Close()
	e, info, err := openWorld(cmd, host, c.engine, s)
	if err != nil {
		return err
	}
	defer e.Close()
	if info.Note != "" {
		note(cmd, info.Note)
	}
	bar := newProgress(cmd, "running")
	stepper := e
	if s.WatchEdge {
		stepper = start.WatchEdge(e, func(generation uint64) { note(cmd, fmt.Sprintf("generation %d: %s", generation, start.EdgeNote)) })
	}
	began := time.Now()
	err = world.Advance(cmd.Context(), stepper, *c.steps, func(done uint64) { bar.set(float64(done) / float64(*c.steps)) })
	bar.close()
	report := runReport{worldReport: describeWorld(e.Shape(), e.State()), Interrupted: errors.Is(err, context.Canceled)}
	if err != nil && !report.Interrupted {
		return err
	}
	report.speedReport = report.speed(info, report.Generation-s.State.Generation, time.Since(began))
	return errors.Join(c.print(cmd, e, report), err)
}

type runReport struct {
	worldReport
	contentReport
	speedReport
	Interrupted bool `json:"interrupted,omitempty"`
}

func (c *runCommand) print(cmd *cobra.Command, e life.Engine, r runReport) error {
	population, err := e.Population()
	if err != nil {
		return err
	}
	digests, err := life.Digest(e)
	if err != nil {
		return err
	}
	if r.contentReport = describeContent(population, digests); c.json {
		return printJSON(cmd, r)
	}
	w := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "size\t%dx%d\nedge\t%s\nrule\t%s\nseed\t%d\n", r.Width, r.Height, r.Edge, r.Rule, r.Seed)
	fmt.Fprintf(w, "generation\t%d\npopulation\t%d\ndigest\t%s\n", r.Generation, r.Population, r.Digest)
	if r.ColorDigest != "" {
		fmt.Fprintf(w, "color digest\t%s\n", r.ColorDigest)
	}
	if r.AgeDigest != "" {
		fmt.Fprintf(w, "age digest\t%s\n", r.AgeDigest)
	}
	fmt.Fprintf(w, "engine\t%s (%s)\n", r.Engine, r.Device)
	if r.Steps > 0 {
		fmt.Fprintf(w, "speed\t%s cells a second, for %.3f s\n", inWords(r.Rate), r.Seconds)
	}
	return w.Flush()
}
