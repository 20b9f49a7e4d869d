package start

import (
	"cmp"
	"errors"
	"fmt"
	"image"

	"github.com/dustin/go-humanize"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/sys/memory"
	"github.com/lifeplus/lifeplus/life"
)

// The noise depends on coordinates, so these can never change.
const (
	defaultSide = 1024
	margin      = 512 // added to a pattern's sides
)

// unaskedBits returns the log of the most cells in a world that a file may bring about without holding them:
// 1 GiB a layer. A few cells far apart may have more, since the CPU engine takes memory only where life is.
func unaskedBits(p *pattern.Pattern) int {
	const fewCells = 1 << 16
	if p.HasAtMost(fewCells) && !p.Inverted {
		return 36
	}
	return 33
}

// layOut decides the size and the area.
func (s *Start) layOut(o Options, file *pattern.Pattern, bounds Bounds) error {
	given := bounds.Size
	size := image.Pt(cmp.Or(given.X, max(defaultSide, file.Box.X+margin)), cmp.Or(given.Y, max(defaultSide, file.Box.Y+margin)))
	s.Shape.Width, s.Shape.Height = size.X, size.Y
	if s.Pattern == nil {
		return errors.Join(s.Shape.Validate(), s.placeSoup(o.Patch))
	}
	if o.Fill != nil || o.Patch != (image.Point{}) {
		return errors.New("--fill and --patch make a random start, so they cannot go with a file or pattern")
	}
	if err := s.placePattern(o, given); err != nil {
		return &pattern.Error{File: file.File, Err: err}
	}
	return nil
}

func (s *Start) chooseEdge(file *pattern.Pattern, bounds Bounds) {
	wall := !s.State.BornOfNothing()
	switch {
	case bounds.Edge != nil:
		s.Shape.Edge = *bounds.Edge
		if bounds.Edge == file.Edge && wall {
			s.Wall = SavedWall
		}
	case s.Pattern != nil && !file.Whole && !file.Inverted && wall:
		s.Shape.Edge, s.Wall = life.Dead, NewWall
	}
	// Under a rule that has a full background, an inverted pattern is on the torus; under any other it is no pattern.
	if s.State.Grows = bounds.Grows; s.Pattern == nil || file.Inverted && wall {
		s.State.Grows = engine.Growth{}
	}
	if !file.Grows.Any() { // a saved world may be under chance just for now
		s.State.Grows = s.State.Growing(s.Shape)
	}
	if bounds.unbounded && !s.State.Grows.Any() {
		s.Notes = append(s.Notes, fmt.Sprintf("the rule's grid has an unbounded side, so the world is made %dx%d",
			s.Shape.Width, s.Shape.Height))
	}
	if s.misplaced && !s.State.Grows.Any() {
		s.Notes = append(s.Notes, fmt.Sprintf("the file's position, %d,%d, lies outside the world, "+
			"so the pattern is centered", file.Pos.X, file.Pos.Y))
	}
}

func (s *Start) centered(size image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(s.middle().Sub(size.Div(2)))
}

func (s *Start) middle() image.Point { return s.Shape.Bounds().Max.Div(2) }

func (s *Start) placeSoup(patch image.Point) error {
	if s.Area = s.centered(cmp.Or(patch, s.Shape.Bounds().Max)); !s.Area.In(s.Shape.Bounds()) {
		return fmt.Errorf("a patch of %dx%d does not fit a world of %dx%d: give a larger --size", patch.X, patch.Y, s.Shape.Width, s.Shape.Height)
	}
	return nil
}

func (s *Start) placePattern(o Options, given image.Point) error {
	p, world := s.Pattern, s.Shape.Bounds()
	if err := s.Shape.Validate(); err != nil {
		return fmt.Errorf("it needs a world of %w", err)
	}
	if bits := unaskedBits(p); s.Shape.Cells() > 1<<bits && o.Size == (image.Point{}) && !p.Whole {
		return fmt.Errorf("it asks for a world of %dx%d, above the limit of 2^%d cells: %s",
			world.Max.X, world.Max.Y, bits, advise("give --size %dx%d to make it anyway", world.Max))
	}
	s.Area = s.centered(p.Box)
	needed := p.Box
	if p.Pos != nil {
		placed := image.Rectangle{Max: p.Box}.Add(s.middle().Add(*p.Pos))
		reach := image.Pt(sideFor(p.Pos.X, p.Box.X), sideFor(p.Pos.Y, p.Box.Y))
		if placed.In(world) || given.X > 0 && reach.X > given.X || given.Y > 0 && reach.Y > given.Y {
			s.Area, needed = placed, reach
		} else {
			s.misplaced = true
		}
	}
	if !s.Area.In(world) && !p.LiveIn(world.Sub(s.Area.Min)) {
		return fmt.Errorf("the pattern does not fit a world of %dx%d: %s",
			world.Max.X, world.Max.Y, advise("it needs --size %dx%d or more", needed))
	}
	return nil
}

// largestGPU is more memory than a GPU has.
const largestGPU = 512 << 30

// advise words the advice to ask for a size, unless no engine here could hold that.
func advise(format string, size image.Point) string {
	need := float64(size.X) * float64(size.Y) / 4 // two generations, at a bit a cell
	if need <= largestGPU || need <= float64(memory.Available()) {
		return fmt.Sprintf(format, size.X, size.Y)
	}
	return fmt.Sprintf("it cannot fit at any --size, since %dx%d cells need %s of memory or more",
		size.X, size.Y, humanize.IBytes(uint64(min(need, 1<<63))))
}

// sideFor returns the least side that holds length cells from pos on, counted
// from its middle.
func sideFor(pos, length int) int { return max(-2*pos, 2*(pos+length)-1, 1) }
