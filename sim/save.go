package sim

import (
	"cmp"
	"context"
	"fmt"
	"image"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/save"
)

// Save writes what the path ends in: .npz, which resumes exactly, .rle, .rle.gz,
// .cells, .npy, or what Draw writes. A file is replaced only by a whole one.
func (w *World) Save(ctx context.Context, path string) error {
	return w.use(ErrFile, func(e engine.Engine) error {
		format, err := save.FormatOf(path)
		if err != nil {
			return sorted(err, ErrInput)
		}
		if format.Kind != save.KindWorld {
			return w.Draw(ctx, path, Drawing{})
		}
		if err := save.CheckRoom(e.Shape(), path); err != nil {
			return err
		}
		w.tell(save.Dropped(path, e.Shape(), e.State().Plan))
		return save.World(ctx, path, e, w.about, nil)
	})
}

// Drawing says what a picture or a film shows. Its zero value is the whole world as it is.
type Drawing struct {
	Region image.Rectangle // in cells
	Scale  string          // pixels a cell, such as "4" or "1/8"; by default 1, or less to fit

	// For a film.
	Steps uint64 // that the world takes
	Every uint64 // steps between frames; by default 1
	FPS   int    // frames a second; by default 25
}

// Draw writes a .png, or steps the world and films it as .gif or, with ffmpeg, as
// .mp4. A film that is interrupted keeps the frames that it has.
func (w *World) Draw(ctx context.Context, path string, d Drawing) error {
	return w.use(ErrFile, func(e engine.Engine) error {
		kind, frame, err := w.frame(path, d)
		switch {
		case err != nil:
			return sorted(err, ErrInput)
		case kind == save.KindPicture:
			return save.Picture(ctx, path, e, frame)
		}
		return w.film(ctx, path, frame, d)
	})
}

func (w *World) frame(path string, d Drawing) (save.Kind, save.Frame, error) {
	format, err := save.FormatOf(path)
	framing := save.Framing{Region: d.Region}
	switch {
	case err != nil:
	case format.Kind == save.KindWorld:
		err = fmt.Errorf("a region, a scale or steps need a name that ends in .png, .gif or .mp4, and %q does not", path)
	case format.Kind == save.KindPicture && (d.Steps > 0 || d.Every > 0 || d.FPS != 0):
		err = fmt.Errorf("a film's name must end in .gif or .mp4, and %q does not", path)
	case d.FPS < 0 || d.FPS > save.MaxFPS:
		err = fmt.Errorf("a film has 1 to %d frames a second, not %d", save.MaxFPS, d.FPS)
	case d.Scale != "":
		framing.Scale, err = save.ParseScale(d.Scale)
	}
	if err = cmp.Or(err, w.held.Engine().State().CanStep(d.Steps)); err != nil {
		return 0, save.Frame{}, err
	}
	frame, err := framing.Frame(w.Shape(), format.Kind, w.note)
	return format.Kind, frame, err
}

func (w *World) film(ctx context.Context, path string, frame save.Frame, d Drawing) error {
	film, err := save.NewFilm(path, frame.Size(), cmp.Or(d.FPS, save.UsualFPS))
	if err != nil {
		return err
	}
	defer film.Discard()
	every := cmp.Or(d.Every, 1)
	for left := d.Steps; ; left -= every {
		pixels, err := frame.Of(w.held.Engine())
		if err != nil {
			return sorted(err, ErrEngine)
		}
		if err := film.Add(pixels); err != nil {
			return err
		}
		if err := w.Step(ctx, min(left, every)); err != nil || left < every {
			return cmp.Or(film.Finish(), err)
		}
	}
}
