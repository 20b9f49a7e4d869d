package discover

import (
	"encoding/binary"
	"image"
	"math/bits"

	"github.com/lifeplus/lifeplus/life"
)

// plane is a bit for each cell of a square torus whose side is whole words.
type plane struct {
	side  int
	words []uint64
}

func newPlane(side int) plane { return plane{side, make([]uint64, side*side/64)} }

// planeOf copies world i of a batch's stack.
func planeOf(stack *life.Grid, i int) plane {
	p := newPlane(stack.Width)
	for y := range p.side {
		from, to := stack.Row(i*p.side+y), p.row(y)
		for x := range to {
			to[x] = binary.LittleEndian.Uint64(from[8*x:])
		}
	}
	return p
}

func (p plane) row(y int) []uint64 { return p.words[y*p.side/64:][:p.side/64] }

func (p plane) at(x, y int) bool { return p.row(y)[x/64]>>(x%64)&1 != 0 }

func (p plane) cells() int64 { return int64(p.side * p.side) }

func (p plane) count() (n int64) {
	for _, word := range p.words {
		n += int64(bits.OnesCount64(word))
	}
	return n
}

// mark adds the cells in which a and b differ.
func (p plane) mark(a, b plane) plane {
	for i := range p.words {
		p.words[i] |= a.words[i] ^ b.words[i]
	}
	return p
}

func difference(a, b plane) plane { return newPlane(a.side).mark(a, b) }

// add adds the cells of q.
func (p plane) add(q plane) {
	for i := range p.words {
		p.words[i] |= q.words[i]
	}
}

// take gives each cell the value of the one in q that lies less than 64 cells further by d.
func (p plane) take(q plane, d image.Point) plane {
	stride, whole, part := p.side/64, d.X>>6, uint(d.X&63)
	for x := range stride {
		low, high := (x+whole+stride)%stride, (x+whole+stride+1)%stride
		from := (d.Y + p.side) % p.side * stride
		for to := x; to < len(p.words); to += stride {
			p.words[to] = q.words[from+low]>>part | q.words[from+high]<<(64-part)
			if from += stride; from == len(p.words) {
				from = 0
			}
		}
	}
	return p
}

// widen adds all cells within that many steps of a king.
func (p plane) widen(steps int) {
	moved := newPlane(p.side)
	for range steps {
		for _, d := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			p.add(moved.take(p, d))
		}
	}
}

// unevenness returns the variance, over blocks of 8 × 8, of the share of cells that are set.
func (p plane) unevenness() Share {
	var sum, squares int64
	for top := 0; top < p.side; top += 8 {
		for left := 0; left < p.side; left += 8 {
			var n int64
			for y := top; y < top+8; y++ {
				n += int64(bits.OnesCount8(uint8(p.row(y)[left/64] >> (left % 64))))
			}
			sum, squares = sum+n, squares+n*n
		}
	}
	return shareOf(squares*p.cells()/64-sum*sum, p.cells()*p.cells())
}

// correlation returns that of cells which lie d apart. It is 0 in a plane of one value.
func (p plane) correlation(d image.Point) Share {
	set := p.count()
	differing := difference(p, newPlane(p.side).take(p, d)).count()
	byChance := 2 * set * (p.cells() - set)
	return shareOf(byChance-differing*p.cells(), byChance)
}

// reach returns the half side of the smallest square around the middle that holds all set cells.
func (p plane) reach() (cells int) {
	half := p.side / 2
	for y := range p.side {
		for i, word := range p.row(y) {
			if word != 0 {
				left, right := 64*i+bits.TrailingZeros64(word), 64*i+bits.Len64(word)
				cells = max(cells, half-y, y+1-half, half-left, right-half)
			}
		}
	}
	return cells
}
