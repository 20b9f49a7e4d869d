package critical

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/lifeplus/lifeplus/internal/formula"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
	"github.com/lifeplus/lifeplus/life"
)

// Options are what the user asks of a search. What is zero or nil is not given.
type Options struct {
	Rule      *ruletext.Spec
	Ranges    []sweep.Axis // there must be one
	Set       []knobs.Setting
	Fill      *life.Prob
	Seed      *uint64
	Precision float64
	Time      time.Duration
	Out       string // the notebook's file
}

// ParseRange reads a knob and the ends of its range.
func ParseRange(text string) (sweep.Axis, error) {
	if strings.Count(text, ":") != 1 || strings.Contains(text, ",") {
		return sweep.Axis{}, errors.New("write a knob and the ends of its range, like a=0.85:0.95")
	}
	return sweep.ParseAxis(strings.Replace(text, ":", ",", 1))
}

// ParsePrecision reads the error at which to stop.
func ParsePrecision(text string) (float64, error) {
	value, err := formula.ParseNumber(text)
	if err != nil || value.InexactFloat64() < 1e-8 {
		return 0, errors.New("write an error of 1e-8 or more, like 0.0003")
	}
	return value.InexactFloat64(), nil
}

// Open checks the options, and claims their notebook for the job. Every error is one of bad input.
func (o *Options) Open(job *claim.Job) (*Search, *Notebook, error) {
	s, err := o.search()
	if err != nil {
		return nil, nil, err
	}
	notebook, err := OpenNotebook(job, o.Out)
	if err != nil {
		return nil, nil, err
	}
	s.Seed = *cmp.Or(o.Seed, notebook.Seed, new(lab.FreshSeed()))
	return s, notebook, notebook.Assign(s)
}

func (o *Options) search() (*Search, error) {
	switch {
	case o.Rule == nil || len(o.Ranges) != 1 || o.Ranges[0].Name == sweep.Fill:
		return nil, errors.New("give a rule and one knob's range, as in --rule 'B3=a/S23,0145678=1-a' --vary a=0.85:0.95")
	case o.Rule.Bounds != nil:
		return nil, lab.ErrBounds
	case o.Time < 0:
		return nil, errors.New("--time must be above 0")
	}
	plan, axis := sweep.Plan{Axes: o.Ranges, Set: o.Set}, o.Ranges[0]
	if err := plan.UseRule(*o.Rule); err != nil {
		return nil, err
	}
	if err := plan.CheckKnobs(); err != nil {
		return nil, err
	}
	if (knobs.Recipe{Settings: plan.Set}).Varies() {
		return nil, errors.New("the rule has a ramp, which this search cannot follow: give its knob --set")
	}
	s := &Search{Rule: plan.Rule, Set: plan.SetValues(), Fill: o.Fill}
	s.Knob, s.From, s.To = axis.Name, axis.Values[0], axis.Values[1]
	return s, s.Validate()
}

// Run is Find with the options' goal and time. A result may come with an error.
func (o *Options) Run(ctx context.Context, s *Search, on Lab) (*Result, error) {
	goal := Goal{Precision: o.Precision}
	if o.Precision == 0 && o.Time == 0 {
		const usualUpdates = 2e12
		goal = Goal{Precision: min(0.001, s.To.Sub(s.From).InexactFloat64()/20), Updates: usualUpdates}
	}
	if o.Time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, o.Time)
		defer cancel()
	}
	result, err := s.Find(ctx, on, goal)
	switch timedOut := errors.Is(err, context.DeadlineExceeded); {
	case timedOut && result == nil:
		err = errors.New("--time ran out before the range was scanned")
	case timedOut:
		result.Notes, err = append(result.Notes, "--time has run out"), nil
	case err != nil && o.Out != "":
		err = fmt.Errorf("%w; %s has the runs so far, and the same command resumes", err, o.Out)
	}
	return result, err
}
