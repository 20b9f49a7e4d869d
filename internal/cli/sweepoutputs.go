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
)

// sweepOutputs are the files that a sweep or a merge writes.
type sweepOutputs struct {
	*sweep.Files
	chart.Options
}

func addSweepOutputFlags(cmd *cobra.Command, files *sweep.Files) *sweepOutputs {
	o, flags := &sweepOutputs{Files: files}, cmd.Flags()
	flags.StringVarP(&o.Out, "out", "o", "", "the .csv `FILE` that gets a row for each run")
	flags.StringVar(&o.Summary, "summary", "", "the .csv `FILE` for the summary (default NAME-summary.csv for --out NAME.csv)")
	flags.StringVar(&o.Plot, "plot", "", "a .png or .svg `FILE` for curves, or for a plane's phase diagram")
	flags.StringVar(&o.Series, "series", "", "the .csv `FILE` for time series, averaged over the runs")
	flags.Func("show", "a `LIST` of the measures to print, plot and fit (default those that suit the rule)", o.AddShown)
	flags.Func("log", "the logarithmic `AXES`: x, y, xy or none (default xy for fits and series)",
		into(&o.Log, chart.ParseLog))
	flags.Func("fit", "fit power laws over the `RANGE` from:to of the x axis, or all", intoNew(&o.Fit, chart.ParseFit))
	flags.Func("onset", "fit A·|x − `POINT`|^β in place of a power of x; free fits the point too",
		intoNew(&o.Onset, chart.ParseOnset))
	flags.BoolVar(&o.Slopes, "slopes", false, "plot each curve's slope on log-log axes, to choose a range for --fit")
	flags.BoolVar(&o.Crossings, "crossings", false, "print where the Binder cumulants of successive sizes cross")
	flags.Func("collapse", "rescale the curves of all sizes onto one, for a critical point and its exponent: `POINT,NU`",
		intoNew(&o.Collapse, chart.ParseCollapse))
	return o
}

// report writes the summary, the series and the plot, and prints their gist.
func (o *sweepOutputs) report(cmd *cobra.Command, s *sweep.Summary) error {
	// All are written before anything is printed, and one that fails does not cost the others.
	err := o.WriteTables(s)
	const screenfuls = 120 // more lines than this are read in the file
	printed := len(s.Points) <= screenfuls || o.Summary == "" || err != nil
	figure, viewErr := o.Figure(s)
	if viewErr == nil && o.Plot != "" {
		err = errors.Join(err, figure.Save(o.Plot))
	}
	for _, text := range s.Cautions {
		note(cmd, text)
	}
	if printed {
		err = errors.Join(err, printSummary(cmd, s, o.Show))
	} else {
		fmt.Fprintf(cmd.OutOrStdout(), "The summary's %d lines are in %s.\n", len(s.Points), o.Summary)
	}
	if viewErr != nil {
		return errors.Join(err, badInput(viewErr))
	}
	return errors.Join(err, printFits(cmd, figure, o.Onset != nil), printCrossings(cmd, figure))
}

func printSummary(cmd *cobra.Command, s *sweep.Summary, asked []string) error {
	shown := slices.DeleteFunc(slices.Clone(asked), func(name string) bool { return !s.Has(name) })
	if len(shown) == 0 {
		shown = s.Gist()
	}
	w := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	header := slices.Concat([]string{"size"}, s.Axes, shown)
	if s.HasRegimes {
		header = append(header, "regime")
	}
	fmt.Fprintln(w, strings.Join(header, "\t"))
	for _, p := range s.Points {
		fmt.Fprintf(w, "%dx%d", p.Width, p.Height)
		for _, value := range p.At {
			fmt.Fprint(w, "\t", value)
		}
		for _, name := range shown {
			fmt.Fprint(w, "\t", s.Estimate(p, name).Text())
		}
		if s.HasRegimes {
			fmt.Fprint(w, "\t", p.Regime)
		}
		fmt.Fprintln(w)
	}
	return w.Flush()
}

func printFits(cmd *cobra.Command, f *chart.Figure, onset bool) error {
	w := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	header := "\nfit of\tcurve\texponent\trange\tpoints\tχ²/dof\n"
	if onset {
		header = strings.TrimSuffix(header, "\n") + "\tonset\tamplitude\n"
	}
	for _, g := range f.Graphs {
		for _, line := range g.Lines {
			law := line.Law
			if law == nil {
				continue
			}
			misfit := strings.Replace(fmt.Sprintf("%.2f", law.Misfit), "NaN", "-", 1)
			fmt.Fprintf(w, "%s%s\t%s\t%s\t%.6g to %.6g\t%d\t%s",
				header, g.Name, line.Label, law.Exponent.Text(), law.From, law.To, law.Points, misfit)
			if onset && law.Doubt == "" {
				fmt.Fprintf(w, "\t%s\t%.4g", law.Origin.Text(), law.Amplitude)
			}
			fmt.Fprintln(w)
			header = ""
			if law.Doubt != "" {
				note(cmd, fmt.Sprintf("%s, %s: no power law fits, since %s; try a narrower --fit, "+
					"or --onset for an order parameter", g.Name, line.Label, law.Doubt))
			} else if law.Unsure > 0 && law.Unsure < law.Points && line.Without == nil {
				note(cmd, fmt.Sprintf("%s, %s: no error is known for %d of %d points, so the fit weighs all alike; "+
					"a narrower --fit can leave those out", g.Name, line.Label, law.Unsure, law.Points))
			}
		}
	}
	return w.Flush()
}

func printCrossings(cmd *cobra.Command, f *chart.Figure) error {
	w := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	header := "\ncrossing of\tsizes\tat\tvalue\n"
	for _, c := range f.Crossings {
		fmt.Fprintf(w, "%s%s\t%s\t%s\t%s\n", header, c.Name, c.Sizes, c.At.Text(), c.Value.Text())
		header = ""
		if math.IsNaN(c.At.Value) {
			note(cmd, c.Sizes+" do not change places by two errors each way: widen the range, or raise --steps or --runs")
		}
	}
	return w.Flush()
}
