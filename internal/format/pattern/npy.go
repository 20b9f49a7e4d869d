package pattern

import (
	"bufio"
	"context"
	"fmt"
	"image"
	"io"

	"github.com/lifeplus/lifeplus/life"
)

func readNPY(j job, src source, p *Pattern) error {
	length, err := src.length(j)
	if err != nil {
		return err
	}
	return p.setArray(length, func(use func(io.Reader) error) error { return src.stream(job{ctx: context.Background()}, use) })
}

// setArray makes a 2-D array of that many bytes the whole world.
func (p *Pattern) setArray(length int64, open func(use func(io.Reader) error) error) error {
	var a array
	err := open(func(r io.Reader) (err error) {
		a, err = readArrayHeader(r)
		return err
	})
	if err != nil {
		return err
	}
	if len(a.shape) != 2 {
		return fmt.Errorf("the array has %d dimensions, and a world needs 2", len(a.shape))
	}
	if a.kind == 'U' || a.itemSize < 1 || a.itemSize > 8 {
		return errArrayType
	}
	shape := life.Shape{Width: a.shape[1], Height: a.shape[0]}
	if err := shape.Validate(); err != nil {
		return fmt.Errorf("the array has %w", err)
	}
	if shape.Cells() > uint64(length-a.offset)/uint64(a.itemSize) {
		return errCutShort
	}
	p.Format, p.Box, p.Whole = "NumPy array", shape.Bounds().Max, true
	p.draw = func(j job, put Put) error {
		return open(func(r io.Reader) error {
			if _, err := io.CopyN(io.Discard, r, a.offset); err != nil {
				return err
			}
			if err := a.draw(j, r, shape, put); err != nil {
				return err
			}
			return finishReading(r)
		})
	}
	return nil
}

// finishReading reads to the end, which is where an archive checks its sum.
func finishReading(r io.Reader) error {
	if _, err := io.Copy(io.Discard, r); err != nil {
		return damaged(err)
	}
	return nil
}

func (a array) draw(j job, r io.Reader, shape life.Shape, put Put) error {
	if !a.fortran {
		return a.drawStored(j, r, shape, put)
	}
	all := life.Shape{TwoColors: true}.NewPatch(shape.Width, shape.Height)
	err := a.drawStored(j, r, life.Shape{Width: shape.Height, Height: shape.Width}, func(band life.Patch, at image.Point) error {
		for cells := range runsOf(band, at) {
			for i := range cells.n {
				all.Cells.Set(cells.y, cells.x+i, true)
				all.Colors.Set(cells.y, cells.x+i, cells.o)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return put(all, image.Point{})
}

// drawStored reads the rows as they are stored. An integer 2 is an o, as in
// the arrays that we write.
func (a array) drawStored(j job, r io.Reader, stored life.Shape, put Put) error {
	stored.TwoColors = true
	row := make([]byte, stored.Width*a.itemSize)
	for at, band := range stored.Bands() {
		for y := range band.Cells.Height {
			if err := readFull(r, row); err != nil {
				return err
			}
			a.packRow(band.Cells.Row(y), band.Colors.Row(y), row)
		}
		if err := put(band, at); err != nil {
			return err
		}
		if err := j.reached(int64(at.Y), int64(stored.Height)); err != nil {
			return err
		}
	}
	return nil
}

func (a array) packRow(cells, colors, items []byte) {
	clear(cells)
	clear(colors)
	for x := 0; len(items) > 0; x, items = x+1, items[a.itemSize:] {
		value := uint64(items[0])
		if a.itemSize > 1 {
			value = a.number(items[:a.itemSize])
		}
		if a.kind == 'f' {
			value = min(1, value&^(1<<(8*a.itemSize-1))) // minus zero is zero
		}
		cells[x>>3] |= byte(min(1, value)) << (x & 7)
		if value == 2 {
			colors[x>>3] |= 1 << (x & 7)
		}
	}
}

// number returns the bits of one item.
func (a array) number(item []byte) (value uint64) {
	for i, b := range item {
		if a.bigEndian {
			i = len(item) - 1 - i
		}
		value |= uint64(b) << (8 * i)
	}
	return value
}

func writeNPY(j job, w *bufio.Writer, world World, _ About) error {
	shape := world.Shape()
	if _, err := w.Write(arrayHeader("|u1", shape.Height, shape.Width)); err != nil {
		return err
	}
	row, o := make([]byte, shape.Width), make([]byte, shape.Width)
	return eachBand(j, world, life.Shape{TwoColors: shape.TwoColors}, shape.Bounds(), func(band life.Patch, _ image.Point) error {
		for y := range band.Cells.Height {
			if spread(row, band.Cells.Row(y), 0, 1); band.Colors != nil {
				spread(o, band.Colors.Row(y), 0, 1)
				for x := range row {
					row[x] += o[x]
				}
			}
			if _, err := w.Write(row); err != nil {
				return err
			}
		}
		return nil
	})
}
