// Package explorer is all that the user can do with the big world, with no
// window: it turns intentions into commands for the session. It belongs to one
// goroutine, and none of its methods waits for the world.
package explorer

import (
	"context"
	"image"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/camera"
	"github.com/lifeplus/lifeplus/ui/internal/edit"
	"github.com/lifeplus/lifeplus/ui/internal/pace"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
)

// Explorer is the state of the explorer.
type Explorer struct {
	Session   *session.Session
	Settings  *settings.Settings
	Status    session.Status // as of the last Update
	Camera    camera.Camera
	Scale     float32 // framebuffer pixels for one of an ordinary display
	Notices   Notices
	Recording *Recording // or nil
	Density   life.Prob  // of random fills

	Tool      Tool
	Ink       edit.Ink // X or O
	Selection image.Rectangle
	Ghost     *Ghost // or nil

	left       lookout   // at the load before this one
	rule       life.Rule // what the user asked for, until the session has it
	ruleTicket uint64
	sliding    bool
	frame      image.Rectangle // cells to show once the port is known
	pointer    pointer
	edge       run.Watcher // belongs to the world's goroutine
}

// lookout is how a loaded world was being looked at, for an Undo to return to.
type lookout struct {
	about  *pattern.About
	camera camera.Camera
}

// New runs a world that has been loaded. wake is called, from any goroutine,
// when Update has news.
func New(first *Loaded, s *settings.Settings, speed pace.Speed, wake func()) (*Explorer, error) {
	w, err := session.NewWorld(first.setup, first.engine, first.source, first.start.About)
	if err != nil {
		return nil, err
	}
	x := &Explorer{Settings: s, Scale: 1, Tool: Click, Density: life.MustProb("0.5")}
	x.Session = session.Start(w, session.Controls{Running: !first.paused, Speed: speed}, wake)
	x.Update(image.Rectangle{})
	x.welcome(first)
	if note := x.Status.Engine.Note; note != "" {
		x.Notices.Say("Running on the CPU: " + note)
	}
	return x, nil
}

// Close stops the session and frees the world.
func (x *Explorer) Close() { x.Session.Close() }

// Update takes in the session's news. port is where the world is shown.
func (x *Explorer) Update(port image.Rectangle) {
	x.Camera.Port = port
	was := lookout{x.Status.About, x.Camera}
	x.Session.Poll(&x.Status, x.Notices.Warn)
	if world := x.Status.Shape.Bounds(); world != x.Camera.World() || x.Status.About != was.about {
		x.Camera, x.Selection = camera.New(world.Max, port, camera.Zoom{Pixels: 1, Cells: 1}), image.Rectangle{}
		x.Fit()
		if x.left.about == x.Status.About && x.left.camera.World() == world {
			x.Camera, x.Camera.Port = x.left.camera, port
		}
		x.left = was
	}
	if !x.frame.Empty() && !port.Empty() {
		x.showStart(x.frame)
		x.frame = image.Rectangle{}
	}
}

// Fit shows the whole world.
func (x *Explorer) Fit() { x.Camera.Fit(x.Camera.World()) }

// act queues changes that are undone as one, under that name.
func (x *Explorer) act(name string, run func(*session.World) error) {
	x.Session.Do(session.Command{Run: func(_ context.Context, w *session.World) error {
		w.Begin(name)
		defer w.End()
		return run(w)
	}})
}

// begin makes all changes until end one step of undo.
func (x *Explorer) begin(name string) {
	x.Session.Do(session.Command{Run: func(_ context.Context, w *session.World) error {
		w.Begin(name)
		return nil
	}})
}

func (x *Explorer) end() { x.begin("") }

// Inspect calls look on the world's goroutine. It must only read.
func (x *Explorer) Inspect(look func(engine.Engine) error) {
	x.Session.Do(session.Command{Run: func(_ context.Context, w *session.World) error { return look(w.Engine()) }})
}

// ask calls work on the world's goroutine, and then, in a later Update, passes
// its result on. label is shown if it takes long.
func ask[T any](x *Explorer, label string, work func(context.Context, *session.World) (T, error), then func(T)) {
	var result T
	x.Session.Do(session.Command{
		Label: label,
		Run: func(ctx context.Context, w *session.World) (err error) {
			result, err = work(ctx, w)
			return err
		},
		Then: func() { then(result) },
	})
}

// Digests passes the world's digests to then, in a later Update.
func (x *Explorer) Digests(then func(life.Digests)) {
	ask(x, "", func(_ context.Context, w *session.World) (life.Digests, error) { return life.Digest(w.Engine()) }, then)
}
