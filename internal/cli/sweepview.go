package cli

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/lab/chart"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/rule/formula"
)

func addViewFlags(cmd *cobra.Command, v *chart.View) {
	flags := cmd.Flags()
	flags.Func("show", "a `LIST` of the measures to print, plot and fit (default the telling ones)",
		func(text string) error {
			for name := range strings.SplitSeq(strings.ToLower(text), ",") {
				if name = strings.TrimSpace(name); !slices.Contains(chart.Names(), name) && !sweep.IsWritten(name) {
					return fmt.Errorf("%q is no column of a summary or a series", name)
				}
				v.Show = append(v.Show, name)
			}
			return nil
		})
	flags.Func("log", "the logarithmic `AXES`: x, y, xy or none (default xy for fits and series)",
		into(&v.Log, parseLogAxes))
	flags.Func("fit", "fit power laws over the `RANGE` from:to of the x axis, or all", intoNew(&v.Fit, parseFitRange))
	flags.Func("collapse", "rescale the sizes' curves for a critical `POINT,NU`, like 0.09,1; a third number is the power of the side",
		intoNew(&v.Collapse, parseCollapse))
}

func parseLogAxes(text string) (string, error) {
	if text = strings.ToLower(text); !slices.Contains([]string{"x", "y", "xy", "none"}, text) {
		return "", errors.New("write x, y, xy or none")
	}
	return text, nil
}

// parseNumbers returns nil unless the text is just numbers between separators.
func parseNumbers(text, separator string) (numbers []float64) {
	for part := range strings.SplitSeq(text, separator) {
		number, err := formula.ParseNumber(part)
		if err != nil {
			return nil
		}
		numbers = append(numbers, number.InexactFloat64())
	}
	return numbers
}

func parseFitRange(text string) ([2]float64, error) {
	if strings.EqualFold(text, "all") {
		return [2]float64{0, math.Inf(1)}, nil
	}
	ends := parseNumbers(text, ":")
	if len(ends) != 2 || ends[0] >= ends[1] {
		return [2]float64{}, errors.New("write a rising range like 10:1000, or all")
	}
	return [2]float64(ends), nil
}

func parseCollapse(text string) (chart.Collapse, error) {
	const steepest = 10 // a higher power of a side could overflow
	n := parseNumbers(text, ",")
	if len(n) < 2 || len(n) > 3 || n[1] < 0.1 || len(n) == 3 && math.Abs(n[2]) > steepest {
		return chart.Collapse{}, errors.New("write the critical point, an exponent ν of 0.1 or more, " +
			"and perhaps a power of the side from -10 to 10, like 0.09,1 or 0.09,1,1.75")
	}
	c := chart.Collapse{At: n[0], Nu: n[1]}
	if len(n) == 3 {
		c.Power = &n[2]
	}
	return c, nil
}

func printFits(cmd *cobra.Command, f *chart.Figure) error {
	w := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	header := "\nfit of\tcurve\texponent\trange\tpoints\tχ²/dof\n"
	for _, g := range f.Graphs {
		for _, line := range g.Lines {
			if law := line.Law; law != nil {
				misfit := strings.Replace(fmt.Sprintf("%.2f", law.Misfit), "NaN", "-", 1)
				fmt.Fprintf(w, "%s%s\t%s\t%s\t%.6g to %.6g\t%d\t%s\n",
					header, g.Name, line.Label, law.Exponent.Text(), law.From, law.To, law.Points, misfit)
				header = ""
				if law.Unsure > 0 && law.Unsure < law.Points && line.Without == nil {
					note(cmd, fmt.Sprintf("%s, %s: no error is known for %d of %d points, so the fit weighs all alike; "+
						"a narrower --fit can leave those out", g.Name, line.Label, law.Unsure, law.Points))
				}
			}
		}
	}
	return w.Flush()
}
