package critical

import "github.com/lifeplus/lifeplus/internal/lab"

// Report is a result as JSON has it.
type Report struct {
	Rule         string              `json:"rule"`
	Knob         string              `json:"knob"`
	Seed         uint64              `json:"seed,string"`
	Kind         Kind                `json:"kind"`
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

// Report returns that of a search's result.
func (r *Result) Report(s *Search) *Report {
	t := &Report{
		s.Title(), s.Knob, s.Seed, r.Kind, lab.OrNull(r.Value), lab.OrNull(r.Error),
		lab.OrNull(r.Statistical), lab.OrNull(r.Systematic),
		nil, nil, r.Class, r.Method, map[string]exponent{}, append([]string{}, r.Notes...), r.Updates,
	}
	if r.InClass != nil {
		t.InClass, t.InClassError = lab.OrNull(r.InClass.Value), lab.OrNull(r.InClass.Error)
	}
	for _, e := range r.Exponents {
		t.Exponents[e.Name] = exponent{e.Value, e.Error, r.Class, e.Reference}
	}
	return t
}
