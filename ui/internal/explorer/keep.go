package explorer

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/lifeplus/lifeplus/ui/internal/kept"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
)

// Keeper saves the world and the settings: in the background soon after they
// change, and at the end.
type Keeper struct {
	// Shown is set once the user has seen the world. One that only lay behind
	// another screen is not kept.
	Shown bool

	world    *World
	player   *Player
	recorder *Recorder
	view     *View
	presets  *Presets
	settings *settings.Settings
	wake     func()
	archive  archive

	ended    bool
	touring  bool          // so the world is one of the gallery's, and soon gone
	resigned bool          // to losing worlds that cannot be kept, until one can again
	version  uint64        // of the world at the last save
	due      time.Time     // of the next; zero until something changes
	held     time.Duration // how long the last one held the world

	// Of failures in a row, only the first is told.
	worldFailed, settingsFailed bool
}

const keepingLabel = "Keeping the world for next time"

// Kept returns the kept worlds, the newest first.
func (k *Keeper) Kept() []kept.Item { return k.archive.shelf.List() }

// delay spares the disk, and holds a running world for 0.2% of the time. A world so large that this
// would put hours at stake is held for up to 5%.
func (k *Keeper) delay() time.Duration {
	const least, long, bytesASecond = 5 * time.Second, 10 * time.Minute, 4 << 20
	delay := max(least, min(long, time.Duration(fileSize(k.world.Status.Shape)/bytesASecond)*time.Second))
	if k.player.Moving() {
		delay = max(delay, min(long, 500*k.held), 20*k.held)
	}
	return delay
}

func (k *Keeper) update(now time.Time) {
	worldChanged := k.Shown && !k.touring && (k.world.Status.Version != k.version || k.worldFailed)
	switch {
	case k.ended || !worldChanged && !k.settings.Changed():
	case k.due.IsZero():
		delay := k.delay()
		k.due = now.Add(delay)
		time.AfterFunc(delay, k.wake)
	case !now.Before(k.due):
		k.due = time.Time{}
		k.report("settings are", k.settings.Save(), &k.settingsFailed)
		if worldChanged {
			k.saveBehind()
		}
	}
}

func (k *Keeper) snapshot() snapshot {
	preset, _ := k.presets.Current()
	controls := k.world.Session.Controls()
	return snapshot{
		cells: k.view.Cells(), palette: k.view.Palette(), preset: preset, paused: !controls.Running,
		speed: float64(controls.Speed), look: k.view.Camera.Look(),
		file: k.world.files[k.world.Status.About], lent: k.view.lent[k.world.Status.About],
	}
}

func (k *Keeper) saveBehind() {
	k.version = k.world.Status.Version
	look, label := k.snapshot(), ""
	if !canCopy(k.world.Status.Shape) {
		label = keepingLabel
	}
	ask(k.world, label, func(ctx context.Context, w *session.World) (time.Duration, error) {
		began := time.Now()
		k.archive.copy(ctx, w, look, k.written)
		return time.Since(began), nil
	}, func(held time.Duration) { k.held = held })
}

// written may be called from any goroutine.
func (k *Keeper) written(err error) {
	k.world.do(func(w *session.World) error {
		w.Post(func() {
			k.resigned = k.resigned && err != nil
			k.report("world is", err, &k.worldFailed)
		})
		return nil
	})
}

func (k *Keeper) report(subject string, err error, failed *bool) {
	if err != nil && !*failed {
		k.world.notices.Warn(fmt.Errorf("the %s not being kept for next time: %w", subject, err))
	}
	*failed = err != nil
}

// leaving returns what keeps the world, on its goroutine, just before it is wiped or replaced. If that
// reports false, the world must stay: the user has been asked, and may choose to try again.
func (k *Keeper) leaving(again func()) func(context.Context, *session.World) (mayGo bool) {
	look, resigned := k.snapshot(), k.resigned
	goOn := func() {
		k.resigned = true
		again()
	}
	return func(ctx context.Context, w *session.World) bool {
		err := k.archive.leave(ctx, w, look)
		if err == nil || resigned {
			return true
		}
		text := fmt.Sprintf("This world stays, since it could not be kept: %v. Save it elsewhere first.", err)
		w.Post(func() { k.world.notices.Offer(text, Offer{"Go on and lose it", goOn}) })
		return false
	}
}

// End pauses, finishes any recording, and saves the world and the settings. then
// is told what was not kept, unless the user canceled.
func (k *Keeper) End(then func(error)) {
	look, shown := k.snapshot(), k.Shown
	k.ended = true
	k.world.endTrips()
	k.player.SetRunning(false)
	k.recorder.Stop()
	settingsErr := k.settings.Save()
	ask(k.world, keepingLabel, func(ctx context.Context, w *session.World) (err, _ error) {
		if shown {
			err = k.archive.end(ctx, w, look)
		}
		return err, nil
	}, func(err error) {
		switch {
		case err != nil && !errors.Is(err, context.Canceled):
			then(fmt.Errorf("the world was not kept for next time: %w", err))
		case settingsErr != nil:
			then(fmt.Errorf("the settings were not kept for next time: %w", settingsErr))
		default:
			then(nil)
		}
	})
}

// GoOn takes an End back.
func (k *Keeper) GoOn() { k.ended = false }
