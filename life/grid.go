package life

import (
	"encoding/binary"
	"image"
	"math/bits"
)

// Grid is a rectangle of bits. Cell (x, y) is bit x mod 8 of
// Bits[y·Stride + x/8].
type Grid struct {
	Width, Height int
	Stride        int
	Bits          []byte
}

// NewGrid returns an empty grid whose rows are ceil(width/8) bytes long.
func NewGrid(width, height int) *Grid {
	stride := (width + 7) / 8
	return &Grid{width, height, stride, make([]byte, stride*height)}
}

// Bounds returns the grid's rectangle, from (0, 0).
func (g *Grid) Bounds() image.Rectangle { return image.Rect(0, 0, g.Width, g.Height) }

// whole reports whether Bits holds every row, with none overlapping the next.
func (g *Grid) whole() bool {
	row := (g.Width + 7) / 8
	return g.Width >= 0 && g.Height >= 0 && (g.Height == 0 || (g.Stride >= row || g.Height == 1) && len(g.Bits) >= (g.Height-1)*g.Stride+row)
}

// Row returns the ceil(Width/8) bytes of row y, without copying them.
func (g *Grid) Row(y int) []byte { return g.Bits[y*g.Stride:][:(g.Width+7)/8] }

// At reports whether the cell is set. It must lie inside the grid.
func (g *Grid) At(x, y int) bool { return g.Bits[y*g.Stride+x/8]>>(x%8)&1 != 0 }

// Set sets or clears a cell. It must lie inside the grid.
func (g *Grid) Set(x, y int, on bool) {
	if on {
		g.Bits[y*g.Stride+x/8] |= 1 << (x % 8)
	} else {
		g.Bits[y*g.Stride+x/8] &^= 1 << (x % 8)
	}
}

// Count returns the number of cells that are set.
func (g *Grid) Count() (n uint64) {
	for y := range g.Height {
		row := g.Row(y)
		whole := row[:g.Width/8]
		for ; len(whole) >= 8; whole = whole[8:] {
			n += uint64(bits.OnesCount64(binary.LittleEndian.Uint64(whole)))
		}
		for _, b := range whole {
			n += uint64(bits.OnesCount8(b))
		}
		if rest := g.Width % 8; rest != 0 {
			n += uint64(bits.OnesCount8(row[len(row)-1] << (8 - rest)))
		}
	}
	return n
}

// Copy copies the rectangle from of src so that its corner lands on to. What
// falls outside either grid is left out. The grids must not share memory.
func (g *Grid) Copy(to image.Point, src *Grid, from image.Rectangle) {
	shift := to.Sub(from.Min)
	target := from.Intersect(src.Bounds()).Add(shift).Intersect(g.Bounds())
	for y := target.Min.Y; y < target.Max.Y; y++ {
		copyBits(g.Row(y), target.Min.X, src.Row(y-shift.Y), target.Min.X-shift.X, target.Dx())
	}
}

func copyBits(dst []byte, to int, src []byte, from, n int) {
	for n > 0 {
		done := min(n, 8-to%8)
		switch {
		case to%8 == 0 && from%8 == 0 && n >= 8:
			done = 8 * copy(dst[to/8:][:n/8], src[from/8:])
		case to%8 == 0 && n >= 64:
			s := src[from/8:]
			binary.LittleEndian.PutUint64(dst[to/8:], binary.LittleEndian.Uint64(s)>>(from%8)|uint64(s[8])<<(64-from%8))
			done = 64
		default:
			piece := src[from/8] >> (from % 8)
			if from%8+done > 8 {
				piece |= src[from/8+1] << (8 - from%8)
			}
			mask := byte(1<<done-1) << (to % 8)
			dst[to/8] = dst[to/8]&^mask | piece<<(to%8)&mask
		}
		to, from, n = to+done, from+done, n-done
	}
}
