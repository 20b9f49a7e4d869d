package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
)

var knobUsages = map[knobs.Kind]string{
	knobs.Set:    "give a knob of the rule one value, as `NAME=VALUE`; once for each knob",
	knobs.Across: "make a landscape: vary a knob from left to right, as `NAME=FROM:TO`",
	knobs.Up:     "make a landscape: vary a knob from bottom to top, as `NAME=FROM:TO`",
	knobs.Ramp:   "change a knob over time, through values V at generations G, as `NAME=V@G,V@G,…`",
}

func addKnobFlags(cmd *cobra.Command, settings *[]knobs.Setting, kinds ...knobs.Kind) {
	for _, kind := range kinds {
		parse := func(text string) (knobs.Setting, error) { return knobs.ParseSetting(kind, text) }
		cmd.Flags().Func(string(kind), knobUsages[kind], appendTo(settings, parse))
	}
}

// knobNames offers, for a flag that starts with one, the knobs of the rule typed so far.
func knobNames(cmd *cobra.Command, flag string) (offers []string) {
	if flag == "vary" {
		offers = []string{"fill="}
	} else if knobUsages[knobs.Kind(flag)] == "" {
		return nil
	}
	if rule, ok := cmd.Flags().Lookup("rule").Value.(*ruleValue); ok && *rule.spec != nil {
		for _, name := range (*rule.spec).Rule.Knobs() {
			offers = append(offers, name+"=")
		}
	}
	return offers
}

// ruleValue is a --rule that takes formulas.
type ruleValue struct{ spec **ruletext.Spec }

func (v *ruleValue) Set(text string) error { return intoNew(v.spec, ruletext.Parse)(text) }
func (v *ruleValue) String() string        { return "" }
func (v *ruleValue) Type() string          { return "rule" }

type ruleReport knobs.Report

// printKnobs writes the table rows that follow the rule's.
func (r ruleReport) printKnobs(w io.Writer) {
	if r.Family != "" && r.Family != r.Rule {
		fmt.Fprintf(w, "family\t%s\n", r.Family)
	}
	for _, k := range r.Knobs {
		now := ""
		if k.Kind == string(knobs.Ramp) {
			now = " (now " + k.Value + ")"
		}
		fmt.Fprintf(w, "%s\t%s=%s%s\n", k.Kind, k.Name, k.Setting, now)
	}
	if r.Painted > 0 {
		fmt.Fprintf(w, "painted plots\t%d\n", r.Painted)
	}
}

// inBrief returns the rule, and the knobs that it does not say, in one line.
func (r ruleReport) inBrief() string {
	text := r.Rule
	if r.Family != "" {
		text = r.Family
	}
	for _, k := range r.Knobs {
		text += fmt.Sprintf(" --%s %s=%s", k.Kind, k.Name, k.Setting)
	}
	if r.Painted > 0 {
		text += " and painted plots"
	}
	return text
}
