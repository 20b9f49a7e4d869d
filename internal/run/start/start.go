// Package start decides what world a run begins with, from the user's options
// and perhaps a pattern. The commands and the window share it, so that the same
// words give the same world in both.
//
//	p, err := pattern.Open(ctx, path, progress) // or pattern.Parse, or nil for a soup
//	s, err := start.New(options, p)
//	w, err := setup.Open(ctx, s, progress) // with a run.Setup
package start

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// Start is a world that has not been made yet.
type Start struct {
	Shape life.Shape
	State engine.State
	pattern.About
	Notes []string // choices that the user should be told of

	Area    image.Rectangle  // where the pattern or the random cells go
	Pattern *pattern.Pattern // nil for a random start
	Fill    life.Prob        // the density of a random start

	Wall Wall

	misplaced bool // the file's position lies outside the world
}

// New decides the world. p is nil for a random start. Every error is one of bad input.
func New(o Options, p *pattern.Pattern) (*Start, error) {
	s := &Start{Pattern: p, Fill: *cmp.Or(o.Fill, new(life.MustProb("0.5")))}
	file := cmp.Or(p, &pattern.Pattern{})
	s.About, s.Notes = file.About, slices.Clone(file.Notes)
	spec, bounds, err := Given(o, file)
	if err != nil {
		return nil, err
	}
	s.State = engine.State{
		Seed:       *cmp.Or(o.Seed, file.Seed, new(rand.Uint64())),
		Generation: *cmp.Or(o.Generation, &file.Generation),
	}
	s.Shape.TwoColors = o.Colors == 2 || o.Colors == 0 && (spec.TwoColors || file.TwoColors)
	s.Shape.Ages = *cmp.Or(o.Ages, &file.Ages)
	s.Shape = s.Shape.Under(spec.Rule)
	if s.Shape.TwoColors && s.Shape.Fading > 0 && o.Colors == 0 {
		return nil, fmt.Errorf("the file has two colors, which cannot go with %d states: "+
			"give --colors 1 to load the cells anyway", spec.Rule.States())
	}
	s.takeStates(spec.Rule)
	if err := s.layOut(o, file, bounds); err != nil {
		return nil, err
	}
	if s.State.Plan, err = spec.Plan(s.Shape.Bounds().Max); err != nil {
		return nil, err
	}
	if p == nil {
		s.Soup = &pattern.Soup{
			Density: s.Fill.String(), Width: s.Area.Dx(), Height: s.Area.Dy(), Generation: s.State.Generation,
		}
	}
	s.takePaint(o, file.Plan)
	s.chooseEdge(file, bounds)
	return s, s.State.CanStep(0)
}

// takeStates reads the pattern under the rule, which may lack some of its states.
func (s *Start) takeStates(r life.Rule) {
	if s.Pattern == nil {
		return
	}
	s.Pattern = s.Pattern.Under(r)
	if s.Pattern.Fading > s.Shape.Fading {
		s.Notes = append(s.Notes, fmt.Sprintf("the given rule has %d states, so the file's cells in any higher state are empty",
			r.States()))
	}
}

// takePaint takes that of a saved world's plan, which may be nil, unless another rule was asked for.
func (s *Start) takePaint(o Options, saved *knobs.Plan) {
	switch {
	case saved == nil || !saved.Painted():
	case o.Rule == nil:
		s.State.Plan = s.State.Plan.WithPaintOf(saved, s.Area.Min)
	default:
		s.Notes = append(s.Notes, "the given rule also replaces the file's painted plots")
	}
}

// Load gives the engine, which must have the start's size, its state and cells.
// After an error the world is half loaded, so use a new engine to keep an old
// world safe. progress may be nil.
func (s *Start) Load(ctx context.Context, e engine.Engine, progress pattern.Progress) error {
	if e.Shape().Bounds() != s.Shape.Bounds() {
		return errors.New("the engine's size is not the start's")
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := e.SetState(s.State); err != nil {
		return err
	}
	covered := s.Area == s.Shape.Bounds()
	switch {
	case s.Pattern == nil && covered:
		return e.Fill(s.Fill)
	case s.Pattern == nil:
		return engine.FillCenter(e, s.Area.Size(), s.Fill)
	case !covered || !s.Pattern.Whole:
		if err := e.Fill(life.Prob{}); err != nil {
			return err
		}
	}
	if err := s.Pattern.Background(s.Shape.Bounds().Max, e.Write); err != nil {
		return err
	}
	write := func(band life.Patch, at image.Point) error { return e.Write(band, at.Add(s.Area.Min)) }
	return s.Pattern.Draw(ctx, write, progress)
}

// Wall says whether the user should hear when cells reach a dead edge.
type Wall int

// The kinds of wall.
const (
	NoWall    Wall = iota // there is none, or it was asked for
	NewWall               // it is our choice, for a pattern that expects an endless plane
	SavedWall             // it may once have been, so cells that are there at the start are no news
)
