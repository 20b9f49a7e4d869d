package sweep

import (
	"regexp"
	"slices"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
)

// This file has the columns that follow the sampled measures.

const periodColumn = "period"

var (
	driftColumns    = []string{"density_drift", "activity_drift"}
	magneticColumns = []string{"magnetization", "magnetization2", "magnetization4"}
	momentColumn    = regexp.MustCompile(`^(population|changed|spread)_([1-9]\d{0,17})$`)
)

// isGained reports whether a sweep of the first release lacks a column that the same flags now give.
func isGained(name string) bool {
	return name == "decay_length" || name == periodColumn ||
		slices.Contains(driftColumns, name) || slices.Contains(magneticColumns, name)
}

// ClassColumn names class n of the avalanches' "duration" or "size".
func ClassColumn(of string, n int) string { return of + "_" + whole(1<<n) }

func (p *Plan) studyHeader() (names []string) {
	if p.Drift {
		names = append(names, driftColumns...)
	}
	if p.Magnetic {
		names = append(names, magneticColumns...)
	}
	if p.Fading {
		names = append(names, "fading")
	}
	if p.Measures.Has(measure.Lifetime) {
		names = append(names, "lost_at")
	}
	if p.Measures.Has(measure.Avalanches) {
		names = append(names, "avalanches")
		for n := range len(lab.Avalanches{}.Durations) {
			names = append(names, ClassColumn("duration", n))
		}
		for n := range len(lab.Avalanches{}.Sizes) {
			names = append(names, ClassColumn("size", n))
		}
	}
	for _, time := range p.Times {
		if names = append(names, "population_"+whole(time), "changed_"+whole(time)); p.Start != nil {
			names = append(names, "spread_"+whole(time))
		}
	}
	return names
}

func (p *Plan) appendStudies(fields []string, r *lab.Result) []string {
	if p.Drift {
		fields = append(fields, measure.Format(r.DensityDrift), measure.Format(r.ActivityDrift))
	}
	if m := r.Magnetization; p.Magnetic {
		fields = append(fields, precise(m[0]), precise(m[1]), precise(m[2]))
	}
	if p.Fading {
		fields = append(fields, precise(r.Fading))
	}
	if p.Measures.Has(measure.Lifetime) {
		fields = append(fields, when(r.LostAt))
	}
	if p.Measures.Has(measure.Avalanches) {
		var total uint64
		for _, count := range r.Avalanches.Sizes {
			total += count
		}
		for _, count := range slices.Concat([]uint64{total}, r.Avalanches.Durations[:], r.Avalanches.Sizes[:]) {
			fields = append(fields, whole(count))
		}
	}
	for _, m := range r.Moments {
		if fields = append(fields, whole(m.Population), whole(m.Changed)); p.Start != nil {
			fields = append(fields, measure.Format(m.Spread))
		}
	}
	return fields
}
