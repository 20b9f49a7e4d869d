package run

import (
	"image"

	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/picture"
)

// Film is a film of a world. It keeps showing the same cells when that grows.
type Film struct {
	Frames int

	world *World
	file  *save.Film // nil once it has ended
	frame save.Frame
}

// Film begins one with the present world. Finish must follow, unless Add has failed.
func (w *World) Film(path string, frame save.Frame, fps int) (*Film, error) {
	file, err := save.NewFilm(path, frame.Size(), fps)
	if err != nil {
		return nil, err
	}
	if frame.Exposure == nil {
		frame.Exposure = new(picture.Exposure)
	}
	f := &Film{world: w, file: file, frame: frame}
	if err := f.Add(); err != nil {
		f.Discard()
		return nil, err
	}
	return f, nil
}

// Add appends the present world. If that cannot be drawn, the frames so far stay, for Finish.
func (f *Film) Add() error {
	var pixels *image.RGBA
	err := f.world.Do(func() (err error) {
		pixels, err = f.frame.Of(f.world)
		return err
	})
	if err != nil {
		return err
	}
	if err := f.file.Add(pixels); err != nil {
		f.file = nil
		return err
	}
	f.Frames++
	return nil
}

// Finish puts the file in place, unless the film has ended.
func (f *Film) Finish() error {
	file := f.file
	if f.file = nil; file == nil {
		return nil
	}
	return file.Finish()
}

// Discard gives the film up, unless it has ended.
func (f *Film) Discard() {
	if f.file != nil {
		f.file.Discard()
	}
	f.file = nil
}
