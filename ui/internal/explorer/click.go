package explorer

import (
	"context"
	"image"
	"time"

	"github.com/lifeplus/lifeplus/ui/internal/edit"
	"github.com/lifeplus/lifeplus/ui/internal/gesture"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// clicker is the default tool: a drag pans, and what a click does depends on
// whether the world moves.
type clicker struct {
	world   *World
	player  *Player
	soup    *Soup
	view    *View
	gesture gesture.Tracker
}

func (c *clicker) start(p *Pointer, when time.Time, ink edit.Ink) *drag {
	c.gesture.Slop = int(4 * c.view.Scale)
	c.gesture.Press(p.at, when)
	cell, pan := p.Cell(), p.startPan()
	return &drag{
		move: func() {
			if c.gesture.Move(p.at) {
				pan.move()
			}
		},
		release: func() { c.finish(c.gesture.Release(p.at), cell, ink) },
	}
}

func (c *clicker) finish(kind gesture.Kind, cell image.Point, ink edit.Ink) {
	switch {
	case kind == gesture.Drag:
	case !c.player.Moving():
		c.world.act("Toggle", func(w *session.World) error { return edit.Invert(w.Edit(), cellBox(cell), ink) })
	case c.world.Status.TooBig:
		c.world.notices.Say("This world is too big to undo a stray click. Use the Clear and Fill buttons.")
	case kind == gesture.Click:
		c.soup.Clear()
		c.world.notices.Say("A click clears a running world. " + undoKey() + " brings it back.")
	default:
		// Without the first click's clearing, one Undo brings the run back.
		takeBack := func(ctx context.Context, w *session.World) error { return w.TakeBack(ctx, clearAction) }
		c.world.Session.Do(session.Command{Run: takeBack})
		c.world.act("Fill", refill(c.soup.Density)) // the first click has kept the world
	}
}

func cellBox(cell image.Point) image.Rectangle { return image.Rect(0, 0, 1, 1).Add(cell) }
