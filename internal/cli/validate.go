package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/validate"
	"github.com/lifeplus/lifeplus/life"
)

type validateCommand struct {
	quick, json       bool
	size, runs, steps uint64
	seed              *uint64
	runner            *lab.Runner
}

func newValidate() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "validate [MODEL...]",
		Short: "Measure known values, and print ours beside them",
		Long: fmt.Sprintf(`Measure values known from theory and from papers, and
print ours beside each with its standard error. A value that lies more than %d
standard errors outside its reference is measured again on more runs. If it still
disagrees, the exit status is 1. Chance does that for at most 1 seed in 100.

The models are %s.`, validate.Errors, strings.Join(validate.Models(), ", ")),
		Example: `  lifeplus validate
  lifeplus validate --quick ising percolation
  lifeplus validate async --size 1024 --steps 100000 --json`,
	}
	c, flags, usual := &validateCommand{}, cmd.Flags(), validate.Thorough()
	flags.SortFlags = false
	flags.BoolVar(&c.quick, "quick", false, "use small worlds and short runs")
	flags.Func("size", fmt.Sprintf("the side `N` of the worlds (default %d)", usual.Size), into(&c.size, countFrom(16, 1<<16)))
	flags.Func("runs", fmt.Sprintf("the runs `N` at each point (default %d)", usual.Runs), into(&c.runs, countFrom(2, 10000)))
	flags.Func("steps", fmt.Sprintf("the steps `N` that set how long the checks run (default %d)",
		usual.Steps), into(&c.steps, countFrom(200, life.MaxGeneration/4)))
	flags.Func("seed", fmt.Sprintf("the seed `N` (default %d)", usual.Seed), intoNew(&c.seed, parseCount))
	flags.BoolVar(&c.json, "json", false, "print the result as JSON")
	c.runner = addRunnerFlags(cmd)
	cmd.RunE = c.run
	return cmd
}

func (c *validateCommand) effort() validate.Effort {
	e := validate.Thorough()
	if c.quick {
		e = validate.Quick()
	}
	return validate.Effort{Size: cmp.Or(int(c.size), e.Size), Runs: cmp.Or(int(c.runs), e.Runs), Steps: cmp.Or(c.steps, e.Steps), Seed: *cmp.Or(c.seed, &e.Seed)}
}

func (c *validateCommand) run(cmd *cobra.Command, models []string) error {
	for _, model := range models {
		if !slices.Contains(validate.Models(), model) {
			return badInput(fmt.Errorf("unknown model %q: use %s", model, strings.Join(validate.Models(), ", ")))
		}
	}
	checks := slices.DeleteFunc(validate.Checks(), func(c validate.Check) bool { return len(models) > 0 && !slices.Contains(models, c.Model) })
	if err := openRunner(cmd, c.runner); err != nil {
		return err
	}
	defer c.runner.Host.Close()
	effort, bar := c.effort(), newProgress(cmd, "validating")
	results, err := validate.Run(cmd.Context(), c.runner, checks, effort, bar.set)
	if bar.close(); err != nil {
		return err
	}
	report := newValidation(effort, results)
	if report.Disagreements > 0 {
		err = fmt.Errorf("%d of %d comparisons disagree", report.Disagreements, len(report.Comparisons))
	}
	if c.json {
		return errors.Join(printJSON(cmd, report), err)
	}
	return errors.Join(report.print(cmd), err)
}

type validation struct {
	Size          int         `json:"size"`
	Runs          int         `json:"runs"`
	Steps         uint64      `json:"steps"`
	Seed          uint64      `json:"seed,string"`
	Comparisons   []agreement `json:"comparisons"`
	Disagreements int         `json:"disagreements"`
}

type agreement struct {
	Model     string   `json:"model"`
	Quantity  string   `json:"quantity"`
	Value     *float64 `json:"value"` // null if it could not be found
	Error     *float64 `json:"standard_error"`
	Reference string   `json:"reference"`
	Source    string   `json:"source"`
	Agrees    bool     `json:"agrees"`
	Runs      int      `json:"runs"`
	ours      string
}

func newValidation(e validate.Effort, results []validate.Result) validation {
	v := validation{Size: e.Size, Runs: e.Runs, Steps: e.Steps, Seed: e.Seed}
	for _, r := range results {
		for _, ref := range r.References {
			c := agreement{
				r.Model, r.Quantity, lab.OrNull(r.Ours.Value), lab.OrNull(r.Ours.Error),
				ref.Text, ref.Source, r.Agrees(ref), r.Runs, r.Ours.Text(),
			}
			if v.Comparisons = append(v.Comparisons, c); !c.Agrees {
				v.Disagreements++
			}
		}
	}
	return v
}

func (v validation) print(cmd *cobra.Command) error {
	var sources []string
	w := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "%d runs on a %dx%[2]d torus, --steps %d, --seed %d\n\n", v.Runs, v.Size, v.Steps, v.Seed)
	fmt.Fprintln(w, "model\tquantity\tours\treference\tsource\tverdict")
	for _, c := range v.Comparisons {
		if !slices.Contains(sources, c.Source) {
			sources = append(sources, c.Source)
		}
		verdict := "DISAGREES"
		if c.Agrees {
			verdict = "agrees"
		}
		if c.Runs > v.Runs {
			verdict += fmt.Sprintf(", on %d new runs", c.Runs)
		}
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\t[%d]\t%s\n", c.Model, c.Quantity, c.ours, c.Reference, slices.Index(sources, c.Source)+1, verdict)
	}
	fmt.Fprintln(w)
	for i, source := range sources {
		fmt.Fprintf(w, "[%d] %s\n", i+1, source)
	}
	return w.Flush()
}
