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
}

func keptOrigin(item kept.Item) origin { return origin{read: fileReader(item.Path), item: item} }

func (o origin) load(ctx context.Context, setup session.Setup, progress pattern.Progress) (*Loaded, error) {
	p, err := o.read(ctx, progress)
	if err != nil {
		return nil, err
	}
	if o.anyway {
		p.Unrunnable = nil
	}
	s, err := start.New(o.options, p)
	if err != nil {
		return nil, err
	}
	l, err := Load(ctx, setup, s, o.source, progress)
	if err == nil {
		l.item = o.item
	}
	return l, err
}
