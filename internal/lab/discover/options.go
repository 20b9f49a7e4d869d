package discover

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
	"github.com/lifeplus/lifeplus/life"
)

// Options are what the user asks of a search. What is zero or nil is not given.
type Options struct {
	Tries        uint64 // at most MostTries
	Seed         *uint64
	Near         *life.Rule
	Neighborhood *life.Neighborhood
	States       uint64 // at most life.MaxStates
	Shard        sweep.Shard
	Out          string
}

// ParseRule reads a rule without knobs, that a trial can run as it is written.
func ParseRule(text string) (life.Rule, error) {
	spec, err := ruletext.Parse(text)
	switch {
	case err == nil && spec.TwoColors:
		return life.Rule{}, lab.ErrColors
	case err == nil && spec.Bounds != nil:
		return life.Rule{}, lab.ErrBounds
	}
	return ruletext.ParsePlain(text)
}

// ParseNeighborhood reads the name of one, or its weights.
func ParseNeighborhood(text string) (life.Neighborhood, error) {
	switch text = strings.TrimPrefix(strings.ToUpper(strings.TrimSpace(text)), "/"); {
	case text == "MOORE" || text == "M":
		return life.Neighborhood{}, nil
	case text == "V":
		return life.VonNeumann(), nil
	case text == "H":
		return life.Hexagonal(), nil
	case strings.HasPrefix(text, "W"):
		r, err := life.ParseRule("B/S/" + text)
		return r.Neighborhood(), err
	}
	return life.Neighborhood{}, errors.New("write Moore, V, H, or weights like W0.7,1,0.7,1,1,0.7,1,0.7")
}

// Open checks the options, and claims their file for the job. It returns the search
// that the file holds, or a new one. Every error is one of bad input.
func (o *Options) Open(job *claim.Job) (*Search, error) {
	s := &Search{Plan: Plan{Tries: cmp.Or(o.Tries, 10_000), Near: o.Near}, Shard: cmp.Or(o.Shard, sweep.Whole())}
	if o.Near != nil {
		s.Neighborhood, s.Fading = o.Near.Neighborhood(), o.Near.States()-2
	}
	if o.States > 0 {
		s.Fading = int(o.States) - 2
	}
	s.Neighborhood = *cmp.Or(o.Neighborhood, &s.Neighborhood)
	s.Seed = *cmp.Or(o.Seed, new(lab.FreshSeed()))
	switch {
	case o.Near != nil && o.Near.Neighborhood() != s.Neighborhood:
		return nil, errors.New("--near has another neighborhood: write it as a suffix of that rule, as in B2/S34H")
	case o.Near != nil && o.Near.States() != 2+s.Fading:
		return nil, errors.New("--near has another number of states: write it in that rule, as in B2/S/C3")
	case o.Out == "":
		return nil, errors.New("say where the finds go, as in --out finds.csv")
	case s.Shard.Count > 1 && o.Seed == nil:
		return nil, errors.New("--shard needs --seed, the same for every shard")
	}
	return s, takeFinds(job, o.Out, func(held *Search) error {
		s.Seed = *cmp.Or(o.Seed, &held.Seed)
		if !held.Same(&s.Plan) || held.Shard != s.Shard {
			return fmt.Errorf("%s holds another search, with %s --shard %s", o.Out, &held.Plan, held.Shard)
		}
		*s = *held
		return nil
	})
}

// takeFinds claims a file of finds, and lets accept judge those that it holds.
func takeFinds(job *claim.Job, path string, accept func(held *Search) error) error {
	if err := claim.Ending("--out", path, ".csv"); err != nil {
		return err
	}
	return job.Take(path, func(path string) error {
		held, err := Load(path)
		if err != nil {
			return err
		}
		return accept(held)
	})
}

// Run is Search.Run that saves to the options' file on the way.
func (o *Options) Run(ctx context.Context, s *Search, runner *lab.Runner, note func(string), progress func(float64)) error {
	if s.Tried() {
		note(o.Out + " has the whole search already")
		return nil
	}
	if s.Done > 0 {
		note(fmt.Sprintf("%s has %d%% of the search with %s already", o.Out, 100*s.Done/s.Total(), &s.Plan))
	}
	if s.Total() == 0 {
		note(fmt.Sprintf("this shard has nothing to do, since tries are shared out by the %d", StrandTries))
	}
	if err := s.Save(o.Out, note); err != nil { // so that its seed outlives a kill
		return err
	}
	saved := time.Now()
	err := s.Run(ctx, runner, func(done float64) error {
		if progress(done); time.Since(saved) < 2*time.Second {
			return nil
		}
		saved = time.Now()
		return s.Save(o.Out, note)
	})
	if saveErr := s.Save(o.Out, note); saveErr != nil || err == nil {
		return saveErr
	}
	return fmt.Errorf("%w; %s has the %d found so far, and the same command resumes", err, o.Out, len(s.Finds))
}
