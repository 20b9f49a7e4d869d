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
	"github.com/lifeplus/lifeplus/ui/internal/settings"
)

// maxKeptCells keeps gigabytes out of the config folder.
const maxKeptCells = 1 << 28

// Keeper saves the world for next time.
type Keeper struct {
	world    *World
	player   *Player
	recorder *Recorder
	settings *settings.Settings
}

// CanKeep reports whether Keep would save a world of the present size.
func (k *Keeper) CanKeep() bool { return k.world.Status.Shape.Cells() <= maxKeptCells }

// Keep ends the work: it pauses, finishes any recording, and saves the settings
// and the world. then is told how that went.
func (k *Keeper) Keep(then func(error)) {
	k.settings.Paused = !k.world.Session.Controls().Running
	k.player.SetRunning(false)
	k.recorder.Stop()
	err, path := k.settings.Save(), k.settings.LastWorld()
	ask(k.world, "Keeping the world for next time", func(ctx context.Context, w *session.World) (error, error) {
		if err == nil && path != "" && w.Engine().Shape().Cells() <= maxKeptCells {
			err = save.World(ctx, path, w.Engine(), w.About(), w.Progress)
		}
		return err, nil
	}, then)
}

// resume loads the world that Keep saved. It returns nil if there is none.
func resume(ctx context.Context, setup session.Setup, path string, paused bool, progress pattern.Progress) (*Loaded, error) {
	l, err := fileReader(path).load(ctx, setup, start.Options{}, nil, progress)
	if path == "" || errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("the last world cannot be brought back: %w", err)
	}
	l.paused, l.notes = paused, append(l.notes, "This is the world that you left. File → New world starts another.")
	return l, nil
}
