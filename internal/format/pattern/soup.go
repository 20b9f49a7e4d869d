package pattern

import (
	"context"
	"errors"
	"image"
	"math/bits"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/internal/formula"
	"github.com/lifeplus/lifeplus/life"
)

// Soup stands for a world's cells in a Record: they are a random fill from the world's seed, perhaps stepped since.
// Random cells do not compress, and this takes a few bytes. A world does not remember how it began, so its soup is
// guessed from its cells, and used only if it gives them all back.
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

// confirmed returns s if it gives exactly this world, and otherwise nil.
func (s *Soup) confirmed(w World) (*Soup, error) {
	if usable := s.check(w.Shape(), w.State().Generation) == nil && !w.State().Grows.Any(); !usable {
		return nil, nil
	}
	e, err := s.grow(w.Shape(), w.State())
	if err != nil {
		return nil, err
	}
	defer e.Close()
	if d, err := world.Diff(w, e); err != nil || d.Cells > 0 {
		return nil, err
	}
	return s, nil
}

// steppedSoup returns the usual start, if the world has come from it under its present plan.
func steppedSoup(w World) (*Soup, error) {
	return (&Soup{Density: "0.5", Width: w.Shape().Width, Height: w.Shape().Height}).confirmed(w)
}

// freshSoup returns the fill that the world has just had, if any.
func freshSoup(ctx context.Context, w World) (*Soup, error) {
	const leastCells = 100 // a smaller pattern could pass for a soup by chance
	live, err := LiveArea(ctx, w)
	if err != nil || live.Empty() {
		return nil, err
	}
	cells := life.NewGrid(w.Shape().Width, w.Shape().Height)
	if err := w.Read(life.Patch{Cells: cells}, image.Point{}); err != nil {
		return nil, err
	}
	for _, area := range []image.Rectangle{cells.Bounds(), live} {
		density, found := densityOf(cells, area, w.State().Noise(life.StreamFill))
		if found && area.Dx()*area.Dy() >= leastCells {
			return (&Soup{density, area.Dx(), area.Dy(), w.State().Generation}).confirmed(w)
		}
	}
	return nil, nil
}

// densityOf returns the shortest decimal whose threshold lies above the random numbers of all live cells in an
// area, and not above that of any empty one.
func densityOf(cells *life.Grid, area image.Rectangle, noise life.Noise) (density string, found bool) {
	least, most := uint64(0), uint64(1<<32)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		var top [4]uint32
		for x := area.Min.X; x < area.Max.X; x++ {
			if x%32 == 0 || x == area.Min.X {
				top = noise.Block(x/32, y, 0)
			}
			// The top four bits clear most cells, at a 256th of the cost.
			var low uint64
			for i, word := range top {
				low |= uint64(bits.RotateLeft32(word, -x)&1) << (31 - i)
			}
			if alive := cells.At(x, y); alive && low+1<<28 > least {
				least = max(least, uint64(noise.At(x, y))+1)
			} else if !alive && low < most {
				most = min(most, uint64(noise.At(x, y)))
			}
			if least > most {
				return "", false
			}
		}
	}
	middle := decimal.New(int64(least+most), 0).DivRound(decimal.New(1<<33, 0), 12)
	for places := range int32(13) {
		if t := formula.ThresholdOf(middle.Round(places)); least <= t && t <= most {
			return middle.Round(places).String(), t < 1<<32 || area == cells.Bounds()
		}
	}
	return "", false
}
