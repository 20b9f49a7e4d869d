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
	flags.Func("collapse", "rescale the sizes' curves for a critical `POINT,NU`, like 0.09,1",
		intoNew(&v.Collapse, parseCollapse))
}

func parseLogAxes(text string) (string, error) {
	if text = strings.ToLower(text); !slices.Contains([]string{"x", "y", "xy", "none"}, text) {
		return "", errors.New("write x, y, xy or none")
	}
	return text, nil
}

// parsePair reads two numbers, and reports whether the text was just that.
func parsePair(text, separator string) (pair [2]float64, ok bool) {
	left, right, _ := strings.Cut(text, separator)
	first, firstErr := formula.ParseNumber(left)
	second, secondErr := formula.ParseNumber(right)
	if firstErr != nil || secondErr != nil {
		return pair, false
	}
	return [2]float64{first.InexactFloat64(), second.InexactFloat64()}, true
}

func parseFitRange(text string) ([2]float64, error) {
	if strings.EqualFold(text, "all") {
		return [2]float64{0, math.Inf(1)}, nil
	}
	pair, ok := parsePair(text, ":")
	if !ok || pair[0] >= pair[1] {
		return pair, errors.New("write a rising range like 10:1000, or all")
	}
	return pair, nil
}

func parseCollapse(text string) (chart.Collapse, error) {
	pair, ok := parsePair(text, ",")
	if !ok || pair[1] < 0.1 {
		return chart.Collapse{}, errors.New("write the critical point and an exponent ν of 0.1 or more, like 0.09,1")
	}
	return chart.Collapse{At: pair[0], Nu: pair[1]}, nil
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
			}
		}
	}
	return w.Flush()
}
