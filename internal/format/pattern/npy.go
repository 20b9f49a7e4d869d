package pattern

import (
	"bufio"
	"context"
	"fmt"
	"image"
	"io"
	"math"
	"strings"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/life"
)

func readNPY(j job, src source, p *Pattern) error {
	length, err := src.length(j)
	if err != nil {
		return err
	}
	open := func(use func(io.Reader) error) error { return src.stream(job{ctx: context.Background()}, use) }
	if err := p.setArray(length, open); err != nil {
		return err
	}
	return open(func(r io.Reader) error { return p.readTrailer(r, length) })
}

// Under a wrong rule, fading cells would be taken for live ones. So an array of states is followed by this and
// its rule, which NumPy passes over.
const trailerStart = "\nlifeplus rule="

func (p *Pattern) readTrailer(r io.Reader, length int64) error {
	const longest = 1 << 16
	a, err := readArrayHeader(r)
	cells := int64(p.Box.X) * int64(p.Box.Y) * int64(a.itemSize)
	if rest := length - a.offset - cells; err != nil || rest == 0 || rest > longest {
		return err
	}
	if _, err := io.CopyN(io.Discard, r, cells); err != nil {
		return err
	}
	trailer, err := io.ReadAll(r)
	if rule, found := strings.CutPrefix(string(trailer), trailerStart); found {
		p.Rule = rule
	}
	return err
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
	p.numbered = true
	if a.kind == 'i' || a.kind == 'f' {
		if err := open(a.lookForSpins); err != nil {
			return err
		}
	}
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

// lookForSpins notes whether all items are −1 or +1. The first few of any other array tell.
func (a *array) lookForSpins(r io.Reader) error {
	items, item := bufio.NewReader(r), make([]byte, a.itemSize)
	if _, err := items.Discard(int(a.offset)); err != nil {
		return err
	}
	for range a.shape[0] * a.shape[1] {
		if err := readFull(items, item); err != nil || math.Abs(a.value(item)) != 1 {
			return err
		}
	}
	a.spins = true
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
	all := arrayLayers(life.Shape{}, j).NewPatch(shape.Width, shape.Height)
	err := a.drawStored(j, r, life.Shape{Width: shape.Height, Height: shape.Width}, func(band life.Patch, at image.Point) error {
		for cells := range runsOf(band, at) {
			for i := range cells.n {
				run{cells.y, cells.x + i, 1, cells.o, cells.fading}.paint(all, image.Point{})
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return put(all, image.Point{})
}

// arrayLayers gives a shape states, if the rule has them. Otherwise an integer 2 is an o, as in the arrays that we write.
func arrayLayers(shape life.Shape, j job) life.Shape {
	shape.TwoColors, shape.Fading = j.fading == 0, j.fading
	return shape
}

// drawStored reads the rows as they are stored.
func (a array) drawStored(j job, r io.Reader, stored life.Shape, put Put) error {
	stored = arrayLayers(stored, j)
	row := make([]byte, stored.Width*a.itemSize)
	for at, band := range stored.Bands() {
		for y := range band.Cells.Height {
			if err := readFull(r, row); err != nil {
				return err
			}
			if band.States == nil {
				a.packRow(band.Cells.Row(y), band.Colors.Row(y), row)
			} else if err := a.statesRow(planes.Rows(band, y, y+1), row, j.fading); err != nil {
				return err
			}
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
		if a.spins {
			value = 1 - value>>(8*a.itemSize-1)
		} else if a.kind == 'f' {
			value = min(1, value&^(1<<(8*a.itemSize-1))) // minus zero is zero
		}
		cells[x>>3] |= byte(min(1, value)) << (x & 7)
		if value == 2 {
			colors[x>>3] |= 1 << (x & 7)
		}
	}
}

// statesRow fills a patch of one row.
func (a array) statesRow(row life.Patch, items []byte, fading int) error {
	for x := range row.States {
		value := a.value(items[x*a.itemSize:][:a.itemSize])
		if a.spins {
			value = max(0, value)
		}
		if value < 0 || value > float64(1+fading) || value != math.Trunc(value) {
			return fmt.Errorf("the array has the value %v, and the rule has only the states 0 to %d", value, 1+fading)
		}
		row.States[x] = byte(value)
		row.Cells.Set(x, 0, value == 1)
	}
	return nil
}

// value returns the number that an item stands for.
func (a array) value(item []byte) float64 {
	bits, unused := a.number(item), 64-8*len(item)
	switch {
	case a.kind == 'i':
		return float64(int64(bits<<unused) >> unused)
	case a.kind != 'f':
		return float64(bits)
	case len(item) == 8:
		return math.Float64frombits(bits)
	case len(item) == 4:
		return float64(math.Float32frombits(uint32(bits)))
	}
	// A half has the sign, exponent and fraction of a float32, in fewer bits and with another bias.
	return 0x1p112 * float64(math.Float32frombits(uint32(bits>>15<<31|bits&0x7fff<<13)))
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
	layers := life.Shape{TwoColors: shape.TwoColors, Fading: shape.Fading}
	err := eachBand(j, world, layers, shape.Bounds(), func(band life.Patch, _ image.Point) error {
		if band.States != nil {
			_, err := w.Write(band.States)
			return err
		}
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
	if err == nil && shape.Fading > 0 {
		_, err = w.WriteString(trailerStart + world.State().Rule().String())
	}
	return err
}
