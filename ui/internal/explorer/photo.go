package explorer

import (
	"context"
	"path/filepath"

	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/run/start"
)

// Photo is a picture that has been read, and waits for the user to say how it is to become a world.
type Photo struct {
	start.Portrait // whose Knob is empty if the rule has none

	pattern *pattern.Pattern
	from    origin
}

func (l *Loader) askAbout(p *pattern.Pattern, from origin) {
	from.read = func(context.Context, pattern.Progress) (*pattern.Pattern, error) { return p, nil }
	from.ask = nil
	l.Photo = &Photo{start.Portrait{Shades: p.Shades, Recipe: l.rule.Still()}, p, from}
	if all := l.Photo.Recipe.Settings; len(all) > 0 {
		l.Photo.Take(all[0])
	}
}

// Take lets the brightness set that knob, over all of its range.
func (p *Photo) Take(s knobs.Setting) {
	p.Knob = s.Knob
	p.Dark, p.Bright = p.Recipe.Span(s.Knob, 0)
}

// OpenPhoto makes a cell of each of its pixels.
func (l *Loader) OpenPhoto(dithered bool) {
	photo := l.Photo
	if l.Photo = nil; dithered {
		read := photo.from.read
		photo.from.source = append([]string{"--dither"}, photo.from.source...)
		photo.from.read = func(ctx context.Context, progress pattern.Progress) (*pattern.Pattern, error) {
			if err := photo.pattern.Dither(); err != nil {
				return nil, err
			}
			return read(ctx, progress)
		}
	}
	l.replace("Open", photo.from, nothing)
}

// OpenPortrait starts a soup in which the photograph's brightness sets the knob, and runs it.
func (x *Explorer) OpenPortrait() {
	const steps = 200 // in which the picture comes out
	photo := x.Loader.Photo
	x.Loader.Photo = nil
	x.Loader.replace("Open", origin{made: func() (*start.Start, error) {
		s, err := photo.Start()
		if err == nil {
			s.Name = filepath.Base(photo.pattern.File)
		}
		return s, err
	}, steps: steps}, func() { x.Player.SetRunning(true) })
}
