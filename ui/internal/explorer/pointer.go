package explorer

import (
	"image"
	"math"

	"github.com/lifeplus/lifeplus/ui/internal/camera"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// Pointer is the mouse. What its main button does is up to Tools.
type Pointer struct {
	OnField bool // and not over the overlay

	world  *World
	camera *camera.Camera
	at     image.Point // in the framebuffer's pixels
	drag   *drag       // nil while no button is down
	wheel  float32
}

// A drag is what happens between a press and its release.
type drag struct{ move, release func() }

func nothing() {}

// Move moves the pointer.
func (p *Pointer) Move(pixel image.Point, onField bool) {
	moved := pixel != p.at
	p.at, p.OnField = pixel, onField
	if moved && p.drag != nil {
		p.drag.move()
	}
	cell := image.Pt(-1, -1)
	if onField {
		cell = p.Cell()
	}
	p.world.Session.Control(func(c *session.Controls) { c.Pointer = cell })
}

// Cell returns the cell under the pointer, which may lie outside the world.
func (p *Pointer) Cell() image.Point { return p.camera.CellAt(p.at) }

// Grab puts another button down, which pans whatever the tool.
func (p *Pointer) Grab() {
	if p.drag == nil {
		p.drag = p.startPan()
	}
}

// Release lifts the button, if one is down.
func (p *Pointer) Release() {
	if d := p.drag; d != nil {
		p.drag = nil
		d.release()
	}
}

// Wheel zooms at the pointer. Touchpads turn by parts of a notch, which add up.
func (p *Pointer) Wheel(notches float32) {
	whole, rest := math.Modf(float64(p.wheel + notches))
	p.wheel = float32(rest)
	if whole != 0 {
		p.camera.ZoomAt(p.at, int(whole))
	}
}

func (p *Pointer) startPan() *drag {
	last := p.at
	return &drag{release: nothing, move: func() {
		p.camera.Pan(p.at.Sub(last))
		last = p.at
	}}
}
