package explorer

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/camera"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// Loaded is a world that has been made but is not yet shown.
type Loaded struct {
	setup  session.Setup
	start  *start.Start
	engine engine.Engine
	source []string
	notes  []string
	paused bool // a pattern waits to be looked at
}

// Load makes a start's world. source is the arguments that name its pattern, if
// any do. A world that is too large with ages is made without.
func Load(ctx context.Context, setup session.Setup, s *start.Start, source []string, progress pattern.Progress) (*Loaded, error) {
	l := &Loaded{setup: setup, start: s, source: source, notes: s.Notes, paused: s.Pattern != nil}
	if s.Pattern == nil {
		l.source = soupFlags(s)
	}
	var err error
	l.engine, err = setup.Open(s.Shape, s.State)
	if shape := s.Shape; shape.Ages && errors.Is(err, machine.ErrTooLarge) {
		shape.Ages = false
		l.engine, err = setup.Open(shape, s.State)
		l.notes = append(l.notes, "This world is too large to keep ages, so all cells show as newborn.")
	}
	if err != nil {
		return nil, err
	}
	if err := s.Load(ctx, l.engine, progress); err != nil {
		l.engine.Close()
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

// A decision works out a start, and the source that Load takes.
type decision func(context.Context, pattern.Progress) (*start.Start, []string, error)

// replace puts a new world in the old one's place, which stays if that fails.
// action names the step of undo.
func (x *Explorer) replace(action string, decide decision, then func()) {
	ask(x, action, func(ctx context.Context, w *session.World) (*Loaded, error) {
		s, source, err := decide(ctx, w.Progress)
		if err != nil {
			return nil, err
		}
		l, err := Load(ctx, w.Setup, s, source, w.Progress)
		if err != nil {
			return nil, err
		}
		if l.paused {
			x.Session.Control(func(c *session.Controls) { c.Running = false })
		}
		return l, w.Replace(action, l.engine, l.source, new(s.About))
	}, func(l *Loaded) {
		x.welcome(l)
		then()
	})
}

// NewWorld starts a random world.
func (x *Explorer) NewWorld(options start.Options) { x.newWorld(options, func() {}) }

func (x *Explorer) newWorld(options start.Options, then func()) {
	x.replace("New world", func(context.Context, pattern.Progress) (*start.Start, []string, error) {
		s, err := start.New(options, nil)
		return s, nil, err
	}, then)
}

// welcome turns the explorer to a world that has just been loaded.
func (x *Explorer) welcome(l *Loaded) {
	s := l.start
	x.frame = s.Area
	x.watchEdge(s.WatchEdge)
	if x.frame.Empty() {
		x.frame = s.Shape.Bounds()
	}
	if s.Pattern == nil && s.Fill != (life.Prob{}) {
		x.Density = s.Fill
	}
	for _, note := range l.notes {
		x.Notices.Say(note)
	}
}

// watchEdge starts or ends the watch, for a world that has just been loaded.
func (x *Explorer) watchEdge(on bool) {
	x.Session.Do(session.Command{Run: func(_ context.Context, w *session.World) error {
		w.Unwatch(x.edge)
		if on {
			x.edge = run.WatchEdge(w, func(uint64) { w.Post(func() { x.Notices.Say(run.EdgeNote) }) })
			w.Watch(x.edge)
		}
		return nil
	}})
}

// showStart looks at the cells that a world starts with: at a pattern with room
// around it to grow, and at a whole world closely enough to see its cells.
func (x *Explorer) showStart(cells image.Rectangle) {
	whole := cells == x.Camera.World()
	if !whole {
		const room = 32
		cells = cells.Inset(-max(room, min(cells.Dx(), cells.Dy())/4))
	}
	x.Camera.Fit(cells)
	if legible := int(math.Round(3 * float64(x.Scale))); whole && x.Camera.Zoom.Factor() < float64(legible) {
		x.Camera.Zoom = camera.Zoom{Pixels: legible, Cells: 1}
	}
}
