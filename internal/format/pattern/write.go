package pattern

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"context"
	"fmt"
	"image"
	"io"
	"strings"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/life"
)

// World is the part of an engine that writing needs.
type World interface {
	life.Reader
	State() engine.State
}

// Format is a way to write a world, named by how its files' names end.
type Format string

// The formats that Write takes.
const (
	FormatNPZ       Format = ".npz"
	FormatRLE       Format = ".rle"
	FormatRLEGzip   Format = ".rle.gz"
	FormatPlaintext Format = ".cells"
	FormatNPY       Format = ".npy"
)

var writers = map[Format]func(job, *bufio.Writer, World, About) error{
	FormatNPZ:       writeNPZ,
	FormatRLE:       writeRLE,
	FormatRLEGzip:   writeRLEGzip,
	FormatPlaintext: writePlaintext,
	FormatNPY:       writeNPY,
}

// LeastBytes returns the size of a world's file without its headers, or 0 if
// that depends on the cells.
func (f Format) LeastBytes(shape life.Shape) (n uint64) {
	if f == FormatNPY {
		return shape.Cells()
	}
	if f == FormatNPZ {
		for _, l := range layersOf(shape) {
			n += uint64(l.rowBytes(shape.Width)) * uint64(shape.Height)
		}
	}
	return n
}

// Holds returns an error if the format would lose the fading cells of a world of this shape.
func (f Format) Holds(shape life.Shape) error {
	if f == FormatPlaintext && shape.Fading > 0 {
		return fmt.Errorf("a %s file holds only 2 states, and the rule has %d: save it as .rle or .npz", f, 2+shape.Fading)
	}
	return nil
}

// Write writes a world, a few rows at a time.
func Write(ctx context.Context, w io.Writer, format Format, world World, about About, progress Progress) error {
	write, ok := writers[format]
	if !ok {
		return fmt.Errorf("cannot write cells as %q", format)
	}
	if err := format.Holds(world.Shape()); err != nil {
		return err
	}
	buffered := bufio.NewWriterSize(w, 64<<10)
	if err := write(job{ctx: ctx, progress: progress}, buffered, world, about); err != nil {
		return err
	}
	return buffered.Flush()
}

func writeRLEGzip(j job, w *bufio.Writer, world World, about About) error {
	z := gzip.NewWriter(w)
	text := bufio.NewWriterSize(z, w.Size())
	if err := writeRLE(j, text, world, about); err != nil {
		return err
	}
	return cmp.Or(text.Flush(), z.Close())
}

// eachBand reads those layers of an area, from the top.
func eachBand(j job, world World, layers life.Shape, area image.Rectangle, put Put) error {
	if area.Empty() {
		return nil
	}
	layers.Width, layers.Height = area.Dx(), area.Dy()
	for at, band := range layers.Bands() {
		if err := j.reached(int64(at.Y), int64(area.Dy())); err != nil {
			return err
		}
		if err := world.Read(band, at.Add(area.Min)); err != nil {
			return err
		}
		if err := put(band, at.Add(area.Min)); err != nil {
			return err
		}
	}
	return nil
}

// LiveArea returns the box around a world's live and fading cells.
func LiveArea(ctx context.Context, world World) (image.Rectangle, error) {
	return liveBounds(job{ctx: ctx}, world)
}

func liveBounds(j job, world World) (live image.Rectangle, err error) {
	layers := life.Shape{Fading: world.Shape().Fading}
	err = eachBand(j, world, layers, world.Shape().Bounds(), func(band life.Patch, at image.Point) error {
		live = live.Union(planes.LiveBounds(planes.Occupied(band)).Add(at))
		return nil
	})
	return live, err
}

// position returns the corner of the live cells, counted from the world's middle.
func position(shape life.Shape, live image.Rectangle) image.Point {
	if live.Empty() {
		return image.Point{}
	}
	return live.Min.Sub(shape.Bounds().Max.Div(2))
}

// write writes each line after the mark that its kind has in the format.
func (a About) write(w *bufio.Writer, name, author, comment string) {
	line := func(mark, text string) { fmt.Fprintln(w, strings.TrimRight(mark+printable(text), " ")) }
	if a.Name != "" {
		line(name, a.Name)
	}
	if a.Author != "" {
		line(author, a.Author)
	}
	for _, text := range a.Comments {
		for part := range strings.SplitSeq(text, "\n") {
			line(comment, part)
		}
	}
}
