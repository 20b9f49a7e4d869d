package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/ensemble"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

// Ensemble is many worlds of one size that step together, which for small ones is far quicker than one by one.
// Member i is the World of the same options with the seed plus i. Members have one color and no ages, and do not grow.
// Any one goroutine at a time may use it.
//
// Its cells are read and written as a stack: member 0 on top, and each other below the one before.
type Ensemble struct {
	members *ensemble.Ensemble
	door
}

// Each is a knob with a value for each member of an ensemble.
type Each struct {
	Name   string
	Values []string
}

// EachKnob gives those knobs their values.
func EachKnob(all ...Each) Option {
	return always(func(r *request) { r.each = append(r.each, all...) })
}

// OpenEnsemble makes so many worlds, of the size that Size or a file gives them.
func OpenEnsemble(ctx context.Context, count int, options ...Option) (*Ensemble, error) {
	r := request{engine: machine.Auto, note: func(string) {}}
	s, members, err := r.decideMembers(ctx, count, options)
	if err != nil {
		return nil, sorted(err, ErrInput)
	}
	setup, err := r.setup()
	if err != nil {
		return nil, err
	}
	cells, err := stackOf(ctx, s, members)
	if err != nil {
		return nil, sorted(err, ErrInput)
	}
	opened, err := ensemble.Open(setup, s.Shape, members, cells)
	if err != nil {
		return nil, sorted(err, ErrEngine)
	}
	e := &Ensemble{opened, door{note: r.note}}
	e.tell(s.Notes)
	e.tellHostNotes()
	return e, nil
}

// decideMembers returns the start of the first, and all of them.
func (r *request) decideMembers(ctx context.Context, count int, options []Option) (*start.Start, []batch.World, error) {
	first := func(r *request) error {
		settings, err := knobsOf(r.each, 0, count)
		if count < 1 {
			return errors.New("an ensemble needs at least one member")
		}
		return cmp.Or(err, Knobs(settings...)(r))
	}
	s, err := r.decide(ctx, append(slices.Clone(options), first))
	if err != nil {
		return nil, nil, err
	}
	if s.Shape.TwoColors || s.Shape.Ages && r.Ages != nil {
		return nil, nil, errors.New("an ensemble's members have one color and no ages")
	}
	if r.Size == (image.Point{}) && (s.Pattern == nil || s.State.Grows.Any() || s.Wall == start.NewWall) {
		return nil, nil, errors.New("an ensemble's members do not grow, so give --size")
	}
	if s.Shape.Ages = false; s.Wall == start.NewWall && s.Shape.Edge == life.Dead {
		s.Notes = append(s.Notes, "the members have a dead edge, and nothing tells when cells reach it; "+
			"to choose one, give --edge")
	}
	if err := ensemble.CheckMemory(s.Shape, count); err != nil {
		return nil, nil, err
	}
	plans, err := turnedEach(slices.Repeat([]*knobs.Plan{s.State.Plan}, count), nil, r.each)
	members := make([]batch.World, len(plans))
	for i, plan := range plans {
		state := engine.State{Plan: plan, Seed: s.State.Seed + uint64(i), Generation: s.State.Generation}
		members[i] = batch.World{State: state, Fill: s.Fill, Steps: 1} // so that many rules begin on one kernel
	}
	return s, members, err
}

func knobsOf(each []Each, member, count int) (settings []Knob, err error) {
	for _, knob := range each {
		if len(knob.Values) != count || count < 1 {
			return nil, fmt.Errorf("the knob %s has %d values, for %d members", knob.Name, len(knob.Values), count)
		}
		settings = append(settings, Knob{Name: knob.Name, Setting: knob.Values[member]})
	}
	return settings, nil
}

// turnedEach returns the members' plans with new settings. Members that are alike share one.
func turnedEach(plans []*knobs.Plan, all []Knob, each []Each) ([]*knobs.Plan, error) {
	next := make([]*knobs.Plan, len(plans))
	var last []Knob
	for i, plan := range plans {
		own, err := knobsOf(each, i, len(plans))
		if err != nil {
			return nil, err
		}
		if i > 0 && plan == plans[i-1] && slices.Equal(own, last) {
			next[i] = next[i-1]
		} else if next[i], err = turned(plan, slices.Concat(all, own)); err != nil {
			return nil, fmt.Errorf("member %d: %w", i, err)
		}
		last = own
	}
	return next, nil
}

// stackOf returns the members' first cells, or none if they are whole soups, which engines make themselves.
func stackOf(ctx context.Context, s *start.Start, members []batch.World) (stack life.Patch, err error) {
	if s.Pattern == nil && s.Area == s.Shape.Bounds() {
		return stack, nil
	}
	e, err := cpu.New(s.Shape, s.State, cpu.Options{})
	if err != nil {
		return stack, err
	}
	defer e.Close()
	stack = s.Shape.NewPatch(s.Shape.Width, s.Shape.Height*len(members))
	for i, own := 0, *s; i < len(members) && err == nil; i++ {
		if own.State = members[i].State; i == 0 || s.Pattern == nil {
			err = own.Load(ctx, e, nil)
		}
		err = cmp.Or(err, e.Read(planes.Rows(stack, i*s.Shape.Height, (i+1)*s.Shape.Height), image.Point{}))
	}
	return stack, err
}

// Close frees the members' memory. A second call does nothing.
func (e *Ensemble) Close() {
	e.members.Close()
	e.closed = true
}

// Count returns the number of members.
func (e *Ensemble) Count() int { return e.members.Count() }

// Shape returns that of each member.
func (e *Ensemble) Shape() life.Shape { return e.members.Shape }

// Seed returns that of member 0.
func (e *Ensemble) Seed() uint64 { return e.members.State(0).Seed }

// Generation returns the present generation.
func (e *Ensemble) Generation() uint64 { return e.members.State(0).Generation }

// Engine returns the name of what steps the members, and that of its processor or GPU.
func (e *Ensemble) Engine() (name, device string) {
	info := e.members.Setup.Host.Describe(e.members.Setup.Engine)
	return info.Name, info.Device
}

// Rule is World.Rule for a member.
func (e *Ensemble) Rule(member int) string { return describe(e.members.State(member)).Rule }

// Family returns the rule with its formulas, or "" if it has none.
func (e *Ensemble) Family() string { return describe(e.members.State(0)).Family }

// Knobs is World.Knobs for a member.
func (e *Ensemble) Knobs(member int) []Knob { return knobsIn(e.members.State(member)) }

// Chances is World.Chances for a member.
func (e *Ensemble) Chances(member int) ([2][9]float64, error) {
	return chancesOf(e.members.State(member))
}

// SetKnobs gives all members some settings, and each its own values. After an error nothing has changed.
func (e *Ensemble) SetKnobs(all []Knob, each ...Each) error {
	return e.use(ErrInput, func() error {
		plans := make([]*knobs.Plan, e.Count())
		for i := range plans {
			plans[i] = e.members.State(i).Plan
		}
		plans, err := turnedEach(plans, all, each)
		if err != nil {
			return err
		}
		return sorted(e.members.SetPlans(plans), ErrEngine)
	})
}

// Step advances all members. If ctx ends first, they are whole at the generation reached.
func (e *Ensemble) Step(ctx context.Context, steps uint64) error {
	return e.stepping(e.members.State(0), steps, func() error { return e.members.Step(ctx, steps) })
}

// Read returns a new stack of all cells. It has States if the rule has more than two.
func (e *Ensemble) Read() (stack life.Patch, err error) {
	err = e.use(ErrEngine, func() error {
		stack, err = e.members.Read()
		return err
	})
	return stack, err
}

// Write replaces all cells by a stack, as World.Write does.
func (e *Ensemble) Write(stack life.Patch) error {
	return e.use(ErrEngine, func() error {
		whole := e.Shape()
		whole.Height *= e.Count()
		if err := checkPatch(whole, stack, image.Point{}); err != nil {
			return err
		}
		if stack.Cells.Bounds() != whole.Bounds() {
			return sorted(fmt.Errorf("the stack must have %dx%d cells", whole.Width, whole.Height), ErrInput)
		}
		return e.members.Write(planes.Clone(stack))
	})
}

// Populations returns the number of each member's live cells.
func (e *Ensemble) Populations() ([]uint64, error) {
	stack, err := e.Read()
	if err != nil {
		return nil, err
	}
	all := make([]uint64, e.Count())
	for i := range all {
		all[i] = lab.Part(stack.Cells, e.Shape(), i).Count()
	}
	return all, nil
}
