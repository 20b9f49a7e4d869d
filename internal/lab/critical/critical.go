// Package critical finds where a family of rules with one knob changes its
// phase. docs/critical.md has the methods.
package critical

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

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
	Reference float64 // the class's
}

// Result is the best answer so far.
type Result struct {
	Kind Kind
	lab.Estimate
	// The parts of the error: from chance, and from finite time or size.
	Statistical, Systematic float64
	// InClass is the place if that class is taken for granted. Its error is from chance alone.
	InClass   *lab.Estimate
	Class     string // the universality class that fits, or ""
	Method    string
	Exponents []Exponent
	Notes     []string
	Updates   float64

	rough  lab.Estimate // spans the runs that were not clearly in one phase
	method method
	scan   []scouted
	round  *round
}

func (s *Search) ruleAt(value float64) (life.Rule, error) {
	values := life.Values{s.Knob: decimal.NewFromFloat(value)}
	for name, v := range s.Set {
		values[name] = v
	}
	return s.Rule.At(values)
}

// hasRules reports whether the values so far below and above a center give rules.
func (s *Search) hasRules(center, reach float64) bool {
	if !(reach > 0) || math.IsInf(reach, 0) {
		return false
	}
	_, below := s.ruleAt(rounded(center-reach, reach))
	_, above := s.ruleAt(rounded(center+reach, reach))
	return below == nil && above == nil
}

func (s *Search) ends() (from, to float64) { return s.From.InexactFloat64(), s.To.InexactFloat64() }

// methods returns those that could find the family's transition, in the order in which they are tried.
func (s *Search) methods() (methods []method, err error) {
	var rules []life.Rule
	for _, value := range s.grid() {
		r, err := s.ruleAt(value)
		if err != nil {
			return nil, err
		}
		rules = append(rules, r)
	}
	rules = rules[1 : len(rules)-1] // at an end, chances often become certain
	all := func(holds func(life.Rule) bool) bool {
		return !slices.ContainsFunc(rules, func(r life.Rule) bool { return !holds(r) })
	}
	symmetric, inLine := all(measure.Symmetric), all(actsInLine)
	if all(neverRecovers) {
		return nil, errors.New("fading cells never recover under this rule, so every soup burns out: " +
			"see how far one case spreads, with 'lifeplus sweep --patch 1 --fill 1'")
	}
	if !symmetric && all(keepsEmpty) && all(keepsFull) {
		methods = append(methods, balance{s.fillOr(decay{}.fill()).Float64(), inLine})
	}
	if !symmetric || !all(neverRests) {
		d := decayIn(inLine, all(restsOnlyEmpty))
		methods = append(methods, d)
		if d.sparse = true; s.Rule.States() > 2 && s.Fill == nil {
			methods = append(methods, d)
		}
	}
	if symmetric && !all(keepsEmpty) {
		methods = append(methods, cumulants{})
	}
	return methods, nil
}

func (s *Search) fillOr(usual life.Prob) life.Prob { return *cmp.Or(s.Fill, &usual) }

// Validate reports a search that cannot be made.
func (s *Search) Validate() error {
	if from, to := s.ends(); !(to-from >= 1e-6*max(1, math.Abs(to))) {
		return errors.New("the range must rise, by a millionth or more")
	}
	_, err := s.methods()
	return err
}

// Find runs the search. If ctx ends first, the result is the best so far, or nil,
// and the error says so.
func (s *Search) Find(ctx context.Context, on Lab, goal Goal) (*Result, error) {
	methods, err := s.methods()
	if err != nil {
		return nil, err
	}
	on.fillGaps()
	b := &bench{Lab: on, ctx: ctx, search: s}
	var result *Result
	var first *round
	for _, b.method = range methods {
		var found *Result
		found, first, err = b.locate()
		if found != nil && (result == nil || result.Kind == None || found.Kind != None) {
			result = found
		}
		if err != nil && result != nil && result.Kind == None {
			return nil, err // the method that was cut short might have found one
		}
		if err != nil || first != nil || result.Kind == Jump {
			break
		}
	}
	if err == nil && first != nil {
		err = b.refine(result, first, goal)
	}
	if result == nil {
		return nil, err
	}
	result.Updates = b.updates
	if result.round != nil && result.round.offClass(refuted) {
		result.withdraw(Unclear, result.rough, fmt.Sprintf("the runs point to %s, but do not scale as %s does. "+
			"That is another class, or only a crossover, so the error spans all that is in doubt",
			result.Text(), result.Class))
	}
	if result.Class != "" && !s.hasRules(result.Value, refuted*result.Error) {
		result.withdraw(Unclear, result.rough, "the runs point to "+result.Text()+
			", which cannot be told from the last value that gives a rule. It may be only a crossover")
	}
	from, to := s.ends()
	if slack := 2 * result.Error; result.Value < from-slack || result.Value > to+slack {
		result.withdraw(None, lab.Unknown(), "there is one just outside the range, at "+result.Text())
	}
	return result, err
}

// withdraw replaces what the rounds have given by a weaker claim.
func (r *Result) withdraw(kind Kind, place lab.Estimate, why string) {
	r.Kind, r.Estimate, r.Notes = kind, place, append(r.Notes, why)
	r.Class, r.Exponents, r.InClass = "", nil, nil
	r.Statistical, r.Systematic = math.NaN(), math.NaN()
}

// rounded keeps the digits of a value down to a hundredth of a width, so that rules stay readable.
func rounded(value, width float64) float64 {
	return decimal.NewFromFloat(value).Round(2 - int32(math.Floor(math.Log10(width)))).InexactFloat64()
}
