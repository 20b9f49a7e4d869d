// Package world copies, compares and fills worlds through their cells alone.
package world

import (
	"bytes"
	"fmt"
	"image"
	"math/bits"

	"github.com/lifeplus/lifeplus/life"
)

// Canvas is a world's cells, as far as they can be read and written.
type Canvas interface {
	life.Reader
	// Write replaces the rectangle whose corner is at. It ignores layers that
	// the world lacks, states that it lacks, and the ages and colors of empty cells.
	Write(src life.Patch, at image.Point) error
	// Fill replaces all cells by random ones of age 0. Density 0 clears.
	Fill(density life.Prob) error
}

// Copy gives dst the contents of src, a few rows at a time. They
// must have the same size; layers that one of them lacks are zero or dropped.
func Copy(dst Canvas, src life.Reader) error {
	if err := sameSize(dst, src); err != nil {
		return err
	}
	for at, band := range src.Shape().Bands() {
		if err := src.Read(band, at); err != nil {
			return err
		}
		if err := dst.Write(band, at); err != nil {
			return err
		}
	}
	return nil
}

// Difference is where two worlds differ in state, color or age.
type Difference struct {
	Cells uint64
	First image.Point // the topmost, then leftmost, if Cells > 0
}

// Diff compares two worlds of one size in the layers that a has.
func Diff(a, b life.Reader) (d Difference, err error) {
	if err := sameSize(a, b); err != nil {
		return d, err
	}
	var theirs life.Patch
	for at, ours := range a.Shape().Bands() {
		if theirs.Cells == nil || theirs.Cells.Height != ours.Cells.Height {
			theirs = a.Shape().NewPatch(ours.Cells.Width, ours.Cells.Height)
		}
		if err := a.Read(ours, at); err != nil {
			return d, err
		}
		if err := b.Read(theirs, at); err != nil {
			return d, err
		}
		differ := differences(ours, theirs)
		for i, mask := range differ.Bits {
			if mask != 0 && d.Cells == 0 {
				d.First = at.Add(image.Pt(i%differ.Stride*8+bits.TrailingZeros8(mask), i/differ.Stride))
			}
			d.Cells += uint64(bits.OnesCount8(mask))
		}
	}
	return d, nil
}

// differences marks the cells in which a and b differ, reusing b's cells.
func differences(a, b life.Patch) *life.Grid {
	differ := b.Cells
	for i, cells := range a.Cells.Bits {
		differ.Bits[i] ^= cells
		if a.Colors != nil {
			differ.Bits[i] |= a.Colors.Bits[i] ^ b.Colors.Bits[i]
		}
	}
	for _, layer := range [][2][]byte{{a.Ages, b.Ages}, {a.States, b.States}} {
		if bytes.Equal(layer[0], layer[1]) {
			continue
		}
		for i, ours := range layer[0] {
			if ours != layer[1][i] {
				differ.Set(i%differ.Width, i/differ.Width, true)
			}
		}
	}
	return differ
}

func sameSize(a, b life.Reader) error {
	if p, q := a.Shape().Bounds().Max, b.Shape().Bounds().Max; p != q {
		return fmt.Errorf("worlds of %dx%d and %dx%d differ in size", p.X, p.Y, q.X, q.Y)
	}
	return nil
}

// Shift returns how far cells move when a world changes its size and keeps its middle.
func Shift(from, to image.Point) image.Point { return to.Div(2).Sub(from.Div(2)) }

// Transfer copies src into an empty world of any size, middle on middle, and passes over what is empty. States that dst
// lacks become empty. It returns the live cells that found a place. progress hears the share done, and its
// error stops the work.
func Transfer(dst Canvas, src Source, progress func(float64) error) (live uint64, err error) {
	shift := Shift(src.Shape().Bounds().Max, dst.Shape().Bounds().Max)
	areas := src.Lived()
	for i, area := range areas {
		areas[i] = area.Intersect(dst.Shape().Bounds().Sub(shift))
	}
	err = Boxes(src, areas, func(box image.Rectangle) error {
		patch := src.Shape().NewPatch(box.Dx(), box.Dy())
		if err := src.Read(patch, box.Min); err != nil {
			return err
		}
		if err := dst.Write(patch, box.Min.Add(shift)); err != nil {
			return err
		}
		live += patch.Cells.Count()
		return progress(float64(box.Min.Y) / float64(src.Shape().Height))
	})
	return live, err
}
