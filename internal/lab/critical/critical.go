// Package critical finds where a family of rules with one knob changes its
// phase. docs/critical.md has the methods.
package critical

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/life"
)

// Search is all that decides which runs are made.
type Search struct {
	Rule     life.Rule
	Set      life.Values // the other knobs
	Knob     string
	From, To decimal.Decimal
	Fill     *life.Prob // nil leaves it to the method
	Seed     uint64
}

// Goal says when to stop.
type Goal struct {
	Precision float64
	Updates   float64 // no round is begun that would pass so many cell updates; 0 for no limit
}

// Kind is a kind of transition.
type Kind string

// The kinds.
const (
	Absorbing        Kind = "absorbing"
	SymmetryBreaking Kind = "symmetry-breaking"
	Jump             Kind = "jump"
	None             Kind = "none"
	Unclear          Kind = "unclear" // the phase changes, but not as the method expects
)

// Exponent is a critical exponent, or another universal number.
type Exponent struct {
	Name string
	lab.Estimate
	Class     string // the universality class that one would expect
	Reference float64
}

// Result is the best answer so far.
type Result struct {
	Kind Kind
	lab.Estimate
	// The parts of the error: from chance, and from finite time or size.
	Statistical, Systematic float64
	// InClass is the place if the expected universality class is taken for granted. Its error is from chance alone.
	InClass   *lab.Estimate
	Method    string
	Exponents []Exponent
	Notes     []string
	Updates   float64

	scan  []scouted
	round *round
}

func (s *Search) ruleAt(value float64) (life.Rule, error) {
	values := life.Values{s.Knob: decimal.NewFromFloat(value)}
	for name, v := range s.Set {
		values[name] = v
	}
	return s.Rule.At(values)
}

func (s *Search) ends() (from, to float64) { return s.From.InexactFloat64(), s.To.InexactFloat64() }

// method picks cumulants for a family with two equal phases, neither of which traps a world.
func (s *Search) method() (method, error) {
	symmetric, trapping := true, true
	for _, value := range s.grid() {
		r, err := s.ruleAt(value)
		if err != nil {
			return nil, err
		}
		symmetric, trapping = symmetric && measure.Symmetric(r), trapping && r.Prob(life.Birth(0)).Threshold() == 0
	}
	if symmetric && !trapping {
		return cumulants{}, nil
	}
	return decay{}, nil
}

// Validate reports a search that cannot be made.
func (s *Search) Validate() error {
	if from, to := s.ends(); !(to-from >= 1e-6*max(1, math.Abs(to))) {
		return errors.New("the range must rise, by a millionth or more")
	}
	_, err := s.method()
	return err
}

// Find runs the search. If ctx ends first, the result is the best so far, or nil,
// and the error says so.
func (s *Search) Find(ctx context.Context, on Lab, goal Goal) (*Result, error) {
	m, err := s.method()
	if err != nil {
		return nil, err
	}
	b := &bench{Lab: on, ctx: ctx, search: s, method: m}
	result, first, err := b.locate()
	if err == nil && first != nil {
		err = b.refine(result, first, goal)
	}
	if result == nil {
		return nil, err
	}
	result.Updates = b.updates
	from, to := s.ends()
	if slack := 2 * result.Error; result.Value < from-slack || result.Value > to+slack {
		result.Notes = append(result.Notes, fmt.Sprintf("there is one just outside the range, at %s", result.Text()))
		result.Kind, result.Estimate, result.Exponents, result.InClass = None, lab.Unknown(), nil, nil
		result.Statistical, result.Systematic = math.NaN(), math.NaN()
	} else if result.round != nil && result.round.offClass() {
		result.Notes = append(result.Notes, "the runs do not fit the expected class: this is another, "+
			"or only a crossover, whose place moves with a finer --precision")
	}
	return result, err
}

// rounded keeps the digits of a value down to a hundredth of a width, so that rules stay readable.
func rounded(value, width float64) float64 {
	return decimal.NewFromFloat(value).Round(2 - int32(math.Floor(math.Log10(width)))).InexactFloat64()
}
