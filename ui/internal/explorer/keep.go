package explorer

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// maxKeptCells keeps gigabytes out of the config folder.
const maxKeptCells = 1 << 28

// CanKeep reports whether Keep would save a world of the present size.
func (x *Explorer) CanKeep() bool { return x.Status.Shape.Cells() <= maxKeptCells }

// Keep ends the work: it pauses, finishes any recording, and saves the settings
// and the world for next time. then is told how that went.
func (x *Explorer) Keep(then func(error)) {
	x.Settings.Paused = !x.Session.Controls().Running
	x.SetRunning(false)
	x.StopRecording()
	err, path := x.Settings.Save(), x.Settings.LastWorld()
	x.Session.Do(session.Command{Label: "Keeping the world for next time", Then: func() { then(err) }, Run: func(ctx context.Context, w *session.World) error {
		if err == nil && path != "" && w.Engine().Shape().Cells() <= maxKeptCells {
			err = save.World(ctx, path, w.Engine(), w.About(), w.Progress)
		}
		return nil
	}})
}

// Resume loads the world that Keep saved. It returns nil if there is none.
func Resume(ctx context.Context, setup session.Setup, path string, paused bool, progress pattern.Progress) (*Loaded, error) {
	p, err := pattern.Open(ctx, path, progress)
	if path == "" || errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var s *start.Start
	if err == nil {
		s, err = start.New(start.Options{}, p)
	}
	var l *Loaded
	if err == nil {
		l, err = Load(ctx, setup, s, nil, progress)
	}
	if err != nil {
		return nil, fmt.Errorf("the last world cannot be brought back: %w", err)
	}
	l.paused, l.notes = paused, append(l.notes, "This is the world that you left. File → New world starts another.")
	return l, nil
}
