package cli

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/run/bench"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

type benchCommand struct {
	timer                 bench.Timer
	engines, sizes, rules []string
	workloads             []string
	knobs                 []knobs.Setting
	ages, edge            string
	colors                int
	json                  bool
}

func newBench() *cobra.Command {
	c := &benchCommand{}
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Time the engines, and check their answers",
		Long: `Time each engine on several rules and sizes, from random cells or
another --workload. Speeds are cell updates a second: the median of the samples,
with the lowest and the highest. They count the cells that an engine skips, whose
share is given. An engine whose cells are wrong gets no speed, and the command
fails.

For comparison it also times one-cell (a simple shader, one cell a pixel), gpu-copy
and cpu-copy (a plain copy of the world), and Golly's bgolly where it is installed.
--engine also takes the name of one of an engine's methods. All names:
  ` + strings.Join(bench.Defaults(), ", ") + ",\n  " + strings.Join(bench.Names()[len(bench.Defaults()):], ", "),
		Example: `  lifeplus bench
  lifeplus bench --engine cpu,bgolly --size 4096 --ages off --steps 1000
  lifeplus bench --engine gpu-single,gpu-deep --size 65536 --rule Life --ages off
  lifeplus bench --engine cpu,bgolly --size 4096 --ages off --rule Life --workload soup,sparse,settled
  lifeplus bench --size 4096 --ages off --rule async --across a=0.5:1
  lifeplus bench --engine auto --rule mazes --rule 'B3/S23,0145678=0.75H' --json`,
		Args: noArguments,
		RunE: c.run,
	}
	flags := cmd.Flags()
	flags.StringSliceVar(&c.engines, "engine", nil, "the `NAMES` to time (default: all that work here)")
	flags.StringSliceVar(&c.sizes, "size", nil, "the `SIZES`, each WxH or N (default 1024,4096, and 16384 on a real GPU)")
	flags.StringArrayVar(&c.rules, "rule", []string{"Life", "slider", "async", bench.Eighteen}, "a `RULE` or preset; may be repeated")
	flags.StringSliceVar(&c.workloads, "workload", []string{"soup"}, "the `STARTS`: soup (random), sparse (an acorn) or settled (an old soup)")
	addKnobFlags(cmd, &c.knobs, knobs.Kinds()...)
	flags.StringVar(&c.ages, "ages", "both", "keep ages: off, on or both")
	flags.StringVar(&c.edge, "edge", "torus", "torus, dead or mirror")
	flags.IntVar(&c.colors, "colors", 1, "1 or 2")
	flags.Uint64Var(&c.timer.Steps, "steps", 0, "`N` steps a run (default: up to 1000, fewer where they take long)")
	flags.IntVar(&c.timer.Samples, "samples", 5, "`N` samples of each speed")
	addDeviceFlag(cmd)
	flags.BoolVar(&c.json, "json", false, "print the results as JSON")
	return cmd
}

func (c *benchCommand) run(cmd *cobra.Command, _ []string) error {
	host, err := newHost(cmd)
	if err != nil {
		return err
	}
	defer host.Close()
	cases, err := c.cases(host)
	if err != nil {
		return badInput(err)
	}
	contestants, err := c.contestants(cmd, host)
	if err != nil {
		return err
	}
	table := cmd.OutOrStdout()
	if c.json {
		table = cmd.ErrOrStderr()
	}
	rows := newBenchTable(table, cases)
	rows.printHeader(contestants)
	results := []bench.Result{}
	var failures []error
	for _, k := range cases {
		for _, contestant := range contestants {
			if !contestant.Suits(k) || cmd.Context().Err() != nil {
				continue
			}
			result, err := c.timer.Measure(cmd.Context(), contestant, k)
			if err == nil {
				results = append(results, result)
				rows.printRow(result)
			} else if cmd.Context().Err() == nil {
				failures = append(failures, fmt.Errorf("%s, %s at %dx%d: %w", contestant.Name, k.Name, k.Shape.Width, k.Shape.Height, err))
			}
		}
	}
	if len(results) == 0 && len(failures) == 0 && cmd.Context().Err() == nil {
		return badInput(errors.New("nothing to time: the yardsticks need --ages off and one color, the copies need Life, and bgolly a rule without chance"))
	}
	if c.json {
		failures = append(failures, printJSON(cmd, map[string][]bench.Result{"results": results}))
	}
	return errors.Join(append(failures, cmd.Context().Err())...)
}

// contestants leaves out a default one that does not work here, with a note.
func (c *benchCommand) contestants(cmd *cobra.Command, host *machine.Host) (found []bench.Contestant, err error) {
	names := c.engines
	if len(names) == 0 {
		names = bench.Defaults()
	}
	for _, name := range names {
		switch contestant, err := bench.Find(host, name); {
		case err == nil:
			found = append(found, contestant)
		case len(c.engines) == 0:
			note(cmd, fmt.Sprintf("leaving out %s: %v", name, err))
		case slices.Contains(bench.Names(), name):
			return nil, fmt.Errorf("engine %s: %w", name, err)
		default:
			return nil, badInput(fmt.Errorf("engine %s: %w", name, err))
		}
	}
	return found, nil
}

func (c *benchCommand) cases(host *machine.Host) (cases []bench.Case, err error) {
	ages, known := map[string][]bool{"off": {false}, "on": {true}, "both": {false, true}}[c.ages]
	switch {
	case !known:
		return nil, fmt.Errorf("--ages %s: use off, on or both", c.ages)
	case c.colors != 1 && c.colors != 2:
		return nil, fmt.Errorf("--colors %d: use 1 or 2", c.colors)
	case c.timer.Samples < 1 || c.timer.Samples > 1000:
		return nil, fmt.Errorf("--samples %d: use 1 to 1000", c.timer.Samples)
	}
	edge, err := life.ParseEdge(c.edge)
	if err != nil {
		return nil, err
	}
	sizes, err := c.parseSizes(host)
	if err != nil {
		return nil, err
	}
	for _, size := range sizes {
		for _, withAges := range ages {
			shape := life.Shape{Width: size.X, Height: size.Y, Edge: edge, TwoColors: c.colors == 2, Ages: withAges}
			more, err := c.casesOf(shape)
			if err != nil {
				return nil, err
			}
			cases = append(cases, more...)
		}
	}
	return cases, nil
}

func (c *benchCommand) casesOf(shape life.Shape) (cases []bench.Case, err error) {
	var known []string
	for _, rule := range c.rules {
		k, used, err := bench.NewCase(rule, shape, c.knobs...)
		if err != nil {
			return nil, err
		}
		known = append(known, used...)
		for _, name := range c.workloads {
			if k.Workload, err = bench.ParseWorkload(name); err != nil {
				return nil, err
			}
			cases = append(cases, k)
		}
	}
	for _, s := range c.knobs {
		if !slices.Contains(known, s.Knob) {
			return nil, fmt.Errorf("--%s %s: no --rule has a knob %s", s.Kind, s, s.Knob)
		}
	}
	return cases, nil
}

func (c *benchCommand) parseSizes(host *machine.Host) (sizes []image.Point, err error) {
	texts := c.sizes
	if len(texts) == 0 {
		texts = []string{"1024", "4096"}
		if gpu := host.Describe(machine.GPU); gpu.Err == nil && !gpu.Software {
			texts = append(texts, "16384")
		}
	}
	for _, text := range texts {
		size, err := start.ParseSize(text)
		if err != nil {
			return nil, fmt.Errorf("--size %s: %w", text, err)
		}
		sizes = append(sizes, size)
	}
	return sizes, nil
}
