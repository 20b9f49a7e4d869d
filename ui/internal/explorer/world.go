package explorer

import (
	"context"
	"path/filepath"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// World is the way to the cells, which the session's goroutine owns.
type World struct {
	Session *session.Session
	Status  session.Status // as of the last Update
	notices Notices
	keeper  *Keeper
	// forgotLast is set while the last thing to undo is a forgotten preset, and not in the history.
	forgotLast bool
	files      map[*pattern.About]string // that each load was opened from or last saved to

	trips       context.Context
	cancelTrips context.CancelFunc
}

// Title names the world by its file, or else by the name that it came with, if any.
func (w *World) Title() string {
	if path := w.files[w.Status.About]; path != "" {
		return filepath.Base(path)
	}
	return w.Status.About.Name
}

func (w *World) do(run func(*session.World) error) {
	w.Session.Do(session.Command{Run: func(_ context.Context, w *session.World) error { return run(w) }})
}

// act queues changes that are undone as one, under that name.
func (w *World) act(name string, run func(*session.World) error) {
	w.forgotLast = false
	w.do(func(w *session.World) error {
		w.Begin(name)
		defer w.End()
		return run(w)
	})
}

// wipe is act for a change that leaves nothing of the cells, which are kept first.
func (w *World) wipe(name string, run func(*session.World) error) {
	w.forgotLast = false
	leave := w.keeper.leaving(func() { w.wipe(name, run) })
	w.Session.Do(session.Command{Label: keepingLabel, Run: func(ctx context.Context, w *session.World) error {
		if !leave(ctx, w) {
			return nil
		}
		w.Begin(name)
		defer w.End()
		return run(w)
	}})
}

// begin makes all changes until end one step of undo.
func (w *World) begin(name string) {
	w.forgotLast = false
	w.do(func(w *session.World) error {
		w.Begin(name)
		return nil
	})
}

func (w *World) end() { w.begin("") }

// ask calls work on the world's goroutine, and then, in a later Update, passes
// its result on. label is shown if it takes long.
func ask[T any](w *World, label string, work func(context.Context, *session.World) (T, error), then func(T)) {
	var result T
	w.Session.Do(session.Command{
		Label: label,
		Run: func(ctx context.Context, w *session.World) (err error) {
			result, err = work(ctx, w)
			return err
		},
		Then: func() { then(result) },
	})
}

// read is ask for a quick look at the cells.
func read[T any](w *World, look func(life.Reader) (T, error), then func(T)) {
	ask(w, "", func(_ context.Context, w *session.World) (T, error) { return look(w.Engine()) }, then)
}

// Inspect calls look on the world's goroutine. It must only read.
func (w *World) Inspect(look func(engine.Engine) error) {
	w.do(func(w *session.World) error { return look(w.Engine()) })
}

// Digests passes the world's digests to then, in a later Update.
func (w *World) Digests(then func(life.Digests)) { read(w, life.Digest, then) }
