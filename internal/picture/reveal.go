package picture

import (
	"image"
	"image/color"
	"math/bits"
)

// Light is the sum of the colors of so many cells that are not empty.
type Light struct{ R, G, B, Cells uint32 }

// reveal stores the mean of n cells as if the empty ones were half way to the color of
// the others. From a third full on, that is near to how they look at full size, where
// the eye averages light and not numbers. view.glsl does the same.
func (l Light) reveal(pixel []byte, n uint32, empty color.RGBA) {
	if put(pixel, empty); l.Cells == 0 {
		return
	}
	for i, channel := range [3]uint32{l.R, l.G, l.B} {
		ground := uint32(pixel[i]) * l.Cells * (n - l.Cells)
		pixel[i] = byte((channel*(n+l.Cells) + ground + n*l.Cells) / (2 * n * l.Cells))
	}
}

// PutRevealed stores the four bytes of a pixel, for an engine that has gathered
// its light in parts.
func (v View) PutRevealed(pixel []byte, at image.Point, l Light) {
	cells := v.CellsOf(at)
	n := cells.Dx() * cells.Dy()
	if v.Scale > ExactScale {
		n = sampleBlocks * min(cells.Dx(), sampleWidth) * min(cells.Dy(), sampleHeight)
	}
	l.reveal(pixel, uint32(n), v.Palette.Empty)
}

// finder finds the first live or fading cell, in reading order, of each pixel in a row. It
// goes through memory in order, and stops when every pixel has one.
type finder struct {
	first  []image.Point // by pixel; noCell if it is empty
	wanted []uint64      // the columns, in the source, of the pixels that have none yet
}

var noCell = image.Pt(-1, -1)

// Stretches of so many words are passed over at once if they are empty.
const stretchWords = 64

func (f *finder) search(v View, src Source, top, bottom int) {
	left, right := v.Area.Min.X-src.Origin.X, v.Area.Max.X-src.Origin.X
	if f.first == nil {
		f.first, f.wanted = make([]image.Point, v.Size().X), make([]uint64, (right+63)/64)
	}
	for x := range f.first {
		f.first[x] = noCell
	}
	f.want(left, right, ^uint64(0))
	missing := len(f.first)
	for y := top; y < bottom && missing > 0; y++ {
		for from := left / 64; from < len(f.wanted); from += stretchWords {
			to := min(from+stretchWords, len(f.wanted))
			if !src.mayShow(y-src.Origin.Y, 8*from, 8*to) {
				continue
			}
			for word := from; word < to; word++ {
				if f.wanted[word] == 0 {
					continue
				}
				for alive := src.occupied(64*word, y-src.Origin.Y); alive&f.wanted[word] != 0; missing-- {
					column := 64*word + bits.TrailingZeros64(alive&f.wanted[word])
					x := (column - left) / v.Scale
					f.first[x] = image.Pt(column+src.Origin.X, y)
					f.want(left+x*v.Scale, min(left+(x+1)*v.Scale, right), 0)
				}
			}
		}
	}
}

// want sets a range of columns to all ones or all zeros.
func (f *finder) want(from, to int, value uint64) {
	for word := from / 64; 64*word < to; word++ {
		mask := ^uint64(0) << max(from-64*word, 0) & (^uint64(0) >> max(64*(word+1)-to, 0))
		f.wanted[word] = f.wanted[word]&^mask | value&mask
	}
}
