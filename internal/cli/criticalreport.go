package cli

import (
	"fmt"
	"math"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/lab/critical"
)

type transition struct {
	Rule         string              `json:"rule"`
	Knob         string              `json:"knob"`
	Seed         uint64              `json:"seed,string"`
	Kind         critical.Kind       `json:"kind"`
	Value        *float64            `json:"value"` // null if there is none
	Error        *float64            `json:"error"`
	Statistical  *float64            `json:"statistical_error"`
	Systematic   *float64            `json:"systematic_error"`
	InClass      *float64            `json:"value_in_class"`
	InClassError *float64            `json:"error_in_class"`
	Class        string              `json:"class"` // empty unless one fits
	Method       string              `json:"method"`
	Exponents    map[string]exponent `json:"exponents"`
	Notes        []string            `json:"notes"`
	Updates      float64             `json:"cell_updates"`
}

type exponent struct {
	Value     float64 `json:"value"`
	Error     float64 `json:"error"`
	Class     string  `json:"class"`
	Reference float64 `json:"reference"`
}

func (c *criticalCommand) print(cmd *cobra.Command, s *critical.Search, r *critical.Result) error {
	if c.json {
		t := transition{
			s.Title(), s.Knob, s.Seed, r.Kind, orNull(r.Value), orNull(r.Error),
			orNull(r.Statistical), orNull(r.Systematic),
			nil, nil, r.Class, r.Method, map[string]exponent{}, append([]string{}, r.Notes...), r.Updates,
		}
		if r.InClass != nil {
			t.InClass, t.InClassError = orNull(r.InClass.Value), orNull(r.InClass.Error)
		}
		for _, e := range r.Exponents {
			t.Exponents[e.Name] = exponent{e.Value, e.Error, r.Class, e.Reference}
		}
		return printJSON(cmd, t)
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
