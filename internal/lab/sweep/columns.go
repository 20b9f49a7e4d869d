package sweep

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
)

// Header returns the names of the columns. The axes are those before "rule",
// and the measures those from "density" to before "sweep_rule".
func (p *Plan) Header() []string {
	header := append(p.axisNames(), "rule", "width", "height", "edge")
	if !p.VariesFill() {
		header = append(header, Fill)
	}
	header = append(header, "run", "seed", "warmup", "steps", "density", "density2", "density4", "activity", "extinct_at", "still_at")
	header = append(header, p.Measures.Header()...)
	return slices.Concat(header, p.studyHeader(), lastColumns[:])
}

// planOfHeader returns the plan, as far as Header goes, that has every measure of which a header has a column.
func planOfHeader(header []string) *Plan {
	p, rule := &Plan{}, slices.Index(header, "rule")
	for _, name := range header[:rule] {
		p.Axes = append(p.Axes, Axis{Name: name})
	}
	header = header[rule:]
	hasAny := func(names []string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(header, name) })
	}
	for _, word := range measure.InSweep.Names() {
		var alone Plan
		alone.Measures, _ = measure.ParseSet(word)
		columns := append(alone.Measures.Header(), alone.studyHeader()...)
		if word == "regime" || word == "all" { // these take in other measures, which may stand alone
			columns = []string{word}
		}
		if hasAny(columns) {
			p.Measures |= alone.Measures
		}
	}
	for _, name := range header {
		if m := momentColumn.FindStringSubmatch(name); m != nil {
			time, _ := strconv.ParseUint(m[2], 10, 64) // the pattern has checked it
			p.Times = slices.Compact(append(p.Times, time))
			if m[1] == "spread" {
				p.Start = &lab.Start{}
			}
		}
	}
	if !hasAny([]string{periodColumn}) {
		p.Measures &^= measure.Classified
	}
	if !slices.ContainsFunc(header, isGained) {
		return p.asFirstReleased()
	}
	p.Drift, p.Magnetic, p.Fading = true, hasAny(magneticColumns), slices.Contains(header, "fading")
	return p
}

// lastColumns let a row be placed in its plan, whichever file it is found in.
var lastColumns = [...]string{"sweep_rule", "row", "rows", "sweep_seed", "sweep"}

const planColumns = len(lastColumns)

// VariesFill reports whether an axis takes the place of Fill.
func (p *Plan) VariesFill() bool {
	return slices.ContainsFunc(p.Axes, func(a Axis) bool { return a.Name == Fill })
}

// isColumn reports whether a knob must leave its name to rows and summaries.
func (p *Plan) isColumn(name string) bool {
	fullest := Plan{Protocol: p.Protocol}
	fullest.Measures, fullest.Magnetic = p.Measures|measure.All&^measure.Classified, true
	fullest.Fading = p.Rule.States() > 2
	taken := append(fullest.Header(), "runs", "susceptibility", "binder")
	if len(p.Times) > 0 {
		taken = append(taken, "generation", "population", "survival", "radius", "intact")
	}
	if p.Measures.Has(measure.Lifetime) {
		taken = append(taken, "lifetime")
	}
	return slices.Contains(taken, name)
}

// IsWritten reports whether any sweep's rows have a column of this name.
func IsWritten(name string) bool {
	fullest := Plan{Protocol: lab.Protocol{Measures: ^measure.None, Drift: true, Magnetic: true, Fading: true}}
	return momentColumn.MatchString(name) || slices.Contains(fullest.Header(), name)
}

// appendRecord adds a row's fields, in the order of Header.
func (p *Plan) appendRecord(fields []string, id, ruleText string, j *job, r *lab.Result) []string {
	for a, axis := range p.Axes {
		fields = append(fields, axis.Values[j.indexes[a]].String())
	}
	fields = append(fields, j.rule, strconv.Itoa(j.shape.Width), strconv.Itoa(j.shape.Height), j.shape.Edge.String())
	if !p.VariesFill() {
		fields = append(fields, j.world.Fill.String())
	}
	fields = append(fields, whole(j.row%p.Runs), whole(j.world.State.Seed),
		whole(cmp.Or(r.Warmup, p.Warmup)), whole(p.Steps),
		precise(r.Density), precise(r.Density2), precise(r.Density4), precise(r.Activity), when(r.ExtinctAt), when(r.StillAt))
	fields = p.Measures.AppendFields(fields, when(r.FrozenAt), r.Means, r.Regime)
	fields = p.appendStudies(fields, r)
	return append(fields, ruleText, whole(j.row), whole(p.Rows()), whole(p.Seed), id)
}

func whole(n uint64) string { return strconv.FormatUint(n, 10) }

// precise keeps every digit, since a variance is a small difference of moments.
func precise(x float64) string {
	if math.IsNaN(x) {
		return ""
	}
	return strconv.FormatFloat(x, 'g', -1, 64)
}

func when(generation uint64) string {
	if generation == lab.Never {
		return ""
	}
	return whole(generation)
}
