package explorer

import (
	"context"
	"errors"
	"fmt"
	"image"
	"path/filepath"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/ui/internal/kept"
	"github.com/lifeplus/lifeplus/ui/internal/pace"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
)

// Loaded is a world that has been made but is not yet shown.
type Loaded struct {
	setup   session.Setup
	start   *start.Start
	world   *run.World
	source  []string
	notes   []string
	paused  bool      // a pattern waits to be looked at
	passing bool      // as in origin
	item    kept.Item // zero unless it is a kept world
}

func (l *Loaded) onDisk() bool { return l.item.Path != "" || l.start.Pattern != nil && l.source != nil }

// file returns the user's file that the world comes from, if any.
func (l *Loaded) file() string {
	if last := len(l.source) - 1; last >= 0 && filepath.IsAbs(l.source[last]) {
		return l.source[last]
	}
	return ""
}

// Load makes a start's world. source is the arguments that name its pattern, if
// any do. A world that is too large with ages is made without.
func Load(
	ctx context.Context, setup session.Setup, s *start.Start, source []string, progress pattern.Progress,
) (*Loaded, error) {
	l := &Loaded{setup: setup, start: s, source: source, notes: s.Notes, paused: s.Pattern != nil}
	if s.Pattern == nil {
		l.source = soupFlags(s)
	}
	var err error
	l.world, err = setup.Run().Open(ctx, s, progress)
	if s.Shape.Ages && errors.Is(err, machine.ErrTooLarge) {
		ageless := *s
		ageless.Shape.Ages = false
		l.world, err = setup.Run().Open(ctx, &ageless, progress)
		l.notes = append(l.notes, "This world is too large to keep ages, so all cells show as newborn.")
	}
	if err != nil {
		return nil, err
	}
	return l, nil
}

func soupFlags(s *start.Start) []string {
	flags := []string{"--fill", s.Fill.String()}
	if s.Area != s.Shape.Bounds() {
		flags = append(flags, "--patch", FormatSize(s.Area.Size()))
	}
	return flags
}

// FormatSize writes a size as --size takes it.
func FormatSize(size image.Point) string { return fmt.Sprintf("%dx%d", size.X, size.Y) }

// Opening is what an explorer starts from.
type Opening struct {
	Setup    session.Setup
	Start    *start.Start // nil for the world that was kept, or else a soup
	Source   []string     // as in Load
	Speed    pace.Speed
	Settings *settings.Settings
	Wake     func() // as in New

	KeptSpeed bool // a kept world's own speed replaces Speed
	NoFlags   bool // so a newcomer gets the first world
}

// Open loads the first world and runs it.
func (o Opening) Open(ctx context.Context, progress pattern.Progress) (_ *Explorer, err error) {
	var first *Loaded
	var notResumed error
	items := kept.Worlds(o.Settings.Folder()).List()
	if o.Start == nil && len(items) > 0 {
		first, notResumed = o.resume(ctx, items[0], progress)
		if card, _ := items[0].Card(); first != nil && o.KeptSpeed && card.Speed != nil && *card.Speed >= 0 {
			o.Speed = pace.Speed(*card.Speed)
		}
	}
	if o.Start == nil {
		options := start.Options{Ages: new(true)}
		if o.NoFlags && len(items) == 0 && !o.Settings.HintSeen {
			options = firstWorld()
		}
		if o.Start, err = start.New(options, nil); err != nil {
			return nil, err
		}
	}
	if first == nil {
		if first, err = Load(ctx, o.Setup, o.Start, o.Source, progress); err != nil {
			return nil, err
		}
	}
	x, err := New(first, o.Settings, min(o.Speed, pace.Unlimited), o.Wake)
	if err == nil && ctx.Err() == nil {
		x.Notices.Warn(notResumed)
	}
	return x, err
}

// FirstPreset is the rule of the very first start: it never rests, and has order beside chaos.
const FirstPreset = "melting"

func firstWorld() start.Options {
	preset, _ := ruletext.Find(FirstPreset)
	return start.Showing(preset)
}

func (o Opening) resume(ctx context.Context, item kept.Item, progress pattern.Progress) (*Loaded, error) {
	l, err := keptOrigin(item).load(ctx, o.Setup, progress)
	if err != nil {
		return nil, fmt.Errorf("the last world cannot be brought back now: %w; it stays under File → Kept worlds", err)
	}
	l.paused = o.Settings.Paused
	if card, ok := item.Card(); ok {
		l.paused = card.Paused
	}
	l.notes = append(l.notes, "This is the world that you left. The File menu has new and earlier ones.")
	return l, nil
}
