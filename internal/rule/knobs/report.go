package knobs

import "github.com/lifeplus/lifeplus/life"

// Report says what rules a world follows.
type Report struct {
	Rule    string       `json:"rule"` // the family in a landscape, which has no one plain rule
	Family  string       `json:"family,omitempty"`
	Knobs   []KnobReport `json:"knobs,omitempty"`
	Painted int          `json:"painted_plots,omitempty"`
}

// KnobReport says how a knob gets its values.
type KnobReport struct {
	Name    string `json:"name"`
	Kind    string `json:"kind"`
	Setting string `json:"setting"`         // as in the flag of that kind
	Value   string `json:"value,omitempty"` // at this generation, unless it lies across or up
}

// Describe reports on a world in this state. The plan may be nil.
func Describe(state life.State, plan *Plan) Report {
	r := Report{Rule: RuleOf(state, plan).String()}
	if plan.Bare() {
		return r
	}
	if r.Family, r.Painted = plan.Family().String(), plan.PaintedPlots(); plan.Landscape() {
		r.Rule = r.Family
	}
	values := plan.ValuesAt(plan.Middle(), state.Generation)
	for _, s := range plan.Settings() {
		k := KnobReport{Name: s.Knob, Kind: string(s.Kind), Setting: s.Text()}
		if s.Kind == Set || s.Kind == Ramp {
			k.Value = values[s.Knob].String()
		}
		r.Knobs = append(r.Knobs, k)
	}
	return r
}
