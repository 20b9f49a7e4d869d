package explorer

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// Shoot describes a film.
type Shoot struct {
	Frame save.Frame
	Every uint64 // generations from one frame to the next
	FPS   int
	Until uint64 // the generation from which on the next frame is the last; 0 for none
}

// Recording is a film being made. Only Frames may be used outside the world's
// goroutine.
type Recording struct {
	Frames atomic.Uint64

	shoot      Shoot
	path       string
	film       *run.Film
	world      *session.World
	sinceFrame uint64 // generations, which may be several times Every to keep a film from flashing
	watcher    run.Watcher
	ended      func(error)
}

// Recorder makes films.
type Recorder struct {
	Recording *Recording // or nil
	world     *World
}

// Start films the run from now until Stop.
func (c *Recorder) Start(path string, shoot Shoot) {
	c.Stop()
	r := &Recording{shoot: shoot, path: path}
	c.Recording = r
	c.world.Session.Do(session.Command{Run: func(_ context.Context, w *session.World) (err error) {
		r.world, r.watcher = w, run.Every(shoot.Every, r.addSteadyFrame)
		shoot.Frame.Exposure = c.world.Session.Field.Exposure()
		r.ended = func(err error) { w.Post(func() { c.recordingEnded(r, err) }) }
		if r.film, err = w.Engine().Film(path, shoot.Frame, shoot.FPS); err != nil {
			r.ended(err)
		} else if r.count() == nil {
			w.Watch(r.watcher)
		}
		return nil
	}})
}

// Stop finishes the film, if there is one.
func (c *Recorder) Stop() {
	r := c.Recording
	if r == nil {
		return
	}
	c.Recording = nil
	c.world.Session.Do(session.Command{Label: "Finishing the film", Run: func(_ context.Context, w *session.World) error {
		w.Unwatch(r.watcher)
		r.finish(nil)
		return nil
	}})
}

func (c *Recorder) recordingEnded(r *Recording, err error) {
	if c.Recording == r {
		c.Recording = nil
	}
	if c.world.notices.Warn(err); err == nil {
		c.world.notices.Say("Saved " + r.path + " with " + words.Plural(int(r.Frames.Load()), "frame"))
	}
}

// addSteadyFrame keeps whole strides between two frames while the window does.
func (r *Recording) addSteadyFrame(uint64) error {
	r.sinceFrame += r.shoot.Every
	if r.sinceFrame%r.world.Stride() != 0 {
		return nil
	}
	r.sinceFrame = 0
	return r.addFrame()
}

// addFrame returns run.ErrDone if the film has ended.
func (r *Recording) addFrame() error {
	if err := r.film.Add(); err != nil { // as when the world has shrunk; the frames so far are good
		r.finish(fmt.Errorf("the film %s ends here: %w", r.path, err))
		return run.ErrDone
	}
	return r.count()
}

// count takes note of a frame, and ends the film if that is its last.
func (r *Recording) count() error {
	r.Frames.Store(uint64(r.film.Frames))
	if until := r.shoot.Until; until != 0 && r.world.Engine().State().Generation >= until {
		r.finish(nil)
		return run.ErrDone
	}
	return nil
}

func (r *Recording) finish(cause error) {
	if r.film != nil {
		r.ended(errors.Join(cause, r.film.Finish()))
		r.film = nil
	}
}
