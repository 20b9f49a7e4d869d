package measure

import (
	"image"
	"math/bits"
)

// This file compares a picture with itself further on. That is quick on a torus whose rows are whole words.

// JudgedSide is the most cells along a side from which traits are taken.
const JudgedSide = 1024

// torus returns such a torus: the middle of a large picture, or a small one repeated up to the next whole word.
func (b Bitmap) torus() Bitmap {
	fitted := func(side int) int { return min(JudgedSide, (side+63)&^63) }
	width, height := fitted(b.width), fitted(b.height)
	if width == b.width && height == b.height {
		return b
	}
	t := NewBitmap(width, height)
	left, top := max(0, b.width-width)/128, max(0, b.height-height)/2
	for y := range height {
		from := (top + y) % b.height
		copy(t.row(y), b.row(from)[left:])
		for x := b.width; x < width; x++ {
			if b.At(x%b.width, from) {
				t.row(y)[x/64] |= 1 << (x % 64)
			}
		}
	}
	return t
}

func (b Bitmap) blank() Bitmap { return NewBitmap(b.width, b.height) }

// Share returns that of the cells which are set.
func (b Bitmap) Share() Share { return ShareOf(b.Count(), b.width*b.height) }

// Mark adds the cells in which p and q differ.
func (b Bitmap) Mark(p, q Bitmap) Bitmap {
	for i := range b.words {
		b.words[i] |= p.words[i] ^ q.words[i]
	}
	return b
}

func difference(p, q Bitmap) Bitmap { return p.blank().Mark(p, q) }

// add adds the cells of q.
func (b Bitmap) add(q Bitmap) Bitmap {
	for i := range b.words {
		b.words[i] |= q.words[i]
	}
	return b
}

// take gives each cell the value of the one in q that lies less than 64 cells further by d.
func (b Bitmap) take(q Bitmap, d image.Point) Bitmap {
	stride, whole, part := b.stride, d.X>>6, uint(d.X&63)
	for x := range stride {
		low, high := (x+whole+stride)%stride, (x+whole+stride+1)%stride
		from := (d.Y + b.height) % b.height * stride
		for to := x; to < len(b.words); to += stride {
			b.words[to] = q.words[from+low]>>part | q.words[from+high]<<(64-part)
			if from += stride; from == len(b.words) {
				from = 0
			}
		}
	}
	return b
}

// widen adds all cells within that many steps of a king.
func (b Bitmap) widen(steps int) {
	moved := b.blank()
	for range steps {
		for _, d := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			b.add(moved.take(b, d))
		}
	}
}

// unevenness returns the variance, over blocks of 8 × 8, of the share of cells that are set.
func (b Bitmap) unevenness() Share {
	var sum, squares int64
	for top := 0; top < b.height; top += 8 {
		for left := 0; left < b.width; left += 8 {
			var n int64
			for y := top; y < top+8; y++ {
				n += int64(bits.OnesCount8(uint8(b.row(y)[left/64] >> (left % 64))))
			}
			sum, squares = sum+n, squares+n*n
		}
	}
	cells := int64(b.cells())
	return ShareOf(squares*cells/64-sum*sum, cells*cells)
}

// correlation returns that of cells which lie d apart. It is 0 in a picture of one value.
func (b Bitmap) correlation(d image.Point) Share {
	set, cells := int64(b.Count()), int64(b.cells())
	differing := int64(difference(b, b.blank().take(b, d)).Count())
	byChance := 2 * set * (cells - set)
	return ShareOf(byChance-differing*cells, byChance)
}

// axialCorrelation is the mean of those so many cells across and so many down.
func (b Bitmap) axialCorrelation(cells int) Share {
	return (b.correlation(image.Pt(cells, 0)) + b.correlation(image.Pt(0, cells))) / 2
}

// Reach returns the half side of the smallest square around the middle that holds all set cells.
func (b Bitmap) Reach() (cells int) {
	middle := image.Pt(b.width/2, b.height/2)
	for y := range b.height {
		for i, word := range b.row(y) {
			if word != 0 {
				left, right := 64*i+bits.TrailingZeros64(word), 64*i+bits.Len64(word)
				cells = max(cells, middle.Y-y, y+1-middle.Y, middle.X-left, right-middle.X)
			}
		}
	}
	return cells
}
