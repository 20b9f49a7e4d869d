package session

import (
	"image"
	"sync"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/picture"
)

// Canvas is a place for one picture. It belongs either to the window or, from
// Offer until Take, to the session.
type Canvas struct {
	Texture uint32      // an RGBA8 texture in the window's context
	Size    image.Point // of the texture

	// The session sets the rest.
	View   picture.View // what the picture shows; its area is empty if nothing
	Pixels *image.RGBA  // the picture, or nil if it is in the texture already
	buffer []byte
}

// Viewport passes canvases back and forth. The session draws only when it holds
// one and has something new to show, so it draws no more than the window shows.
type Viewport struct {
	session *Session

	drawing  sync.Mutex // held while a canvas is drawn into, and for these:
	throttle throttle
	shown    picture.View
	version  uint64
	exposure picture.Exposure
	exposed  *pattern.About // the load that it has seen
	size     image.Point    // and that world's size

	mu           sync.Mutex
	wanted       picture.View
	seen         image.Point // the world's size when that was asked for
	blank, drawn *Canvas
}

// Want says what to show from now on. An empty area asks for nothing.
func (v *Viewport) Want(view picture.View) {
	v.session.mu.Lock()
	seen := v.session.seen
	v.session.mu.Unlock()
	v.mu.Lock()
	defer v.mu.Unlock()
	if view != v.wanted || seen != v.seen {
		v.wanted, v.seen = view, seen
		v.session.nudge()
	}
}

// Offer hands the session a canvas. It must not hold one already.
func (v *Viewport) Offer(c *Canvas) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.blank = c
	v.session.nudge()
}

// Take returns the canvas if the session is done with it, or else nil.
func (v *Viewport) Take() *Canvas {
	v.mu.Lock()
	defer v.mu.Unlock()
	c := v.drawn
	v.drawn = nil
	return c
}

// Withdraw takes any canvas back for good. It waits for a picture that is being drawn.
func (v *Viewport) Withdraw() {
	v.drawing.Lock()
	defer v.drawing.Unlock()
	v.mu.Lock()
	defer v.mu.Unlock()
	v.blank, v.drawn, v.shown = nil, nil, picture.View{}
}

// Exposure returns a copy of what the viewport has seen of the past.
func (v *Viewport) Exposure() *picture.Exposure {
	v.drawing.Lock()
	defer v.drawing.Unlock()
	return v.exposure.Clone()
}

// draw reports whether it gave the canvas back, or how long until it may.
func (v *Viewport) draw(w *World) (drew bool, wait time.Duration, err error) {
	v.drawing.Lock()
	defer v.drawing.Unlock()
	v.mu.Lock()
	c, view, seen := v.blank, v.wanted, v.seen
	v.mu.Unlock()
	// The window may not yet know that the world has grown or shrunk.
	view.Area = view.Area.Add(w.shiftFrom(seen)).Intersect(w.history.Shape().Bounds())
	if c == nil || view.Area.Empty() || view == v.shown && w.version == v.version {
		return false, forever, nil
	}
	wait = v.throttle.try(func() {
		c.View, drew = picture.View{}, true
		// A canvas from before the window grew goes back empty.
		if size := view.Size(); size.X <= c.Size.X && size.Y <= c.Size.Y {
			if v.exposed != w.Load() {
				v.exposure = picture.Exposure{}
			}
			v.exposure.Shift(w.shiftFrom(v.size))
			v.exposed, v.size = w.Load(), w.history.Shape().Bounds().Max
			err = c.paint(w.Engine(), view, &v.exposure)
			v.shown, v.version = view, w.version
		}
		v.mu.Lock()
		defer v.mu.Unlock()
		v.blank, v.drawn = nil, c
	})
	return drew, wait, err
}

func (c *Canvas) paint(e engine.Engine, view picture.View, exposure *picture.Exposure) (err error) {
	c.Pixels = nil
	if e.Info().Paints && c.Texture != 0 && view.Palette.Past == picture.NoPast {
		*exposure = picture.Exposure{}
		err = e.Paint(c.Texture, view)
	} else {
		if need := 4 * c.Size.X * c.Size.Y; len(c.buffer) != need {
			c.buffer = make([]byte, need)
		}
		size := view.Size()
		c.Pixels = &image.RGBA{Pix: c.buffer, Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}
		err = exposure.Render(c.Pixels, e, view, e.State().Generation)
	}
	if err == nil {
		c.View = view
	}
	return err
}
