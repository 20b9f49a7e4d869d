package explorer

import (
	"image"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// gliding opens a glider, whose world must first grow at generation 1792.
func gliding(t *testing.T, budget uint64) *user {
	u := newUser(t, start.Options{Size: image.Pt(8, 8)}, budget)
	u.Loader.OpenText("#N glider\nbo$2bo$3o!")
	u.settle()
	return u
}

func (u *user) advance(steps uint64) {
	u.World.do(func(w *session.World) error { return w.Advance(steps) })
	u.settle()
}

func TestTheViewEditsAndUndoSurviveGrowth(t *testing.T) {
	u := gliding(t, 0)
	u.advance(1790)
	before, look := u.contents(), u.View.Camera.Look()
	u.Selection.Area = image.Rect(100, 100, 102, 102)
	// The block is asked for in the old world's places, before the window hears of the growth.
	u.World.do(func(w *session.World) error { return w.Advance(10) })
	u.invertSelection()
	u.advance(300)
	after, now := u.contents(), u.View.Camera.Look()
	if look.X, look.Y = look.X+256, look.Y+256; after.Width != 1536 || now != look || u.Selection.Area.Min != image.Pt(356, 356) {
		t.Fatalf("the world is %d wide, seen at %v with %v selected", after.Width, now, u.Selection.Area)
	}
	u.World.Inspect(func(e engine.Engine) error {
		block := e.Shape().NewPatch(2, 2)
		if err := e.Read(block, image.Pt(356, 356)); err != nil || block.Cells.Count() != 4 || block.Ages[0] != 255 {
			t.Errorf("the block has the ages %v (%v)", block.Ages, err)
		}
		return nil
	})
	for _, want := range []contents{before, after} {
		u.World.do(func(w *session.World) error { return w.Change().Seek(t.Context(), want.Generation) })
		if got := u.contents(); got != want {
			t.Errorf("going to generation %d gives %+v, want %+v", want.Generation, got, want)
		}
	}
	if u.Timeline.Undo(); u.contents().Generation != 1800 || u.World.Status.Population != 5 {
		t.Errorf("undo leads to generation %d with %d cells", u.World.Status.Generation, u.World.Status.Population)
	}
}

func TestAWorldPausesBeforeItOutgrowsItsHistory(t *testing.T) {
	u := gliding(t, 1<<20)
	u.advance(3000)
	u.expectNotice("Paused: at generation 1792")
	if u.World.Status.TooBig || u.World.Status.Generation != 1792 {
		t.Fatalf("it is at %+v", u.World.Status)
	}
	notices := u.Notices.Current(time.Now())
	notices[len(notices)-1].Offer.Accept()
	u.advance(1000)
	if s := u.World.Status; s.Shape.Width != 1024 || s.Population != 4 {
		t.Errorf("against the wall it has %d cells in %v", s.Population, s.Shape)
	}
	u.until("the note", func() bool { return u.noticed("reached the dead edge") })
}
