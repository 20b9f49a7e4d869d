package explorer

import (
	"context"
	"image"
	"math"
	"time"

	"github.com/lifeplus/lifeplus/ui/internal/gesture"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

type pointer struct {
	gesture gesture.Tracker
	at      image.Point // in the framebuffer's pixels
	onField bool
	drag    *drag // nil while no button is down
	wheel   float32
}

// A drag is what happens between a press and its release.
type drag struct {
	move    func(pixel image.Point)
	release func(pixel image.Point)
}

// Point moves the pointer. onField is false while it is over the overlay.
func (x *Explorer) Point(pixel image.Point, onField bool) {
	p := &x.pointer
	if p.drag != nil && pixel != p.at {
		p.drag.move(pixel)
	}
	p.at, p.onField = pixel, onField
	cell, ok := x.PointedCell()
	if !ok {
		cell = image.Pt(-1, -1)
	}
	x.Session.Control(func(c *session.Controls) { c.Pointer = cell })
}

// PointedCell returns the cell under the pointer, which may lie outside the
// world. It reports false if the pointer is not on the field.
func (x *Explorer) PointedCell() (image.Point, bool) {
	return x.Camera.CellAt(x.pointer.at), x.pointer.onField
}

// Press puts the main button down on the field, where the pointer is.
func (x *Explorer) Press(when time.Time) {
	x.Release()
	x.pointer.drag = x.startTool(when)
}

// Grab puts another button down, which pans whatever the tool.
func (x *Explorer) Grab() {
	if x.pointer.drag == nil {
		x.pointer.drag = x.startPan()
	}
}

// Release lifts the button, if one is down.
func (x *Explorer) Release() {
	if d := x.pointer.drag; d != nil {
		x.pointer.drag = nil
		d.release(x.pointer.at)
	}
}

// Wheel zooms at the pointer. Touchpads turn by parts of a notch, which add up.
func (x *Explorer) Wheel(notches float32) {
	whole, rest := math.Modf(float64(x.pointer.wheel + notches))
	if x.pointer.wheel = float32(rest); whole != 0 {
		x.Camera.ZoomAt(x.pointer.at, int(whole))
	}
}

func (x *Explorer) startPan() *drag {
	last := x.pointer.at
	return &drag{
		move: func(pixel image.Point) {
			x.Camera.Pan(pixel.Sub(last))
			last = pixel
		},
		release: func(image.Point) {},
	}
}

// startClick is the default tool: a drag pans, and what a click does depends on
// whether the world moves.
func (x *Explorer) startClick(when time.Time) *drag {
	tracker, pan := &x.pointer.gesture, x.startPan()
	tracker.Slop = int(4 * x.Scale)
	tracker.Press(x.pointer.at, when)
	cell := x.Camera.CellAt(x.pointer.at)
	return &drag{
		move: func(pixel image.Point) {
			if tracker.Move(pixel) {
				pan.move(pixel)
			}
		},
		release: func(pixel image.Point) {
			switch kind := tracker.Release(pixel); {
			case kind == gesture.Drag:
			case !x.Moving():
				x.toggle(cell)
			case x.Status.TooBig:
				x.Notices.Say("This world is too big to undo a stray click. Use the Clear and Fill buttons.")
			case kind == gesture.Click:
				x.Clear()
			default:
				// Without the first click's clearing, one Undo brings the run back.
				x.Session.Do(session.Command{Run: func(ctx context.Context, w *session.World) error { return w.TakeBack(ctx, clearAction) }})
				x.Refill()
			}
		},
	}
}
