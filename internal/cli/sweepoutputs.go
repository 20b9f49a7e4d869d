package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/chart"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
)

// sweepOutputs are the files that a sweep or a merge writes.
type sweepOutputs struct{ out, summary, plot string }

func addSweepOutputFlags(cmd *cobra.Command) *sweepOutputs {
	o, flags := &sweepOutputs{}, cmd.Flags()
	flags.StringVarP(&o.out, "out", "o", "", "the .csv `FILE` for the rows")
	flags.StringVar(&o.summary, "summary", "", "the .csv `FILE` for the summary (default NAME-summary.csv for --out NAME.csv)")
	flags.StringVar(&o.plot, "plot", "", "a .png or .svg `FILE` for curves, or for a plane's phase diagram")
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
	if o.plot != "" {
		return chart.Check(o.plot)
	}
	return nil
}

func sameFile(a, b string) bool {
	first, _ := os.Stat(a) // nil, and the same as nothing, if there is no such file
	second, _ := os.Stat(b)
	return os.SameFile(first, second) || place(a) == place(b)
}

// place returns where a file would be written.
func place(path string) string {
	if target, err := atomicfile.Target(path); err == nil {
		path = target
	}
	path, _ = filepath.Abs(path) // it fails only without a working folder
	return path
}

// report prints the gist of the summary, and writes the summary and the plot.
func (o *sweepOutputs) report(cmd *cobra.Command, s *sweep.Summary) error {
	// Both are written before anything is printed, and one that fails does not cost the other.
	var summaryErr, plotErr error
	if o.summary != "" {
		summaryErr = atomicfile.Write(o.summary, s.WriteCSV)
	}
	if o.plot != "" {
		plotErr = chart.Save(o.plot, s)
	}
	if o.summary != "" && summaryErr == nil {
		note(cmd, "wrote the summary to "+o.summary)
	}
	if o.plot != "" && plotErr == nil {
		note(cmd, "wrote the plot to "+o.plot)
	}
	const screenfuls = 120 // more lines than this are read in the file
	if len(s.Points) > screenfuls && o.summary != "" && summaryErr == nil {
		return plotErr
	}
	return errors.Join(summaryErr, plotErr, printSummary(cmd, s))
}

func printSummary(cmd *cobra.Command, s *sweep.Summary) error {
	shown := []string{"density", "activity", "susceptibility", "binder"}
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
			fmt.Fprint(w, "\t", withError(p.Estimates[slices.Index(s.Measures, name)]))
		}
		if s.HasRegimes {
			fmt.Fprint(w, "\t", p.Regime)
		}
		fmt.Fprintln(w)
	}
	return w.Flush()
}

// withError writes an estimate to two digits of its error.
func withError(e lab.Estimate) string {
	switch {
	case math.IsNaN(e.Value):
		return "-"
	case math.IsNaN(e.Error) || e.Error < 1e-9:
		return fmt.Sprintf("%.6g", e.Value)
	}
	decimals := max(0, 1-int(math.Floor(math.Log10(e.Error))))
	return fmt.Sprintf("%.*f ± %.*f", decimals, e.Value, decimals, e.Error)
}

// checkCSV insists on the ending, so that a slip cannot replace a saved world.
func checkCSV(flag, path string) error {
	if !strings.HasSuffix(strings.ToLower(path), ".csv") {
		return fmt.Errorf("--%s writes CSV, so its name must end in .csv, and %q does not", flag, path)
	}
	return atomicfile.Check(path)
}

// checkSparesRows is checkCSV for a file that must not replace a sweep's rows, which
// may have taken hours.
func checkSparesRows(flag, path string) error {
	if err := checkCSV(flag, path); err != nil {
		return err
	}
	if id, _ := sweep.Identify(path); id != "" {
		return replacesRows(flag, path)
	}
	return nil
}

func replacesRows(flag, path string) error {
	return fmt.Errorf("the %s would replace the rows in %s: choose another --%[1]s", flag, path)
}
