package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/run/compare"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/internal/sys/words"
)

// refBudget is the cell updates that the reference engine makes unless it is
// asked for by name: some seconds' worth.
const refBudget = 1 << 27

type compareCommand struct {
	*stepFlags
	names []string
}

func newCompare() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "compare [FILE] --steps N",
		Short: "Run one world on every engine, and compare results and speeds",
		Long: `Run one world on the GPU and on the CPU, with every engine that works here, and print
the speed of each. If their cells differ, name the first generation and cell that do.

The reference engine is slow. On a large job it checks only the first steps, and
on a huge world it is left out, unless --engines names it.`,
		Example: `  lifeplus compare --steps 100
  lifeplus compare --size 8192 --rule slider --steps 1000 --engines cpu,gpu
  lifeplus compare gun.rle --steps 500 --ages --json`,
	}
	c := &compareCommand{stepFlags: addStepFlags(cmd)}
	cmd.Flags().Func("engines", "a `LIST` of engines to run in full, such as cpu,gpu (default all that work)", func(list string) error {
		for text := range strings.SplitSeq(list, ",") {
			name, err := machine.ParseName(text)
			if err != nil {
				return err
			}
			c.names = append(c.names, name)
		}
		return nil
	})
	cmd.Flags().Lookup("engine").Usage = "compare only this `ENGINE` with the reference"
	cmd.RunE = c.run
	return cmd
}

func (c *compareCommand) run(cmd *cobra.Command, args []string) error {
	s, err := c.start(cmd, args)
	if err != nil {
		return err
	}
	host, err := newHost(cmd)
	if err != nil {
		return err
	}
	defer host.Close()
	if c.engine != machine.Auto {
		c.names = append(c.names, c.engine)
	}
	for _, name := range c.names { // before the others have taken their time
		if _, err := host.Require(name); err != nil {
			return err
		}
	}
	entries := c.entries(cmd, host, s)
	report := comparison{worldReport: describeWorld(s.Shape, s.State), Steps: *c.steps}
	results, err := c.runEntries(cmd, entries)
	if err != nil {
		return err
	}
	verdict := compare.Check(cmd.Context(), results)
	report.fill(results, verdict)
	if c.json {
		return cmp.Or(printJSON(cmd, report), verdict)
	}
	return cmp.Or(report.print(cmd), verdict)
}

// candidates returns the engines to try, the most trusted first.
func (c *compareCommand) candidates(cmd *cobra.Command, host *machine.Host) []string {
	names := slices.Clone(c.names)
	if len(names) == 0 {
		for _, info := range host.Survey() {
			if info.Err != nil {
				note(cmd, fmt.Sprintf("%s is left out: %v", info.Name, info.Err))
			} else {
				names = append(names, info.Name)
			}
		}
	} else if len(names) == 1 {
		names = append(names, engine.Ref)
	}
	order := machine.Names()
	slices.SortFunc(names, func(a, b string) int { return slices.Index(order, b) - slices.Index(order, a) })
	return slices.Compact(names)
}

func (c *compareCommand) entries(cmd *cobra.Command, host *machine.Host, s *start.Start) (entries []compare.Entry) {
	for _, name := range c.candidates(cmd, host) {
		entry := compare.Entry{Name: name, Steps: *c.steps}
		setup := run.Setup{Host: host, Engine: name, Note: func(string) {}} // a wall is the same for all
		entry.Open = func() (*run.World, error) {
			bar := newProgress(cmd, "loading")
			defer bar.close()
			return setup.Open(cmd.Context(), s, bar.set)
		}
		if affordable := refBudget / s.Shape.Cells(); name != engine.Ref {
			entry.Reset = func(w *run.World) error { return w.Load(cmd.Context(), s, nil) }
		} else if affordable < max(1, entry.Steps) && !slices.Contains(c.names, name) {
			if entry.Steps = affordable; affordable == 0 {
				note(cmd, "ref is left out, since it is very slow on a world this large; name it in --engines to run it")
				continue
			}
			note(cmd, fmt.Sprintf("ref is slow, so it checks only the first %d steps; name it in --engines to run them all", affordable))
		}
		entries = append(entries, entry)
	}
	return entries
}

func (c *compareCommand) runEntries(cmd *cobra.Command, entries []compare.Entry) (results []compare.Result, err error) {
	stops := compare.Stops(entries)
	for _, entry := range entries {
		bar := newProgress(cmd, entry.Name)
		entry.Progress = bar.set
		result, err := compare.Run(cmd.Context(), entry, stops)
		bar.close()
		switch {
		case cmd.Context().Err() != nil:
			return nil, cmd.Context().Err()
		case errors.Is(err, machine.ErrTooLarge) && len(c.names) == 0:
			note(cmd, fmt.Sprintf("%s is left out: %v", entry.Name, err))
		case err != nil:
			return nil, fmt.Errorf("%s: %w", entry.Name, err)
		default:
			results = append(results, result)
		}
	}
	if len(results) == 0 {
		return nil, fmt.Errorf("%w for every engine", machine.ErrTooLarge)
	}
	return results, nil
}

type comparison struct {
	worldReport
	Steps      uint64            `json:"steps"`
	Agree      bool              `json:"agree"`
	Engines    []engineSpeed     `json:"engines"`
	Difference *compare.Mismatch `json:"difference,omitempty"`
}

type engineSpeed struct {
	speedReport
	Ratio float64 `json:"ratio"` // to the slowest
	contentReport
}

func (c *comparison) fill(results []compare.Result, verdict error) {
	c.Agree = verdict == nil && len(results) > 1 // one alone has been compared with nothing
	c.Difference, _ = errors.AsType[*compare.Mismatch](verdict)
	for _, r := range results {
		c.Engines = append(c.Engines, engineSpeed{
			speedReport:   describeSpeed(r.Info, r.Effort, r.Steps, r.Elapsed),
			contentReport: describeContent(r.Tally, r.Digests()),
		})
	}
	slowest := slices.MinFunc(c.Engines, func(a, b engineSpeed) int { return cmp.Compare(a.Rate, b.Rate) }).Rate
	for i := range c.Engines {
		if slowest > 0 {
			c.Engines[i].Ratio = c.Engines[i].Rate / slowest
		}
	}
}

func (c *comparison) print(cmd *cobra.Command) error {
	w := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "%dx%d, edge %s, rule %s, seed %d\n\n", c.Width, c.Height, c.Edge, c.inBrief(), c.Seed)
	content := "population\tdigest"
	if c.Engines[0].Fading != nil {
		content += "\tfading\tstate digest"
	}
	fmt.Fprintf(w, "engine\tsteps\tseconds\tcells/s\tratio\t%s\tkernel\tskipped\tdevice\n", content)
	for _, e := range c.Engines {
		fmt.Fprintf(w, "%s\t%d\t%.3f\t%s\t%.1fx\t", e.Engine, e.Steps, e.Seconds, words.RateInFull(e.Rate), e.Ratio)
		fmt.Fprintf(w, "%d\t%.12s\t", e.Population, e.Digest)
		if e.Fading != nil {
			fmt.Fprintf(w, "%d\t%.12s\t", *e.Fading, e.StateDigest)
		}
		fmt.Fprintf(w, "%s\t%s\t%s\n", e.Kernel, skippedShare(e.Kernel, e.Skipped), e.Device)
	}
	switch {
	case len(c.Engines) == 1:
		fmt.Fprintln(w, "\nOnly one engine ran, so nothing was compared.")
	case c.Agree && c.Engines[0].Steps < c.Steps:
		fmt.Fprintf(w, "\nAll %d engines agree, %s over the %d steps that it ran.\n", len(c.Engines), c.Engines[0].Engine, c.Engines[0].Steps)
	case c.Agree:
		fmt.Fprintf(w, "\nAll %d engines agree.\n", len(c.Engines))
	}
	return w.Flush()
}
