package explorer

import (
	"context"
	"image"
	"math/rand/v2"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/camera"
	"github.com/lifeplus/lifeplus/ui/internal/edit"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// Selection is a rectangle of cells to edit together.
type Selection struct {
	Area image.Rectangle

	world  *World
	camera *camera.Camera
	soup   *Soup
}

// Any reports whether any cells are selected.
func (s *Selection) Any() bool { return !s.Area.Empty() }

// All selects the world.
func (s *Selection) All() { s.Area = s.camera.World() }

// Drop selects nothing.
func (s *Selection) Drop() { s.Area = image.Rectangle{} }

// startDrag drags a rectangle out. A click without a move selects nothing.
func (s *Selection) startDrag(p *Pointer) *drag {
	s.Drop()
	anchor := cellBox(p.Cell())
	return &drag{release: nothing, move: func() {
		s.Area = anchor.Union(cellBox(p.Cell())).Intersect(s.camera.World())
	}}
}

// relocate lifts the cells of one rectangle and puts them down in another,
// which becomes the selection.
func (s *Selection) relocate(action string, from, to image.Rectangle, reshape func(edit.Clip) edit.Clip) {
	s.Area = to.Intersect(s.camera.World())
	s.world.act(action, func(w *session.World) error {
		cells, err := edit.Copy(w.Engine(), from)
		if err != nil {
			return err
		}
		rule, vacant := w.Engine().State().Rule(), edit.Empty
		if liveBackground(rule) {
			vacant = edit.X
		}
		if err := edit.Paint(w.Edit(), from, vacant); err != nil {
			return err
		}
		return reshape(edit.Clip{Patch: cells, Mode: pasteMode(rule)}).Paste(w.Edit(), to.Min)
	})
}

// turn rotates or flips the cells about their middle.
func (s *Selection) turn(turn edit.Turn) {
	size, action := turn.Size(s.Area.Size()), "Rotate"
	if turn == edit.LeftRight || turn == edit.TopBottom {
		action = "Flip"
	}
	corner := s.Area.Min.Add(s.Area.Size().Sub(size).Div(2))
	to := image.Rectangle{corner, corner.Add(size)}
	if !to.In(s.camera.World()) {
		s.world.notices.Say("Rotated, the selection would reach outside the world. Move it inward first.")
		return
	}
	s.relocate(action, s.Area, to, func(c edit.Clip) edit.Clip { return c.Turned(turn) })
}

func (s *Selection) paint(action string, paint func(world.Canvas, image.Rectangle, edit.Ink) error, ink edit.Ink) {
	area := s.Area
	act := s.world.act
	if area == s.world.Status.Shape.Bounds() {
		act = s.world.wipe
	}
	act(action, func(w *session.World) error { return paint(w.Edit(), area, ink) })
}

// Fill makes the selected cells alive.
func (s *Selection) Fill(ink edit.Ink) { s.paint("Fill selection", edit.Paint, ink) }

// Invert swaps live and empty.
func (s *Selection) Invert(ink edit.Ink) { s.paint("Invert", edit.Invert, ink) }

// Clear empties the selected cells.
func (s *Selection) Clear() {
	if s.Area == s.camera.World() {
		s.soup.Clear()
		return
	}
	s.paint("Clear selection", edit.Paint, edit.Empty)
}

// ClearOutside empties all other cells.
func (s *Selection) ClearOutside() {
	area := s.Area
	s.world.wipe("Clear outside", func(w *session.World) error { return edit.Crop(w.Change(), area) })
}

// Randomize fills the selection at random, differently each time.
func (s *Selection) Randomize() {
	area, density, seed := s.Area, s.soup.Density, rand.Uint64()
	s.world.act("Random fill", func(w *session.World) error { return edit.Randomize(w.Edit(), area, density, seed) })
}

func (s *Selection) fetch(then func(life.Patch)) {
	area := s.Area
	read(s.world, func(e life.Reader) (life.Patch, error) { return edit.Copy(e, area) }, then)
}

// Shrink selects only the box of the live and fading cells in it, and shows that.
func (s *Selection) Shrink() {
	corner := s.Area.Min
	s.fetch(func(p life.Patch) {
		s.Area = planes.LiveBounds(planes.Occupied(p)).Add(corner)
		s.camera.Fit(s.Area)
	})
}

// Copy passes the selection on as RLE. With cut it also empties it, in the same
// generation.
func (s *Selection) Copy(cut bool, then func(rle string)) {
	area := s.Area
	if cut {
		s.world.forgotLast = false
	}
	ask(s.world, "", func(_ context.Context, w *session.World) (string, error) {
		cells, err := edit.Copy(w.Engine(), area)
		if err != nil {
			return "", err
		}
		if cut {
			w.Begin("Cut")
			defer w.End()
			err = edit.Paint(w.Edit(), area, edit.Empty)
		}
		return pattern.RLE(cells, w.Engine().State().Rule()), err
	}, then)
}
