package explorer

import (
	"context"
	"image"
	"time"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// Follower keeps the live cells in view.
type Follower struct {
	world *World
	view  *View
	wake  func()

	on      bool
	asking  bool
	last    sighting
	version uint64    // of the world that was last asked
	due     time.Time // of the next look
}

// A sighting is where the live cells were.
type sighting struct {
	box        image.Rectangle
	generation uint64
	took       time.Duration
}

// Fit shows all live cells.
func (f *Follower) Fit() {
	f.look(func(s sighting) {
		if s.box.Empty() {
			f.world.notices.Say("There is no live cell to look at.")
			return
		}
		f.view.framePattern(s.box)
	})
}

// On reports whether the view follows the live cells.
func (f *Follower) On() bool { return f.on }

// Toggle starts to follow them, until the user moves the view, or stops.
func (f *Follower) Toggle() {
	if f.on = !f.on; f.on {
		f.view.frame(nothing)
		f.Fit()
	}
}

func (f *Follower) update(now time.Time) {
	switch {
	case !f.on || f.asking:
	case !f.view.framed():
		f.on = false
	case f.version != f.world.Status.Version && !now.Before(f.due):
		f.look(f.follow)
	}
}

// follow moves the view only when it must, since a box jitters.
func (f *Follower) follow(s sighting) {
	const closer = 2 // times, before it is worth zooming in
	if !f.on || !f.view.framed() || s.box.Empty() {
		return
	}
	ideal := f.view.Camera
	ideal.Fit(withRoom(s.box).Intersect(ideal.World()))
	inView := s.box.Inset(-4).Intersect(ideal.World()).In(f.view.Cells())
	if !inView || ideal.Zoom.Factor() >= closer*f.view.Camera.Zoom.Factor() {
		f.view.framePattern(s.box)
	}
}

// look takes at most a tenth of the world's time, when it is done again and again.
func (f *Follower) look(then func(sighting)) {
	const leastGap, restPerWork = 100 * time.Millisecond, 10
	f.asking, f.version = true, f.world.Status.Version
	last := f.last
	ask(f.world, "Finding the live cells", func(ctx context.Context, w *session.World) (sighting, error) {
		s, err := sight(ctx, w, last)
		if err != nil {
			w.Post(func() { f.on, f.asking = false, false })
		}
		return s, err
	}, func(s sighting) {
		gap := max(leastGap, restPerWork*s.took)
		f.asking, f.last, f.due = false, s, time.Now().Add(gap)
		time.AfterFunc(gap, f.wake)
		then(s)
	})
}

// sight first looks as far as the cells can have come since the last time, and
// reads the whole world only if some are missing there.
func sight(ctx context.Context, w *session.World, last sighting) (sighting, error) {
	began, e := time.Now(), w.Engine()
	whole, generation := e.Shape().Bounds(), e.State().Generation
	population, err := w.Population()
	if err != nil {
		return sighting{}, err
	}
	reach := int(min(generation-last.generation, uint64(max(whole.Dx(), whole.Dy()))))
	box, found, err := liveBox(ctx, w, last.box.Inset(-reach).Intersect(whole))
	if err == nil && found != population {
		box, _, err = liveBox(ctx, w, whole)
	}
	return sighting{box, generation, time.Since(began)}, err
}

func liveBox(
	ctx context.Context, w *session.World, area image.Rectangle,
) (box image.Rectangle, cells uint64, err error) {
	err = world.Bands(w.Engine(), area, func(band *life.Grid, corner image.Point) error {
		if count := band.Count(); count > 0 {
			box, cells = box.Union(planes.LiveBounds(band).Add(corner)), cells+count
		}
		w.Progress(float64(corner.Y-area.Min.Y) / float64(area.Dy()))
		return ctx.Err()
	})
	return box, cells, err
}
