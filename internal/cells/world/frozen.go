package world

import (
	"errors"
	"image"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/sys/memory"
	"github.com/lifeplus/lifeplus/life"
)

// Outline is the parts of a world that are worth copying.
type Outline struct {
	shape life.Shape
	boxes []image.Rectangle
	// Bytes is what a copy of them takes, and Searched what had to be read to find them.
	Bytes, Searched uint64
}

// ErrTooMuch is the error of a world that is beyond a limit.
var ErrTooMuch = errors.New("the world takes too much room")

// WholeBytes returns the most that a copy of a world of this shape takes.
func WholeBytes(shape life.Shape) uint64 { return boxBytes(shape, shape.Bounds()) }

func boxBytes(shape life.Shape, box image.Rectangle) uint64 {
	const ofTheBox = 32
	return ofTheBox + uint64(planes.Count(shape))*uint64((box.Dx()+7)/8)*uint64(box.Dy())
}

// OutlineOf returns boxes around the life of a sparse world, and the whole of a crowded one. It fails with
// ErrTooMuch if they take more than a limit, or if more than that must be read to find them.
func OutlineOf(src Source, limit uint64) (Outline, error) {
	const cellsPerLife = 256 // in a world that is worth a search
	shape := src.Shape()
	whole := Outline{shape: shape, boxes: []image.Rectangle{shape.Bounds()}, Bytes: WholeBytes(shape)}
	population, err := src.Population()
	if err != nil || whole.Bytes <= limit && population >= shape.Cells()/cellsPerLife {
		return whole, err
	}
	o, lived := Outline{shape: shape}, src.Lived()
	for _, area := range lived {
		o.Searched += boxBytes(life.Shape{}, area)
	}
	if err = ErrTooMuch; o.Searched <= limit && population/8*uint64(planes.Count(shape)) <= limit {
		err = Boxes(src, lived, func(box image.Rectangle) error {
			o.boxes, o.Bytes = append(o.boxes, box), o.Bytes+boxBytes(shape, box)
			if o.Bytes > min(limit, whole.Bytes) {
				return ErrTooMuch
			}
			return nil
		})
	}
	if errors.Is(err, ErrTooMuch) && whole.Bytes <= limit {
		return whole, nil
	}
	return o, err
}

// Frozen is a world's cells as they were at one moment. Any goroutine may read it.
type Frozen struct {
	outline Outline
	bits    []byte // of each box's planes in turn
}

// Take copies what is outlined. It uses the memory of its last copy again, if that is just as large.
func (f *Frozen) Take(src Source, o Outline) error {
	if f.outline = o; uint64(len(f.bits)) != o.Bytes {
		f.bits = memory.Bulk(int(o.Bytes))
	}
	return f.each(o.shape.Bounds(), func(box image.Rectangle, p planes.Planes) error { return src.ReadPlanes(p, box.Min) })
}

// each visits the boxes that meet an area.
func (f *Frozen) each(area image.Rectangle, visit func(image.Rectangle, planes.Planes) error) error {
	var at uint64
	for _, box := range f.outline.boxes {
		bits := f.bits[at:]
		if at += boxBytes(f.Shape(), box); !box.Overlaps(area) {
			continue
		}
		p := planes.New(f.Shape(), func() *life.Grid {
			g := &life.Grid{Width: box.Dx(), Height: box.Dy(), Stride: (box.Dx() + 7) / 8}
			g.Bits, bits = bits[:g.Stride*g.Height], bits[g.Stride*g.Height:]
			return g
		})
		if err := visit(box, p); err != nil {
			return err
		}
	}
	return nil
}

// Shape returns that of the world.
func (f *Frozen) Shape() life.Shape { return f.outline.shape }

// Bytes returns the memory that the copy takes.
func (f *Frozen) Bytes() uint64 { return f.outline.Bytes }

// Read fills dst from the rectangle whose corner is at.
func (f *Frozen) Read(dst life.Patch, at image.Point) error {
	area, err := f.Shape().Place(dst, at)
	if err != nil {
		return err
	}
	planes.Clear(dst)
	return f.each(area, func(box image.Rectangle, p planes.Planes) error {
		shared := box.Intersect(area)
		if shared == area {
			p.Read(dst, at.Sub(box.Min))
			return nil
		}
		part := f.Shape().NewPatch(shared.Dx(), shared.Dy())
		p.Read(part, shared.Min.Sub(box.Min))
		planes.Paste(dst, part, shared.Min.Sub(at))
		return nil
	})
}

// Give makes these the cells of a world of the same shape.
func (f *Frozen) Give(dst Canvas) error {
	if f.outline.Bytes != WholeBytes(f.Shape()) || f.outline.boxes[0] != f.Shape().Bounds() {
		if err := dst.Fill(life.Prob{}); err != nil {
			return err
		}
	}
	return f.each(f.Shape().Bounds(), func(box image.Rectangle, p planes.Planes) error {
		layers := f.Shape()
		layers.Width, layers.Height = box.Dx(), box.Dy()
		for at, band := range layers.Bands() {
			p.Read(band, at)
			if err := dst.Write(band, box.Min.Add(at)); err != nil {
				return err
			}
		}
		return nil
	})
}
