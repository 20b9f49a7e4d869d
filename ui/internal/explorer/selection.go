package explorer

import (
	"context"
	"image"
	"math/rand/v2"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/edit"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// HasSelection reports whether any cells are selected.
func (x *Explorer) HasSelection() bool { return !x.Selection.Empty() }

// SelectAll selects the world.
func (x *Explorer) SelectAll() { x.Selection = x.Camera.World() }

// startSelect drags a rectangle out. A click without a move selects nothing.
func (x *Explorer) startSelect(anchor image.Point) *drag {
	x.Selection = image.Rectangle{}
	return &drag{
		move: func(pixel image.Point) {
			x.Selection = cellBox(anchor).Union(cellBox(x.Camera.CellAt(pixel))).Intersect(x.Camera.World())
		},
		release: func(image.Point) {},
	}
}

// startMove carries the selected cells, as a ghost until they are put down.
func (x *Explorer) startMove(grip image.Point) *drag {
	from := x.Selection
	ghost := &Ghost{Grip: grip.Sub(from.Min)}
	x.Ghost = ghost
	ask(x, "", func(_ context.Context, w *session.World) (life.Patch, error) { return edit.Copy(w.Engine(), from) },
		func(cells life.Patch) { ghost.Patch = cells })
	return &drag{
		move: func(image.Point) {},
		release: func(pixel image.Point) {
			by := x.Camera.CellAt(pixel).Sub(grip)
			if x.Ghost == ghost && by != (image.Point{}) {
				x.relocate("Move", from, from.Add(by), func(c edit.Clip) edit.Clip { return c })
			}
			x.Ghost = nil
		},
	}
}

// relocate lifts the cells of one rectangle and puts them down in another,
// which becomes the selection.
func (x *Explorer) relocate(action string, from, to image.Rectangle, reshape func(edit.Clip) edit.Clip) {
	x.Selection = to.Intersect(x.Camera.World())
	x.act(action, func(w *session.World) error {
		cells, err := edit.Copy(w.Engine(), from)
		if err != nil {
			return err
		}
		rule, vacant := w.Engine().State().Rule, edit.Empty
		if liveBackground(rule) {
			vacant = edit.X
		}
		if err := edit.Paint(w.Edit(), from, vacant); err != nil {
			return err
		}
		return reshape(edit.Clip{Patch: cells, Mode: pasteMode(rule)}).Paste(w.Edit(), to.Min)
	})
}

// CanTurn reports whether there is something for Turn.
func (x *Explorer) CanTurn() bool { return x.Ghost != nil || x.HasSelection() }

// Turn rotates or flips the ghost, or else the selection about its middle.
func (x *Explorer) Turn(turn edit.Turn) {
	switch {
	case x.pointer.drag != nil:
	case x.Ghost != nil:
		x.Ghost = newGhost(x.Ghost.Turned(turn), x.Ghost.Stays)
	case x.HasSelection():
		size, action := turn.Size(x.Selection.Size()), "Rotate"
		if turn == edit.LeftRight || turn == edit.TopBottom {
			action = "Flip"
		}
		corner := x.Selection.Min.Add(x.Selection.Size().Sub(size).Div(2))
		to := image.Rectangle{corner, corner.Add(size)}
		if !to.In(x.Camera.World()) {
			x.Notices.Say("Rotated, the selection would reach outside the world. Move it inward first.")
			return
		}
		x.relocate(action, x.Selection, to, func(c edit.Clip) edit.Clip { return c.Turned(turn) })
	}
}

func (x *Explorer) editSelection(action string, change func(world.Canvas, image.Rectangle) error) {
	area := x.Selection
	x.act(action, func(w *session.World) error { return change(w.Edit(), area) })
}

// ClearSelection empties the selected cells.
func (x *Explorer) ClearSelection() {
	if x.Selection == x.Camera.World() {
		x.Clear()
		return
	}
	x.editSelection("Clear selection", func(e world.Canvas, area image.Rectangle) error { return edit.Paint(e, area, edit.Empty) })
}

// ClearOutside empties all other cells.
func (x *Explorer) ClearOutside() {
	area := x.Selection
	x.act("Clear outside", func(w *session.World) error { return edit.Crop(w.Change(), area) })
}

// ShrinkSelection selects only the box of the live cells in it, and shows that.
func (x *Explorer) ShrinkSelection() {
	area := x.Selection
	ask(x, "", func(_ context.Context, w *session.World) (life.Patch, error) { return edit.Copy(w.Engine(), area) }, func(p life.Patch) {
		x.Selection = pattern.LiveBounds(p.Cells).Add(area.Min)
		x.Camera.Fit(x.Selection)
	})
}

// FillSelection makes the selected cells alive.
func (x *Explorer) FillSelection() {
	ink := x.Ink
	x.editSelection("Fill selection", func(e world.Canvas, area image.Rectangle) error { return edit.Paint(e, area, ink) })
}

// InvertSelection swaps live and empty.
func (x *Explorer) InvertSelection() {
	ink := x.Ink
	x.editSelection("Invert", func(e world.Canvas, area image.Rectangle) error { return edit.Invert(e, area, ink) })
}

// RandomizeSelection fills the selection at random, differently each time.
func (x *Explorer) RandomizeSelection() {
	density := x.Density
	x.editSelection("Random fill", func(e world.Canvas, area image.Rectangle) error {
		return edit.Randomize(e, area, density, rand.Uint64())
	})
}

// Copy passes the selection on as RLE. With cut it also empties it, in the same
// generation.
func (x *Explorer) Copy(cut bool, then func(rle string)) {
	area := x.Selection
	ask(x, "", func(_ context.Context, w *session.World) (string, error) {
		cells, err := edit.Copy(w.Engine(), area)
		if err != nil {
			return "", err
		}
		if cut {
			w.Begin("Cut")
			defer w.End()
			err = edit.Paint(w.Edit(), area, edit.Empty)
		}
		return pattern.RLE(cells, w.Engine().State().Rule), err
	}, then)
}
