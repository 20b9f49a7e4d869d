package cpu

import (
	"encoding/binary"
	"unsafe"

	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/life"
)

// layout lays a plane's rows end to end, with ghost cells all around, so that a
// kernel runs over many rows without knowing of edges. The bit after a row is
// its east ghost and the bit before it, the last of the previous row's words,
// its west ghost. There is a ghost row above and one below.
type layout struct {
	life.Shape
	stride    int // bytes
	chunkRows int // rows of one kernel run: whole granules, and within the cache
	tileBytes int // of a tile's row, which is one vector
	margin    int // bytes before row 0, and after the last
}

func newLayout(shape life.Shape, path vector.Path) layout {
	const wideChunkBytes = 128 << 10
	l := layout{Shape: shape, stride: (shape.Width + 2 + 31) / 32 * 4, tileBytes: path.Width()}
	// Short chunks stay in the first cache, but each sums two rows more than it steps.
	chunkBytes := max(8<<10, min(32<<10, 64*l.stride))
	rows := vector.Granule / 4
	if l.stride > 32*vector.Granule {
		l.stride, rows = roundUp(l.stride, vector.Granule), max(1, min(rows, wideChunkBytes/l.stride))
	}
	l.chunkRows = min(roundUp(shape.Height, rows), max(rows, chunkBytes/l.stride/rows*rows))
	l.margin = roundUp(l.stride, vector.Granule) + 2*vector.Granule
	return l
}

// aligned reports whether every row starts a granule. A sweep's pieces are then whole rows.
func (l *layout) aligned() bool { return l.stride%vector.Granule == 0 }

// endOf returns the bytes of so many rows, in whole granules.
func (l *layout) endOf(rows int) int { return roundUp(rows*l.stride, vector.Granule) }

// slope returns how far from stale bytes a step must keep. That is a row, and another if rows can be cut,
// since a cut row has no ghosts yet.
func (l *layout) slope() int {
	if l.aligned() {
		return l.stride
	}
	return roundUp(2*l.stride+8, vector.Granule)
}

// overhang returns how far into a row a piece can start. An array that repeats with the rows needs that much more.
func (l *layout) overhang() int {
	if l.aligned() {
		return 0
	}
	return l.stride
}

func roundUp(n, unit int) int { return (n + unit - 1) / unit * unit }

// planeBytes is an odd number of cache lines, so that planes laid one after
// another do not compete for the same sets.
func (l *layout) planeBytes() int {
	return roundUp(2*l.margin+l.Height*l.stride, vector.Granule) | vector.Granule
}

// plane is one bit for each cell, with margins.
type plane []byte

func (l *layout) grid(p plane) *life.Grid {
	return &life.Grid{Width: l.Width, Height: l.Height, Stride: l.stride, Bits: p[l.margin:]}
}

func (l *layout) span(p plane, x, y int) vector.Span {
	return vector.Span{Bytes: p, Start: l.margin + y*l.stride + x}
}

// coordinates returns the column and the row of each word of a chunk.
func (l *layout) coordinates() (columns, rows []byte) {
	size := l.chunkRows*l.stride + l.overhang() + vector.Granule
	columns, rows = make([]byte, size), make([]byte, size)
	for at := 0; at < size; at += 4 {
		binary.LittleEndian.PutUint32(columns[at:], uint32(at%l.stride/4))
		binary.LittleEndian.PutUint32(rows[at:], uint32(at/l.stride))
	}
	return columns, rows
}

// setSides sets the ghosts of rows top to bottom-1.
func (l *layout) setSides(p plane, top, bottom int) {
	// Each ghost is a copy of the first or the last cell, or zero.
	west, east, keep := l.Width-1, 0, byte(1)
	switch l.Edge {
	case life.Mirror:
		west, east = east, west
	case life.Dead:
		keep = 0
	}
	westByte, westBit, eastByte, eastBit := west/8, uint(west)%8, east/8, uint(east)%8
	ghostByte, ghostBit, stride := l.Width/8, uint(l.Width)%8, l.stride
	if l.Edge == life.Torus && l.Width%32 == 0 {
		// The usual case, in which each ghost has a byte to itself.
		rows := unsafe.Pointer(&p[l.margin+top*stride:][:(bottom-top)*stride+1][0]) // checked once, and not for each
		for at := 0; at < (bottom-top)*stride; at += stride {
			first, last := unsafe.Add(rows, at), unsafe.Add(rows, at+ghostByte-1)
			*(*byte)(unsafe.Add(first, -1)), *(*byte)(unsafe.Add(last, 1)) = *(*byte)(last), *(*byte)(first)
		}
		return
	}
	for y, at := top, l.margin+top*stride; y < bottom; y, at = y+1, at+stride {
		w, e := p[at+westByte]>>westBit&keep, p[at+eastByte]>>eastBit&keep
		p[at+ghostByte] = p[at+ghostByte]&^(1<<ghostBit) | e<<ghostBit
		p[at-1] = p[at-1]&0x7f | w<<7
	}
}

// setGhostRows completes the border, once the rows' own ghosts are set.
func (l *layout) setGhostRows(p plane) {
	for _, y := range [2]int{-1, l.Height} {
		ghost := p[l.margin+y*l.stride:][:(l.Width+7)/8]
		if source, ok := l.Edge.Resolve(y, l.Height); ok {
			copy(ghost, p[l.margin+source*l.stride:])
		} else {
			clear(ghost)
		}
	}
	l.setSides(p, -1, 1)
	l.setSides(p, l.Height, l.Height+1)
}
