// Package thumbs makes small pictures of patterns.
package thumbs

import (
	"context"
	"image"
	"image/color"
	"math/bits"

	"github.com/lifeplus/lifeplus/internal/format/library"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/edit"
)

// Of returns a picture of at most that side, clear where there are no cells. A
// pixel is lit if any of its cells is alive, since an average would make sparse
// patterns vanish.
func Of(p life.Patch, side int) *image.RGBA {
	w, h := max(1, p.Cells.Width), max(1, p.Cells.Height)
	scale := (max(w, h) + side - 1) / side
	pixels := image.NewRGBA(image.Rect(0, 0, (w+scale-1)/scale, (h+scale-1)/scale))
	white, palette := color.RGBA{255, 255, 255, 255}, picture.TwoColors()
	for i, state := range p.States { // first, so that live cells lie on top
		if state > 1 {
			pixels.SetRGBA(i%w/scale, i/w/scale, color.RGBA{110, 110, 130, 255})
		}
	}
	for y := range p.Cells.Height {
		for i, eight := range p.Cells.Row(y) {
			for ; eight != 0; eight &= eight - 1 {
				x, c := 8*i+bits.TrailingZeros8(eight), white
				if p.Colors != nil {
					if c = palette.X[0]; p.Colors.At(x, y) {
						c = palette.O[0]
					}
				}
				pixels.SetRGBA(x/scale, y/scale, c)
			}
		}
	}
	return pixels
}

// OfEntry is Of for a library's pattern. It is nil for one that cannot be read or is too large.
func OfEntry(entry library.Entry, side int) *image.RGBA {
	ctx := context.Background()
	p, err := entry.Open(ctx)
	if err != nil || float64(p.Box.X)*float64(p.Box.Y) > edit.MaxCells {
		return nil
	}
	cells, err := p.Patch(ctx)
	if err != nil {
		return nil
	}
	return Of(cells, side)
}

// Shelf makes pictures in the background, one at a time and only those that are
// asked for. Its methods belong to one goroutine.
type Shelf[K comparable] struct {
	wake  func()
	made  map[K]*image.RGBA // nil for what has no picture
	doing *K
	done  chan *image.RGBA
}

// NewShelf returns a shelf that calls wake when a picture is ready.
func NewShelf[K comparable](wake func()) *Shelf[K] {
	return &Shelf[K]{wake: wake, made: map[K]*image.RGBA{}, done: make(chan *image.RGBA, 1)}
}

// Get returns the key's picture, or nil if draw has not made one yet.
func (s *Shelf[K]) Get(key K, draw func() *image.RGBA) *image.RGBA {
	select {
	case made := <-s.done:
		s.made[*s.doing], s.doing = made, nil
		s.wake() // for a picture that this frame has passed over
	default:
	}
	made, known := s.made[key]
	if !known && s.doing == nil {
		s.doing = &key
		go func() {
			s.done <- draw()
			s.wake()
		}()
	}
	return made
}
