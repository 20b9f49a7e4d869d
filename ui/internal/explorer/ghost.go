package explorer

import (
	"context"
	"fmt"
	"image"

	"github.com/lifeplus/lifeplus/internal/format/library"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/edit"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// Ghost is cells that follow the pointer until a click puts them down.
type Ghost struct {
	edit.Clip             // its Cells are nil until a move has fetched them
	Grip      image.Point // the cell that is under the pointer
	Stays     bool        // it is a stamp, for any number of clicks
}

func newGhost(clip edit.Clip, stays bool) *Ghost { return &Ghost{clip, clip.Size().Div(2), stays} }

// liveBackground reports whether, as in AntiLife, empty space fills up and full
// space stays full, so that patterns are made of holes.
func liveBackground(rule life.Rule) bool {
	return rule.Birth[0] == life.Certain() && rule.Survive[rule.Neighborhood.MaxCount()] == life.Certain()
}

func pasteMode(rule life.Rule) edit.Mode {
	if liveBackground(rule) {
		return edit.Replace
	}
	return edit.Over
}

// Paste makes a ghost of a pattern's text.
func (x *Explorer) Paste(text string) { x.lift(clipboardReader(text), false) }

// Stamp makes a ghost of a library's pattern.
func (x *Explorer) Stamp(entry library.Entry) { x.lift(entryReader(entry), true) }

// OpenEntry replaces the world by one with a library's pattern.
func (x *Explorer) OpenEntry(entry library.Entry) {
	source := []string{"--pattern", entry.Name}
	if entry.Path != "" {
		source = []string{entry.Path}
	}
	x.openPattern(entryReader(entry), start.Options{}, source, func() {})
}

func entryReader(entry library.Entry) reader {
	return func(ctx context.Context, _ pattern.Progress) (*pattern.Pattern, error) { return entry.Open(ctx) }
}

func (x *Explorer) lift(read reader, stamp bool) {
	ask(x, "Reading the pattern", func(ctx context.Context, w *session.World) (life.Patch, error) {
		p, err := read(ctx, w.Progress)
		if err != nil {
			return life.Patch{}, err
		}
		if shape := w.Engine().Shape(); p.Box.X > shape.Width || p.Box.Y > shape.Height {
			return life.Patch{}, fmt.Errorf("%s is %s, larger than this world: open it instead, or resize the world", p.File, FormatSize(p.Box))
		}
		return p.Patch(ctx)
	}, func(cells life.Patch) {
		if x.Release(); cells.Cells.Bounds().Empty() {
			x.Notices.Say("The pattern has no cells.")
			return
		}
		x.Ghost = newGhost(edit.Clip{Patch: cells}, stamp)
	})
}

// GhostCorner returns where the ghost's corner is.
func (x *Explorer) GhostCorner() image.Point { return x.Camera.CellAt(x.pointer.at).Sub(x.Ghost.Grip) }

func (x *Explorer) placeGhost() {
	clip, at, action := x.Ghost.Clip, x.GhostCorner(), "Paste"
	clip.Ink, clip.Mode = x.Ink, pasteMode(x.Rule())
	if x.Ghost.Stays {
		if action = "Stamp"; liveBackground(x.Rule()) {
			clip.Mode = edit.Holes
		}
	} else {
		x.Ghost = nil
	}
	x.act(action, func(w *session.World) error { return clip.Paste(w.Edit(), at) })
}
