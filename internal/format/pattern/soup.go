package pattern

import (
	"cmp"
	"errors"
	"image"
	"slices"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/life"
)

// Soup stands for a world's cells in a Record: they are a random fill from the world's seed, perhaps stepped since.
// Random cells do not compress, and this takes a few bytes. Edits and changes of rule may have come between, so a
// soup is used only once it has been run again and has given all cells back.
type Soup struct {
	Density    string `json:"density"`
	Width      int    `json:"width"` // of the filled rectangle, in the world's middle
	Height     int    `json:"height"`
	Generation uint64 `json:"generation,string"` // of the fill
}

// check keeps the steps since the fill to what a browser takes in about a second.
func (s *Soup) check(shape life.Shape, generation uint64) error {
	const mostUpdates, leastCells = 1 << 31, 1 << 18
	_, err := life.ParseProb(s.Density)
	switch {
	case s.Width < 1 || s.Height < 1 || s.Width > shape.Width || s.Height > shape.Height:
		return errors.New("its soup does not fit its world")
	case s.Generation > generation || generation-s.Generation > mostUpdates/max(shape.Cells(), leastCells):
		return errors.New("its soup is too many generations away")
	}
	return err
}

// grow returns the world of a soup that has passed its check, in a state.
func (s *Soup) grow(shape life.Shape, state engine.State) (engine.Engine, error) {
	steps := state.Generation - s.Generation
	state.Generation = s.Generation
	e, err := cpu.New(shape, state, cpu.Options{})
	if err != nil {
		return nil, err
	}
	if err = engine.FillCenter(e, image.Pt(s.Width, s.Height), life.MustProb(s.Density)); err == nil {
		err = e.Step(steps)
	}
	if err != nil {
		e.Close()
		return nil, err
	}
	return e, nil
}

func (s *Soup) draw(j job, shape life.Shape, state engine.State, put Put) error {
	e, err := s.grow(shape, state)
	if err != nil {
		return err
	}
	defer e.Close()
	return eachBand(j, e, shape, shape.Bounds(), put)
}

// gives reports whether the soup leads to exactly this world.
func (s *Soup) gives(w World) (bool, error) {
	if usable := s.check(w.Shape(), w.State().Generation) == nil && !w.State().Grows.Any(); !usable {
		return false, nil
	}
	e, err := s.grow(w.Shape(), w.State())
	if err != nil {
		return false, err
	}
	defer e.Close()
	d, err := world.Diff(w, e)
	return d.Cells == 0 && err == nil, err
}

// soupOf returns the soup that a world has just been filled with or, if stepped, that it has grown from. That is
// the one it began as, which may be nil, or else the usual one. It returns nil if neither gives the world.
func soupOf(w World, began *Soup, stepped bool) (*Soup, error) {
	shape, now := w.Shape(), w.State().Generation
	usual := Soup{Density: "0.5", Width: shape.Width, Height: shape.Height}
	for _, s := range slices.Compact([]Soup{*cmp.Or(began, &usual), usual}) {
		if !stepped {
			s.Generation = now
		}
		if found, err := s.gives(w); found || err != nil {
			return &s, err
		}
	}
	return nil, nil
}
