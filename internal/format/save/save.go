// Package save writes worlds, pictures and films to files, in the format that a
// name ends in. A file is replaced only once its successor is whole.
package save

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/page"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
	"github.com/lifeplus/lifeplus/life"
)

// Kind is what a file holds.
type Kind int

// The kinds, each written by the function of that name.
const (
	KindWorld Kind = iota
	KindPicture
	KindFilm
)

// Format is a kind of file that can be written.
type Format struct {
	Ending string
	Kind   Kind
	About  string
}

const (
	endingGIF = ".gif"
	endingMP4 = ".mp4"
)

// Formats returns all that can be written.
func Formats() []Format {
	return []Format{
		{string(pattern.FormatNPZ), KindWorld, "the whole world, to resume exactly"},
		{string(pattern.FormatRLE), KindWorld, "the cells, for Golly and LifeViewer"},
		{string(pattern.FormatRLEGzip), KindWorld, "the same, compressed"},
		{string(pattern.FormatPlaintext), KindWorld, "the cells as plain text, in one color"},
		{string(pattern.FormatNPY), KindWorld, "the cells as a NumPy array"},
		{page.Ending, KindWorld, "the whole world, alive in a web page"},
		{".png", KindPicture, "a picture"},
		{endingGIF, KindFilm, "a film"},
		{endingMP4, KindFilm, "a film, made by ffmpeg"},
	}
}

// FormatOf returns the format that a file's name asks for.
func FormatOf(path string) (Format, error) {
	var endings []string
	for _, format := range Formats() {
		if strings.HasSuffix(strings.ToLower(path), format.Ending) {
			return format, nil
		}
		endings = append(endings, format.Ending)
	}
	return Format{}, fmt.Errorf("cannot tell what to write to %q: end its name in one of %s", path, strings.Join(endings, ", "))
}

// IsPage reports whether a file's name asks for a web page, which is the one kind of world that keeps its palette.
func IsPage(path string) bool { return strings.HasSuffix(strings.ToLower(path), page.Ending) }

// Holds returns an error if a world of this shape cannot be written in the format.
func (f Format) Holds(shape life.Shape) error {
	if f.Ending == page.Ending {
		return page.Holds(shape)
	}
	return pattern.Format(f.Ending).Holds(shape)
}

// Check is FormatOf that also reports why the file could not be written now.
func Check(path string) (Format, error) {
	format, err := FormatOf(path)
	if err == nil && format.Ending == endingMP4 {
		_, err = chooseCodec()
	}
	if err != nil {
		return format, err
	}
	return format, atomicfile.Check(path)
}

// CheckRoom reports the first of these files of a world that cannot hold it,
// or will not fit on its disk, as far as their sizes are known beforehand.
func CheckRoom(shape life.Shape, paths ...string) error {
	var files []atomicfile.Planned
	for _, path := range paths {
		format, err := FormatOf(path)
		if err != nil {
			return err
		}
		if err := format.Holds(shape); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		files = append(files, atomicfile.Planned{Path: path, Bytes: pattern.Format(format.Ending).LeastBytes(shape)})
	}
	return atomicfile.CheckRoom(files)
}

// World writes a world's cells, and as much else as the format holds. progress
// may be nil.
func World(ctx context.Context, path string, world pattern.World, about pattern.About, progress pattern.Progress) error {
	format, err := FormatOf(path)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, func(w io.Writer) error {
		if format.Ending == page.Ending {
			return page.Write(ctx, w, world, about)
		}
		return pattern.Write(ctx, w, pattern.Format(format.Ending), world, about, progress)
	})
}

// Subject is a world that can be drawn and described.
type Subject interface {
	picture.World
	State() engine.State
}

// Picture writes a frame of a world as PNG, with a caption that says what world it is.
func Picture(ctx context.Context, path string, world Subject, frame Frame) error {
	if err := frame.Validate(world.Shape(), MaxPictureSide); err != nil {
		return err
	}
	const stripPixels = 1 << 21
	texts := pattern.CaptionOf(world.Shape(), world.State()).Texts()
	return atomicfile.Write(path, func(w io.Writer) error {
		return writePNG(cancelable{ctx, w}, frame.Size(), frame.strips(world, stripPixels), texts...)
	})
}

type cancelable struct {
	ctx context.Context
	w   io.Writer
}

func (c cancelable) Write(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.w.Write(p)
}
