package edit

import (
	"image"
	"math"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/life"
)

// Brush is a disc of ink.
type Brush struct {
	Size    int // the diameter, at least 1
	Ink     Ink
	Density life.Prob // the share of cells that it sets: Certain, or less to spray
	// Seed picks those cells. They are the same wherever the brush is, so a slow
	// stroke is no denser than a fast one.
	Seed uint64
}

// Box returns the square that holds the brush when it is on a cell.
func (b Brush) Box(at image.Point) image.Rectangle {
	corner := at.Sub(image.Pt(b.Size/2, b.Size/2))
	return image.Rectangle{corner, corner.Add(image.Pt(b.Size, b.Size))}
}

// Line draws from one cell to another, with no gaps.
func (b Brush) Line(e world.Canvas, from, to image.Point) error {
	d, disc := to.Sub(from), b.disc()
	length := max(d.X, -d.X, d.Y, -d.Y, 1)
	point := func(i int) image.Point {
		along := func(delta int) int { return int(math.Round(float64(delta) * float64(i) / float64(length))) }
		return from.Add(image.Pt(along(d.X), along(d.Y)))
	}
	// In pieces, since the box of a long diagonal is mostly untouched.
	piece := max(64, b.Size)
	for first := 0; first < length; first += piece {
		last := min(first+piece, length)
		err := modify(e, b.Box(point(first)).Union(b.Box(point(last))), func(p life.Patch, corner image.Point) {
			covered := life.NewGrid(p.Cells.Width, p.Cells.Height)
			for i := first; i <= last; i++ {
				disc.cover(covered, b.Box(point(i)).Min.Sub(corner))
			}
			b.apply(p, corner, covered)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (b Brush) apply(p life.Patch, corner image.Point, covered *life.Grid) {
	noise := life.Noise{Seed: b.Seed, Stream: life.StreamFill}
	var chosen uint32
	each(p, func(x, y int) {
		at := corner.Add(image.Pt(x, y))
		if x == 0 || at.X%32 == 0 {
			chosen = noise.Below(at.X/32, at.Y, b.Density)
		}
		if covered.At(x, y) && chosen>>(at.X%32)&1 != 0 {
			put(p, x, y, b.Ink)
		}
	})
}

// A disc is a run of cells in each row of its square.
type disc struct {
	insets []int
	ones   *life.Grid
}

func (b Brush) disc() disc {
	d, radius := disc{ones: life.NewGrid(b.Size, 1)}, float64(b.Size)/2
	for y := range b.Size {
		d.ones.Set(y, 0, true)
		dy := float64(y) + 0.5 - radius
		d.insets = append(d.insets, int(math.Round(radius-math.Sqrt(radius*radius-dy*dy))))
	}
	return d
}

func (d disc) cover(g *life.Grid, corner image.Point) {
	for y, inset := range d.insets {
		g.Copy(corner.Add(image.Pt(inset, y)), d.ones, image.Rect(0, 0, len(d.insets)-2*inset, 1))
	}
}
