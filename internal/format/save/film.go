package save

import (
	"errors"
	"fmt"
	"image"

	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
)

// UsualFPS is the frame rate unless another is asked for.
const UsualFPS = 25

// MaxFPS is the highest frame rate. Browsers slow a faster GIF down.
const MaxFPS = 50

// Film is a GIF or MP4 being recorded. It holds one frame in memory at most.
// Finish or Discard must end it, unless Add has failed.
type Film struct {
	file    *atomicfile.File
	encoder encoder
	size    image.Point
	frames  int
}

type encoder interface {
	add(*image.RGBA) error
	finish() error
	abort()
}

// NewFilm starts a film whose frames have that size in pixels.
func NewFilm(path string, size image.Point, fps int) (*Film, error) {
	format, err := FormatOf(path)
	switch {
	case err != nil || format.Kind != KindFilm:
		return nil, fmt.Errorf("a film's name must end in %s or %s, and %q does not", endingGIF, endingMP4, path)
	case fps < 1 || fps > MaxFPS:
		return nil, fmt.Errorf("a film has 1 to %d frames a second, not %d", MaxFPS, fps)
	case min(size.X, size.Y) < 1 || max(size.X, size.Y) > MaxFilmSide:
		return nil, fmt.Errorf("a film of %dx%d pixels is outside the limit of %d a side", size.X, size.Y, MaxFilmSide)
	}
	f := &Film{size: size}
	if f.file, err = atomicfile.Create(path); err != nil {
		return nil, err
	}
	if format.Ending == endingGIF {
		f.encoder = newGIF(f.file, size, fps)
	} else if f.encoder, err = newMP4(f.file.Name(), size, fps); err != nil {
		return nil, f.file.Fail(err)
	}
	return f, nil
}

// Add appends a frame. After an error the film is discarded.
func (f *Film) Add(frame *image.RGBA) error {
	if frame.Rect.Size() != f.size {
		return f.fail(fmt.Errorf("a frame of %v pixels does not fit a film of %v", frame.Rect.Size(), f.size))
	}
	if err := f.encoder.add(frame); err != nil {
		return f.fail(err)
	}
	f.frames++
	return nil
}

// Finish completes the file and puts it in place.
func (f *Film) Finish() error {
	if f.frames == 0 {
		return f.fail(errors.New("the film has no frames"))
	}
	if err := f.encoder.finish(); err != nil {
		return f.fail(err)
	}
	return f.file.Commit()
}

// Discard gives the film up. After Finish it does nothing.
func (f *Film) Discard() {
	f.encoder.abort()
	f.file.Discard()
}

func (f *Film) fail(err error) error {
	f.encoder.abort()
	return f.file.Fail(err)
}
