package knobs

import "image"

// Report says what rules a world follows.
type Report struct {
	Rule    string       `json:"rule"`             // the family in a landscape, which has no one plain rule
	Family  string       `json:"family,omitempty"` // the rule with its formulas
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

// Describe reports on the plan at a generation.
func (p *Plan) Describe(generation uint64) Report {
	r := Report{Rule: p.RuleAt(p.Middle(), generation).String(), Painted: p.PaintedPlots()}
	if p.knobs != nil || p.Painted() {
		r.Family = p.rule.String()
	}
	if p.Landscape() {
		r.Rule = r.Family
	}
	for _, k := range p.knobs {
		said := KnobReport{Name: k.Knob, Kind: string(k.Kind), Setting: k.Text()}
		if !k.laid() {
			said.Value = k.at(image.Point{}, generation).exact.String()
		}
		r.Knobs = append(r.Knobs, said)
	}
	return r
}
