package sweep

import (
	"math"
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/life"
)

// runs holds the numbers in the rows of one point. An empty field is NaN.
type runs struct {
	columns      []string // from the density on, and then the warmup
	index        map[string]int
	rows         [][]float64
	cells, steps float64
	// Whether the point's rule can keep an empty world, and any live cell, for good.
	keepsEmpty, keepsCells bool
}

func (r *runs) under(f life.Rule) {
	certain := func(e life.Entry) bool { return e.Alive() && f.Prob(e) == life.Certain() }
	r.keepsEmpty, r.keepsCells = f.Prob(life.Birth(0)).Threshold() == 0, slices.ContainsFunc(f.Entries(), certain)
}

// of returns a run's value in a column, or NaN if there is no such column.
func (r *runs) of(run []float64, column string) float64 {
	if c, found := r.index[column]; found {
		return run[c]
	}
	return math.NaN()
}

// each returns a number for each run.
func (r *runs) each(f func(run []float64) float64) []float64 {
	values := make([]float64, len(r.rows))
	for i, run := range r.rows {
		values[i] = f(run)
	}
	return values
}

func (r *runs) mean(column string) lab.Estimate {
	return lab.Mean(r.each(func(run []float64) float64 { return r.of(run, column) }))
}

// stop returns the generation from which a run was empty, still or frozen, or +Inf.
// A run that ends in a pause, which its rule must break, has not stopped.
func (r *runs) stop(run []float64) float64 {
	extinct, still := r.of(run, "extinct_at"), r.of(run, "still_at")
	switch empty := !math.IsNaN(extinct); {
	case empty && r.keepsEmpty:
		return extinct
	case !math.IsNaN(still) && (empty || !r.keepsCells):
		return math.Inf(1)
	}
	return min(orNever(still), orNever(r.of(run, "frozen_at")))
}

func orNever(time float64) float64 {
	if math.IsNaN(time) {
		return math.Inf(1)
	}
	return time
}

func oneIf(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}

// moments holds for each run the share of its steps that count, and the means of
// a quantity's powers 1, 2 and 4 over all steps, where the others add nothing.
type moments [][]float64

// of estimates a function of the moments over the steps that count.
func (m moments) of(f func(first, second, fourth float64) float64) lab.Estimate {
	return lab.Jackknife(m, func(s []float64) float64 { return f(s[1]/s[0], s[2]/s[0], s[3]/s[0]) })
}

// fluctuations are the estimates that follow from moments.
type fluctuations struct {
	mean, variance, ratio, binder lab.Estimate
	samples                       float64 // how many independent ones the runs are worth; NaN if unknown
	few                           bool    // they may well be too few for errors
}

// enoughSamples is where the jackknife's errors of a variance become sound. With
// fewer, its estimates are so skewed that low ones come with small errors.
const enoughSamples = 100

// surely returns the share of an estimated count of samples that is there nine
// times in ten: χ²'s quantile over its freedom, after Wilson and Hilferty.
func surely(runs float64) float64 {
	spread := 2 / (9 * (runs - 1))
	root := 1 - spread - 1.2816*math.Sqrt(spread)
	return root * root * root
}

func (m moments) fluctuations() (f fluctuations) {
	f.mean = m.of(func(first, _, _ float64) float64 { return first })
	f.variance = m.of(func(first, second, _ float64) float64 { return max(0, second-first*first) })
	f.ratio = m.of(func(first, second, _ float64) float64 { return second / (first * first) })
	f.binder = m.of(func(_, second, fourth float64) float64 { return 1 - fourth/(3*second*second) })
	const rounding = 1e-14
	if f.samples = math.NaN(); len(m) < 2 || f.variance.Value <= rounding*f.mean.Value*f.mean.Value {
		return f
	}
	// The square of a mean overstates the true one by the mean's variance.
	f.variance.Value += f.mean.Error * f.mean.Error
	f.samples = f.variance.Value / (f.mean.Error * f.mean.Error)
	if f.few = f.samples*surely(float64(len(m))) < enoughSamples; f.few {
		f.variance.Error, f.ratio.Error, f.binder.Error = math.NaN(), math.NaN(), math.NaN()
	}
	return f
}

// estimator lists the estimates of one point. Every point of a sweep gets the same names.
type estimator struct {
	*runs
	names     []string
	estimates []lab.Estimate
	order     fluctuations // of the magnetization if there is one, or else of the survivors' density
	counted   float64      // the runs behind order, in whole runs' steps
}

func (e *estimator) add(name string, value lab.Estimate) {
	e.names, e.estimates = append(e.names, name), append(e.estimates, value)
}

func (e *estimator) susceptibility(f fluctuations) lab.Estimate {
	return lab.Estimate{Value: e.cells * f.variance.Value, Error: e.cells * f.variance.Error}
}

// powers is the number of columns in which a row holds the moments of one quantity.
const powers = 3

func (e *estimator) momentsFrom(column string) (m moments) {
	for _, run := range e.rows {
		m = append(m, append([]float64{1}, run[e.index[column]:][:powers]...))
	}
	return m
}

// isLater reports whether a column, and so all after it, is newer than the first release.
func isLater(column string) bool {
	return isGained(column) || column == "regime" || column == "centroid_x"
}

func (e *estimator) firstColumns() int {
	if n := slices.IndexFunc(e.columns, isLater); n >= 0 {
		return n
	}
	return len(e.columns) - 1
}

func (e *estimator) addFirstMeasures() {
	density := e.momentsFrom("density").fluctuations()
	e.add("density", density.mean)
	e.add("susceptibility", e.susceptibility(density))
	e.add("binder", density.binder)
	e.addMeans(e.columns[powers:e.firstColumns()])
}

func (e *estimator) addMeans(columns []string) {
	for _, column := range columns {
		if strings.HasPrefix(column, "population_") { // the time series comes last, and has a file of its own
			return
		}
		if column == "regime" || column == "warmup" || slices.Contains(magneticColumns, column) {
			continue
		}
		if event, isTime := strings.CutSuffix(column, "_at"); isTime {
			happened := func(run []float64) float64 { return oneIf(!math.IsNaN(e.of(run, column))) }
			e.add(event+"_share", lab.Mean(e.each(happened)))
		}
		if strings.HasPrefix(column, "duration_") || strings.HasPrefix(column, "size_") {
			e.add(column, e.shareOfAvalanches(column))
		} else {
			e.add(column, e.mean(column))
		}
	}
}

func (e *estimator) shareOfAvalanches(class string) lab.Estimate {
	var counts [][]float64
	for _, run := range e.rows {
		counts = append(counts, []float64{e.of(run, class), e.of(run, "avalanches")})
	}
	return lab.Jackknife(counts, func(m []float64) float64 { return m[0] / m[1] })
}

// withhold empties the estimates if a run has not settled, and reports that. The others alone would be a biased few.
func (e *estimator) withhold() bool {
	if !slices.ContainsFunc(e.rows, func(run []float64) bool { return math.IsNaN(e.of(run, "density")) }) {
		return false
	}
	for i := range e.estimates {
		e.estimates[i] = lab.Unknown()
	}
	return true
}

func (e *estimator) addLaterMeasures() {
	e.addSurvivors()
	if _, found := e.index["magnetization4"]; found && e.index["magnetization"]+powers <= len(e.columns) {
		e.order, e.counted = e.momentsFrom("magnetization").fluctuations(), float64(len(e.rows))
		e.add("magnetization", e.order.mean)
		e.add("magnetization_susceptibility", e.susceptibility(e.order))
		e.add("magnetization_binder", e.order.binder)
	}
	e.add("autocorrelation_time", lab.Estimate{Value: e.autocorrelation(), Error: math.NaN()})
	e.addMeans(e.columns[e.firstColumns():])
	if _, found := e.index["lost_at"]; found {
		e.add("lifetime", e.lifetime())
	}
}

// autocorrelation follows from how much less the runs' means vary than their steps.
func (e *estimator) autocorrelation() float64 { return e.counted * e.steps / (2 * e.order.samples) }

// addSurvivors counts a run that dies out for as long as it lived, since it adds
// nothing after that. One that comes to rest with live cells is left out.
func (e *estimator) addSurvivors() {
	var density, activity moments
	for _, run := range e.rows {
		share, death := 1.0, e.of(run, "extinct_at")
		if !math.IsInf(e.stop(run), 1) {
			share = (death - 1 - e.of(run, "warmup")) / e.steps
		}
		if share > 0 {
			e.counted += share
			density = append(density, append([]float64{share}, run[:powers]...))
			activity = append(activity, []float64{share, e.of(run, "activity"), 0, 0})
		}
	}
	e.order = density.fluctuations()
	e.add("surviving_share", lab.Mean(e.each(func(run []float64) float64 { return oneIf(math.IsInf(e.stop(run), 1)) })))
	e.add("survivor_density", e.order.mean)
	e.add("survivor_activity", activity.of(func(first, _, _ float64) float64 { return first }))
	e.add("survivor_susceptibility", e.susceptibility(e.order))
	e.add("survivor_moment_ratio", e.order.ratio)
	e.add("survivor_binder", e.order.binder)
}

// lifetime is the steps lived for each loss, so that runs which outlast the sweep count too.
func (e *estimator) lifetime() lab.Estimate {
	var lives [][]float64
	for _, run := range e.rows {
		lost := orNever(e.of(run, "lost_at"))
		lives = append(lives, []float64{min(lost, e.of(run, "warmup")+e.steps), oneIf(!math.IsInf(lost, 1))})
	}
	return lab.Jackknife(lives, func(m []float64) float64 {
		if m[1] < 1e-12 {
			return math.NaN()
		}
		return m[0] / m[1]
	})
}
