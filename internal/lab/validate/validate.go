// Package validate measures values that are known from theory or from papers,
// and sets ours beside them.
package validate

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/lifeplus/lifeplus/internal/lab"
)

// Effort says how much to compute.
type Effort struct {
	Size, Runs int
	Steps      uint64 // of which each check takes a share
	Seed       uint64
}

// Thorough is the usual effort.
func Thorough() Effort { return Effort{Size: 512, Runs: 8, Steps: 8000, Seed: 1} }

// Quick has wide error bars. All but its thresholds take seconds.
func Quick() Effort { return Effort{Size: 128, Runs: 6, Steps: 4000, Seed: 1} }

// Reference is a known value, or a range in which it lies.
type Reference struct {
	Text      string
	Low, High float64 // with the reference's own uncertainty
	Source    string
}

func near(value, tolerance float64, source string) Reference {
	text := fmt.Sprintf("%.7g", value)
	if tolerance > 0 {
		text += " ± " + strconv.FormatFloat(tolerance, 'f', -1, 64)
	}
	return Reference{text, value - tolerance, value + tolerance, source}
}

// Errors is how many standard errors ours may lie outside a reference. Further out,
// it is measured again.
const Errors = 3

func (r Reference) within(e lab.Estimate, errors float64) bool {
	slack := 0.0
	if !math.IsNaN(e.Error) {
		slack = errors * e.Error
	}
	return e.Value >= r.Low-slack && e.Value <= r.High+slack
}

// Check is one quantity of one model.
type Check struct {
	Model, Quantity string
	References      []Reference
	method
}

// Result is a check and what we measured.
type Result struct {
	Check
	Ours  lab.Estimate
	Runs  int     // more than the effort's if it was measured again
	limit float64 // in standard errors
}

// Agrees is the verdict on one of the check's references.
func (r Result) Agrees(ref Reference) bool { return ref.within(r.Ours, r.limit) }

func (r Result) agreesWithAll() bool {
	return !slices.ContainsFunc(r.References, func(ref Reference) bool { return !r.Agrees(ref) })
}

// falseAlarms is the chance that a sound program fails any of the checks.
const falseAlarms = 0.01

// retry measures a suspect value on many new runs. They alone decide, by a limit
// that allows for Student's distribution and for the number of checks.
func (b bench) retry(c Check) (Result, error) {
	b.firstRun, b.Runs, b.progress = b.Runs, max(24, 4*b.Runs), func(float64) {}
	tail := falseAlarms / 2 / float64(len(Checks()))
	limit := distuv.StudentsT{Sigma: 1, Nu: float64(b.Runs - 1)}.Quantile(1 - tail)
	ours, err := c.measure(&b)
	return Result{c, ours, b.Runs, limit}, err
}

// Run measures each check. progress is told the share of the work that is done.
func Run(ctx context.Context, runner *lab.Runner, checks []Check, effort Effort, progress func(float64)) ([]Result, error) {
	b := &bench{ctx: ctx, runner: runner, Effort: effort}
	total := 1e-3 // for the checks that take next to no steps
	for _, c := range checks {
		total += c.cost
	}
	b.progress = func(done float64) { progress(min(1, done/total)) }
	var results []Result
	for _, c := range checks {
		ours, err := c.measure(b)
		result := Result{c, ours, b.Runs, Errors}
		if err == nil && !result.agreesWithAll() {
			result, err = b.retry(c)
		}
		if err != nil {
			return nil, err
		}
		results = append(results, result)
	}
	return results, nil
}
