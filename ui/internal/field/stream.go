//go:build cgo && !nogui

// Package field puts the session's pictures on the screen.
package field

import (
	"image"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// Stream rotates three textures through a viewport: one is on screen, one is
// with the session, and the GPU may still be reading the third.
type Stream struct {
	viewport *session.Viewport
	slots    [3]slot
	shown    int
	offered  bool // the slot after shown is with the session
}

type slot struct {
	canvas  session.Canvas
	texture widget.Texture
	retired uintptr // a fence after the last draw from the texture, or 0
}

// NewStream returns a stream that has no picture yet.
func NewStream(viewport *session.Viewport) *Stream { return &Stream{viewport: viewport} }

// Update asks for a view, of at most room pixels, and takes in the newest picture.
func (s *Stream) Update(view picture.View, room image.Point) {
	s.viewport.Want(view)
	if canvas := s.viewport.Take(); canvas != nil {
		s.offered = false
		if !canvas.View.Area.Empty() {
			s.slots[s.shown].retired = gl.FenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)
			s.shown = (s.shown + 1) % len(s.slots)
			if canvas.Pixels != nil {
				s.slots[s.shown].texture.Put(canvas.Pixels)
			}
		}
	}
	if !s.offered {
		next := &s.slots[(s.shown+1)%len(s.slots)]
		next.prepare(room)
		s.viewport.Offer(&next.canvas)
		s.offered = true
	}
}

// prepare makes the texture safe for another context to draw into.
func (s *slot) prepare(size image.Point) {
	if s.retired != 0 {
		gl.ClientWaitSync(s.retired, gl.SYNC_FLUSH_COMMANDS_BIT, uint64(time.Second))
		gl.DeleteSync(s.retired)
		s.retired = 0
	}
	if s.texture.Size() != size {
		// A new name, since the other context may still have the old one bound.
		s.texture.Close()
		s.texture.Resize(size)
		gl.Finish()
		s.canvas.Texture, s.canvas.Size = s.texture.ID(), size
	}
}

// Picture returns the newest picture, which lies in the texture's corner. Until
// there is one, the view's area is empty.
func (s *Stream) Picture() (*widget.Texture, picture.View) {
	shown := &s.slots[s.shown]
	return &shown.texture, shown.canvas.View
}

// Close frees the textures.
func (s *Stream) Close() {
	s.viewport.Withdraw()
	for i := range s.slots {
		gl.DeleteSync(s.slots[i].retired)
		s.slots[i].texture.Close()
	}
}
