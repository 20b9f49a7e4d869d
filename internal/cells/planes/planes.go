// Package planes holds a rectangle of a world as the fast engines store it: one
// grid of bits for the cells, one for the colors, and eight for the ages. With more
// than two states, one marks the fading cells, and a few have their phase: the state less 2.
package planes

import (
	"encoding/binary"
	"image"
	"slices"

	"github.com/lifeplus/lifeplus/internal/sys/parallel"
	"github.com/lifeplus/lifeplus/life"
)

// AgeBits is the number of planes that ages take.
const AgeBits = 8

// AgingSteps returns how many of a batch's last steps must update the ages. The
// earlier ones can skip them with no reset: a cell that survives all the rest
// reaches the highest age from any other, and the others start again from 0.
func AgingSteps(shape life.Shape, steps uint64) uint64 {
	if !shape.Ages {
		return 0
	}
	return min(steps, 1<<AgeBits-1)
}

// Planes are grids of one size. Colors and ages are 0 wherever a cell is empty.
type Planes struct {
	Cells  *life.Grid
	Colors *life.Grid   // nil with one color
	Ages   []*life.Grid // least significant first; nil without ages

	Fading       *life.Grid   // nil with two states
	Phase        []*life.Grid // least significant first; 0 where no cell is fading
	FadingStates int
}

// New returns the planes that a world of this shape has, each made by grid.
func New(shape life.Shape, grid func() *life.Grid) Planes {
	p := Planes{Cells: grid(), FadingStates: shape.Fading}
	if shape.TwoColors {
		p.Colors = grid()
	}
	if shape.Ages {
		for range AgeBits {
			p.Ages = append(p.Ages, grid())
		}
	}
	if shape.Fading > 0 {
		p.Fading = grid()
	}
	for range PhaseBits(shape.Fading) {
		p.Phase = append(p.Phase, grid())
	}
	return p
}

// Count returns the number of planes that a world of this shape has.
func Count(shape life.Shape) int {
	count := 1 + min(1, shape.Fading) + PhaseBits(shape.Fading)
	if shape.TwoColors {
		count++
	}
	if shape.Ages {
		count += AgeBits
	}
	return count
}

func (p Planes) all() []*life.Grid {
	return slices.Concat([]*life.Grid{p.Cells, p.Colors, p.Fading}, p.Phase, p.Ages)
}

// CopyTo fills an area of planes with the same layers from the rectangle whose corner is at.
func (p Planes) CopyTo(dst Planes, area image.Rectangle, at image.Point) {
	const cellsForAllCores = 1 << 22
	from, to := p.all(), dst.all()
	one := func(i int) {
		if from[i] != nil {
			to[i].Copy(area.Min, from[i], image.Rectangle{at, at.Add(area.Size())})
		}
	}
	if area.Dx()*area.Dy() >= cellsForAllCores {
		parallel.OnAllCores(len(from), one)
		return
	}
	for i := range from {
		one(i)
	}
}

// Read fills the layers of dst from the rectangle whose corner is at.
func (p Planes) Read(dst life.Patch, at image.Point) {
	area := dst.Cells.Bounds().Add(at)
	dst.Cells.Copy(image.Point{}, p.Cells, area)
	switch {
	case dst.Colors != nil && p.Colors != nil:
		dst.Colors.Copy(image.Point{}, p.Colors, area)
	case dst.Colors != nil:
		dst.Colors.Copy(image.Point{}, life.NewGrid(area.Dx(), area.Dy()), dst.Colors.Bounds())
	}
	if dst.States != nil {
		p.readStates(dst, at)
	}
	if p.Ages == nil || dst.Ages == nil {
		clear(dst.Ages)
		return
	}
	width := area.Dx()
	rows, ages := life.NewGrid(width, AgeBits), make([]byte, width+8)
	for y := range area.Dy() {
		for bit, plane := range p.Ages {
			rows.Copy(image.Pt(0, bit), plane, image.Rect(at.X, at.Y+y, at.X+width, at.Y+y+1))
		}
		for i := range rows.Stride {
			var square uint64
			for bit := range AgeBits {
				square |= uint64(rows.Bits[bit*rows.Stride+i]) << (8 * bit)
			}
			binary.LittleEndian.PutUint64(ages[8*i:], transpose(square))
		}
		copy(dst.Ages[y*width:], ages[:width])
	}
}

// Write replaces the rectangle whose corner is at.
func (p Planes) Write(src life.Patch, at image.Point) {
	p.Cells.Copy(at, src.Cells, src.Cells.Bounds())
	if p.Fading != nil {
		p.writeStates(src, at)
	}
	if p.Colors == nil && p.Ages == nil {
		return
	}
	width := src.Cells.Width
	colors, rows, ages := life.NewGrid(width, 1), life.NewGrid(width, AgeBits), make([]byte, width+8)
	for y := range src.Cells.Height {
		alive, to := src.Cells.Row(y), at.Add(image.Pt(0, y))
		if p.Colors != nil {
			if src.Colors != nil {
				for i, o := range src.Colors.Row(y) {
					colors.Bits[i] = o & alive[i]
				}
			}
			p.Colors.Copy(to, colors, colors.Bounds())
		}
		if p.Ages != nil && src.Ages != nil {
			copy(ages, src.Ages[y*width:][:width])
			for i, mask := range alive {
				square := transpose(binary.LittleEndian.Uint64(ages[8*i:]))
				for bit := range AgeBits {
					rows.Bits[bit*rows.Stride+i] = byte(square>>(8*bit)) & mask
				}
			}
		}
		for bit, plane := range p.Ages {
			plane.Copy(to, rows, image.Rect(0, bit, width, bit+1))
		}
	}
}

// transpose turns an 8 × 8 square of bits about its diagonal.
func transpose(x uint64) uint64 {
	t := (x ^ x>>7) & 0x00aa00aa00aa00aa
	x ^= t ^ t<<7
	t = (x ^ x>>14) & 0x0000cccc0000cccc
	x ^= t ^ t<<14
	t = (x ^ x>>28) & 0x00000000f0f0f0f0
	return x ^ t ^ t<<28
}

// Bits returns the 64 cells of row y from x on. Those past the grid's width are
// arbitrary, so callers mask them.
func Bits(g *life.Grid, x, y int) uint64 {
	rest := g.Bits[y*g.Stride+x>>3:]
	if len(rest) < 9 {
		var padded [9]byte
		copy(padded[:], rest)
		rest = padded[:]
	}
	shift := uint(x & 7)
	return binary.LittleEndian.Uint64(rest)>>shift | uint64(rest[8])<<1<<(63-shift)
}
