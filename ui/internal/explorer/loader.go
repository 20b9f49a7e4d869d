package explorer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/library"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/lab/discover"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/kept"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
)

// Loader puts new worlds in the old one's place, which stays if that fails.
type Loader struct {
	Photo *Photo // that waits for the user's word, or nil

	presets  *Presets
	world    *World
	rule     *Rule
	soup     *Soup
	view     *View
	keeper   *Keeper
	settings *settings.Settings
	gallery  *Gallery
}

// replace is one step of undo, which action names.
func (l *Loader) replace(action string, from origin, then func()) {
	leave := l.keeper.leaving(func() { l.replace(action, from, then) })
	ask(l.world, action, func(ctx context.Context, w *session.World) (*Loaded, error) {
		next, err := from.load(ctx, w.Setup, w.Progress)
		if why, ok := errors.AsType[pattern.Unrunnable](err); ok {
			w.Post(func() { l.offerAnyway(why, action, from, then) })
			return nil, nil
		}
		if next == nil {
			return nil, err
		}
		if !leave(ctx, w) {
			next.world.Close()
			return nil, nil
		}
		if next.paused {
			l.world.Session.Control(func(c *session.Controls) { c.Running = false })
		}
		if err := w.Replace(action, next.world, next.source, new(next.start.About)); err != nil {
			return nil, err
		}
		err = w.Unfold(ctx, from.steps)
		l.keeper.archive.loaded(w, next)
		return next, err
	}, func(next *Loaded) {
		if next != nil {
			l.welcome(next)
			then()
		}
	})
}

func (l *Loader) offerAnyway(why pattern.Unrunnable, action string, from origin, then func()) {
	from.anyway = true
	text := fmt.Sprintf("The pattern was not opened, since it would not run as it was meant to: %s.", why)
	l.world.notices.Offer(text, Offer{"Open its cells anyway", func() { l.replace(action, from, then) }})
}

// welcome turns the explorer to a world that has just been loaded.
func (l *Loader) welcome(loaded *Loaded) {
	s := loaded.start
	l.world.forgotLast = false
	l.world.notices.withdrawOffers()
	l.view.start = s.Area
	if s.Area.Empty() {
		l.view.start = s.Shape.Bounds()
	}
	card, _ := loaded.item.Card()
	l.view.resumed, l.view.whole = card.Look, s.Pattern != nil && s.Pattern.Photograph()
	l.presets.meet(card.Name, card.About)
	l.world.files[l.world.Status.About] = card.File
	look, _ := picture.ParseLook(card.Palette) // most have none
	l.view.LendLook(cmp.Or(look, s.Look))
	if path := loaded.file(); path != "" {
		l.world.files[l.world.Status.About] = path
		l.settings.AddRecent(path)
	}
	if s.Pattern == nil && s.Fill != (life.Prob{}) {
		l.soup.Density = s.Fill
	}
	for _, note := range loaded.notes {
		l.world.notices.Say(note)
	}
}

// NewWorld starts a random world.
func (l *Loader) NewWorld(o start.Options) {
	l.replace("New world", origin{read: noPattern, options: o}, nothing)
}

func (l *Loader) openPattern(read reader, o start.Options, source []string) {
	o.Ages = new(true)
	l.replace("Open", origin{read: read, options: o, source: source}, nothing)
}

func (l *Loader) openFile(path string, o start.Options) {
	path, err := filepath.Abs(path)
	if err != nil {
		l.world.notices.Warn(err)
		return
	}
	if discover.Named(path) {
		l.gallery.openFinds(path)
		return
	}
	o.Ages = new(true)
	from, knobbed := origin{read: fileReader(path), options: o, source: []string{path}}, l.rule.Recipe().Settings != nil
	from.ask = func(p *pattern.Pattern) bool {
		asks := p.Shades != nil && p.Caption.Rule == nil && (knobbed || p.Photograph())
		if asks {
			l.world.Session.Do(session.Command{Run: idle, Then: func() { l.askAbout(p, from) }})
		}
		return asks
	}
	l.replace("Open", from, nothing)
}

func idle(context.Context, *session.World) error { return nil }

// Open takes a file's world.
func (l *Loader) Open(path string) { l.openFile(path, start.Options{}) }

// OpenCells is Open that keeps the present rule and edge, and so also takes a
// file whose own cannot be run.
func (l *Loader) OpenCells(path string) {
	l.openFile(path, WithRecipe(start.Options{Edge: new(l.world.Status.Shape.Edge)}, l.rule.Recipe()))
}

// OpenText takes a pattern's text from the clipboard.
func (l *Loader) OpenText(text string) {
	l.openPattern(clipboardReader(text), start.Options{}, nil)
}

// OpenEntry takes a library's pattern.
func (l *Loader) OpenEntry(entry library.Entry) {
	source := []string{"--pattern", entry.Name}
	if entry.Path != "" {
		source = []string{entry.Path}
	}
	l.openPattern(entryReader(entry), start.Options{}, source)
}

// OpenKept takes a kept world.
func (l *Loader) OpenKept(item kept.Item) { l.replace("Open", keptOrigin(item), nothing) }

// Resize moves the cells into a world of another size, edge or layers.
func (l *Loader) Resize(shape life.Shape) {
	l.world.forgotLast = false
	leave := l.keeper.leaving(func() { l.Resize(shape) })
	ask(l.world, "Resizing", func(ctx context.Context, w *session.World) (uint64, error) {
		if !leave(ctx, w) {
			return 0, nil
		}
		old, state := w.Engine(), w.Engine().State()
		if shape.Bounds() != old.Shape().Bounds() || shape.Edge != old.Shape().Edge {
			state.Grows = engine.Growth{} // the user has chosen its bounds
		}
		next, err := w.Setup.Run().New(shape, state)
		if err != nil {
			return 0, err
		}
		all, countErr := w.Population()
		kept, err := world.Transfer(next, old, func(done float64) error {
			w.Progress(done)
			return ctx.Err()
		})
		if err := cmp.Or(err, countErr); err != nil {
			next.Close()
			return 0, err
		}
		return all - kept, w.Replace("Resize", next, nil, nil)
	}, func(lost uint64) {
		if lost > 0 {
			l.world.notices.Say("Live cells that did not fit the smaller world: " + words.Count(lost) + ".")
		}
	})
}
