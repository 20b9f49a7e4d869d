package planes

import (
	"encoding/binary"
	"image"
	"math/bits"

	"github.com/lifeplus/lifeplus/life"
)

// PhaseBits returns the number of planes that tell so many fading states apart.
func PhaseBits(fading int) int { return bits.Len(uint(max(fading-1, 0))) }

// spread turns the bits of a byte into the lowest bits of eight.
func spread(cells byte) uint64 { return transpose(uint64(cells)) }

// readStates fills dst.States, once dst.Cells has been read.
func (p Planes) readStates(dst life.Patch, at image.Point) {
	width := dst.Cells.Width
	var states [64]byte
	for y := range dst.Cells.Height {
		for x := 0; x < width; x += 64 {
			to := dst.States[y*width+x : y*width+min(x+64, width)]
			alive := Bits(dst.Cells, x, y)
			fading, phase := p.FadingAt(at.X+x, at.Y+y)
			if alive|fading == 0 {
				clear(to)
				continue
			}
			for i := 0; i < len(to); i += 8 {
				var square uint64
				for bit := range p.Phase {
					square |= uint64(byte(phase[bit]>>i)) << (8 * bit)
				}
				eight := transpose(square) + 2*spread(byte(fading>>i)) + spread(byte(alive>>i))
				binary.LittleEndian.PutUint64(states[i:], eight)
			}
			copy(to, states[:])
		}
	}
}

// FadingAt is Bits for the fading cells and each bit of their phases.
func (p *Planes) FadingAt(x, y int) (fading uint64, phase [8]uint64) {
	if p.Fading != nil {
		fading = Bits(p.Fading, x, y)
	}
	for bit := 0; fading != 0 && bit < len(p.Phase); bit++ {
		phase[bit] = Bits(p.Phase[bit], x, y) & fading
	}
	return fading, phase
}

// writeStates replaces the fading cells of the rectangle whose corner is at.
func (p Planes) writeStates(src life.Patch, at image.Point) {
	width := src.Cells.Width
	rows := life.NewGrid(width, 1+len(p.Phase)) // the fading cells above their phases
	for y := range src.Cells.Height {
		clear(rows.Bits)
		alive := src.Cells.Row(y)
		for i := 0; src.States != nil && i < len(alive); i++ {
			var fading byte
			var phases uint64
			for j, state := range src.States[y*width+8*i : y*width+min(8*i+8, width)] {
				if phase := state - 2; int(phase) < p.FadingStates && alive[i]>>j&1 == 0 {
					fading |= 1 << j
					phases |= uint64(phase) << (8 * j)
				}
			}
			rows.Bits[i], phases = fading, transpose(phases)
			for bit := range p.Phase {
				rows.Bits[(1+bit)*rows.Stride+i] = byte(phases >> (8 * bit))
			}
		}
		to := at.Add(image.Pt(0, y))
		p.Fading.Copy(to, rows, image.Rect(0, 0, width, 1))
		for bit, plane := range p.Phase {
			plane.Copy(to, rows, image.Rect(0, 1+bit, width, 2+bit))
		}
	}
}

// Occupied returns the cells of a patch that are alive or fading. It is p.Cells itself if p has no states.
func Occupied(p life.Patch) *life.Grid {
	if p.States == nil {
		return p.Cells
	}
	width := p.Cells.Width
	all := life.NewGrid(width, p.Cells.Height)
	all.Copy(image.Point{}, p.Cells, all.Bounds())
	states := make([]byte, 8*all.Stride)
	for y := range all.Height {
		copy(states, p.States[y*width:][:width])
		row := all.Row(y)
		for i := range row {
			digits := binary.LittleEndian.Uint64(states[8*i:])
			if digits == 0 {
				continue
			}
			for digits = transpose(digits) >> 8; digits != 0; digits >>= 8 {
				row[i] |= byte(digits)
			}
		}
	}
	return all
}

// Unpack gives each cell of a grid a byte of dst, which is 1 if it is set.
func Unpack(dst []byte, g *life.Grid) {
	for y := range g.Height {
		row, to := g.Row(y), dst[y*g.Width:][:g.Width]
		for i := range g.Width / 8 {
			binary.LittleEndian.PutUint64(to[8*i:], spread(row[i]))
		}
		for x := g.Width &^ 7; x < g.Width; x++ {
			to[x] = row[x/8] >> (x % 8) & 1
		}
	}
}
