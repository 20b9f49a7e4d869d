// Package gesture tells clicks, double clicks and drags apart.
package gesture

import (
	"image"
	"time"
)

// Kind is what a press and its release meant.
type Kind int

// The kinds of gesture.
const (
	Drag Kind = iota
	Click
	DoubleClick
)

const doubleClickTime = 400 * time.Millisecond

// Tracker follows one mouse button.
type Tracker struct {
	Slop int // the pixels that the pointer may stray in a click

	press, lastClick event
	dragging         bool
}

type event struct {
	at   image.Point
	when time.Time
}

// Press starts a gesture.
func (t *Tracker) Press(at image.Point, when time.Time) {
	t.press, t.dragging = event{at, when}, false
}

// Move reports whether the gesture is a drag by now. It stays one even if the
// pointer comes back.
func (t *Tracker) Move(to image.Point) bool {
	t.dragging = t.dragging || !t.near(to, t.press.at)
	return t.dragging
}

// Release ends the gesture. The first half of a double click is a Click.
func (t *Tracker) Release(at image.Point) Kind {
	last := t.lastClick
	t.lastClick = event{}
	switch {
	case t.Move(at):
		return Drag
	case t.press.when.Sub(last.when) <= doubleClickTime && t.near(t.press.at, last.at):
		return DoubleClick
	}
	t.lastClick = t.press
	return Click
}

func (t *Tracker) near(p, q image.Point) bool {
	d := p.Sub(q)
	return d.X*d.X+d.Y*d.Y <= t.Slop*t.Slop
}
