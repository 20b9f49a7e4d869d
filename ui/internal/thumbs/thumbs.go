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

// Shelf makes the library's pictures in the background, one at a time and only
// those that are asked for. Its methods belong to one goroutine.
type Shelf struct {
	side  int
	wake  func()
	made  map[library.Entry]*image.RGBA // nil for a pattern that has no picture
	doing *library.Entry
	done  chan *image.RGBA
}

// NewShelf returns a shelf that calls wake when a picture is ready.
func NewShelf(side int, wake func()) *Shelf {
	return &Shelf{side: side, wake: wake, made: map[library.Entry]*image.RGBA{}, done: make(chan *image.RGBA, 1)}
}

// Get returns the entry's picture, or nil if there is none yet.
func (s *Shelf) Get(entry library.Entry) *image.RGBA {
	select {
	case made := <-s.done:
		s.made[*s.doing], s.doing = made, nil
	default:
	}
	made, known := s.made[entry]
	if !known && s.doing == nil {
		s.doing = &entry
		go func() {
			s.done <- s.draw(entry)
			s.wake()
		}()
	}
	return made
}

func (s *Shelf) draw(entry library.Entry) *image.RGBA {
	ctx := context.Background()
	p, err := entry.Open(ctx)
	if err != nil || float64(p.Box.X)*float64(p.Box.Y) > edit.MaxCells {
		return nil
	}
	cells, err := p.Patch(ctx)
	if err != nil {
		return nil
	}
	return Of(cells, s.side)
}
