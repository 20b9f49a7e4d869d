package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/lab/chart"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
)

// sweepOutputs are the files that a sweep or a merge writes.
type sweepOutputs struct {
	out, summary, series, plot string
	view                       chart.View
}

func addSweepOutputFlags(cmd *cobra.Command) *sweepOutputs {
	o, flags := &sweepOutputs{}, cmd.Flags()
	flags.StringVarP(&o.out, "out", "o", "", "the .csv `FILE` for the rows")
	flags.StringVar(&o.summary, "summary", "", "the .csv `FILE` for the summary (default NAME-summary.csv for --out NAME.csv)")
	flags.StringVar(&o.plot, "plot", "", "a .png or .svg `FILE` for curves, or for a plane's phase diagram")
	flags.StringVar(&o.series, "series", "", "the .csv `FILE` for time series, averaged over the runs")
	addViewFlags(cmd, &o.view)
	return o
}

// check finds what is wrong with the outputs before any time is spent.
func (o *sweepOutputs) check() error {
	if o.out != "" {
		if err := checkCSV("out", o.out); err != nil {
			return err
		}
		o.summary = cmp.Or(o.summary, strings.TrimSuffix(o.out, filepath.Ext(o.out))+"-summary.csv")
	}
	if o.summary != "" {
		if sameFile(o.out, o.summary) {
			return replacesRows("summary", o.summary)
		}
		if err := checkSparesRows("summary", o.summary); err != nil {
			return err
		}
	}
	if o.series != "" {
		if sameFile(o.series, o.out) || sameFile(o.series, o.summary) {
			return errors.New("--series needs a file of its own")
		}
		if err := checkSparesRows("series", o.series); err != nil {
			return err
		}
	}
	if o.plot != "" {
		return chart.Check(o.plot)
	}
	if o.view.Collapse != nil || o.view.Log != "" {
		return errors.New("--log and --collapse need --plot")
	}
	return nil
}

// report writes the summary, the series and the plot, and prints their gist.
func (o *sweepOutputs) report(cmd *cobra.Command, s *sweep.Summary) error {
	// All are written before anything is printed, and one that fails does not cost the others.
	var news []string
	save := func(what, path string, write func() error) (err error) {
		if path != "" {
			if err = write(); err == nil {
				news = append(news, "wrote the "+what+" to "+path)
			}
		}
		return err
	}
	summaryErr := save("summary", o.summary, func() error { return atomicfile.Write(o.summary, s.WriteCSV) })
	err := errors.Join(summaryErr, save("series", o.series, func() error { return writeCourses(o.series, s) }))
	figure, viewErr := o.figure(s)
	if viewErr == nil {
		err = errors.Join(err, save("plot", o.plot, func() error { return figure.Save(o.plot) }))
	}
	for _, text := range slices.Concat(news, s.Cautions) {
		note(cmd, text)
	}
	const screenfuls = 120 // more lines than this are read in the file
	if len(s.Points) <= screenfuls || o.summary == "" || summaryErr != nil {
		err = errors.Join(err, printSummary(cmd, s, o.view.Show))
	}
	if viewErr != nil {
		return errors.Join(err, badInput(viewErr))
	}
	return errors.Join(err, printFits(cmd, figure))
}

// figure is empty unless a flag needs it, since a long sweep's takes time.
func (o *sweepOutputs) figure(s *sweep.Summary) (*chart.Figure, error) {
	if o.plot == "" && o.view.Fit == nil && o.view.Show == nil {
		return &chart.Figure{}, nil
	}
	return chart.Of(s, o.view)
}

func writeCourses(path string, s *sweep.Summary) error {
	if len(s.Times) == 0 {
		return badInput(errors.New("these rows hold no time series: give the sweep --times log"))
	}
	return atomicfile.Write(path, s.WriteCourses)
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
