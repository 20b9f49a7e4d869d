package cli

import (
	"fmt"
	"math"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/lab/critical"
)

func (c *criticalCommand) print(cmd *cobra.Command, s *critical.Search, r *critical.Result) error {
	if c.json {
		return printJSON(cmd, r.Report(s))
	}
	w := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "rule\t%s\nseed\t%d\ntransition\t%s\n", s.Title(), s.Seed, r.Kind)
	if r.Kind != critical.None {
		fmt.Fprintf(w, "%s\t%s\n", s.Knob, r.Text())
	}
	if r.Kind != critical.None && !math.IsNaN(r.Statistical) {
		fmt.Fprintf(w, "errors\t%.2g from chance, %.2g from finite time or size\n", r.Statistical, r.Systematic)
	}
	fmt.Fprintf(w, "method\t%s\n", r.Method)
	if r.Class != "" {
		fmt.Fprintf(w, "class\t%s\n", r.Class)
	}
	for _, e := range r.Exponents {
		fmt.Fprintf(w, "%s\t%s (in that class: %g)\n", e.Name, e.Text(), e.Reference)
	}
	if r.InClass != nil {
		fmt.Fprintf(w, "in that class\t%s = %s, from chance alone\n", s.Knob, r.InClass.Text())
	}
	for _, text := range r.Notes {
		fmt.Fprintf(w, "note\t%s\n", text)
	}
	return w.Flush()
}
