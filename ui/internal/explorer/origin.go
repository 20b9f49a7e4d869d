package explorer

import (
	"context"

	"github.com/lifeplus/lifeplus/internal/format/library"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/ui/internal/kept"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// A reader gets a pattern from somewhere.
type reader func(context.Context, pattern.Progress) (*pattern.Pattern, error)

func noPattern(context.Context, pattern.Progress) (*pattern.Pattern, error) { return nil, nil }

func fileReader(path string) reader {
	return func(ctx context.Context, progress pattern.Progress) (*pattern.Pattern, error) {
		return pattern.Open(ctx, path, progress)
	}
}

func clipboardReader(text string) reader {
	return func(context.Context, pattern.Progress) (*pattern.Pattern, error) {
		return pattern.Parse("the clipboard", text)
	}
}

func entryReader(entry library.Entry) reader {
	return func(ctx context.Context, _ pattern.Progress) (*pattern.Pattern, error) { return entry.Open(ctx) }
}

// An origin is all that a new world is made from.
type origin struct {
	read    reader
	options start.Options
	source  []string  // as in Load
	item    kept.Item // as in Loaded
	anyway  bool      // the user knows that the pattern will not run as it was meant to

	made    func() (*start.Start, error) // in place of read and options
	ask     func(*pattern.Pattern) bool  // reports whether the user must say more before it is loaded
	steps   uint64                       // that it takes before it is shown
	passing bool                         // it is a stop of a tour
}

func keptOrigin(item kept.Item) origin { return origin{read: fileReader(item.Path), item: item} }

func (o origin) start(ctx context.Context, progress pattern.Progress) (*start.Start, error) {
	if o.made != nil {
		return o.made()
	}
	p, err := o.read(ctx, progress)
	if err != nil || o.ask != nil && o.ask(p) {
		return nil, err
	}
	if o.anyway {
		p.Unrunnable = nil
	}
	return start.New(o.options, p)
}

// load returns nil if the user is being asked.
func (o origin) load(ctx context.Context, setup session.Setup, progress pattern.Progress) (*Loaded, error) {
	s, err := o.start(ctx, progress)
	if s == nil || err != nil {
		return nil, err
	}
	l, err := Load(ctx, setup, s, o.source, progress)
	if err == nil {
		l.item, l.passing = o.item, o.passing
	}
	return l, err
}
