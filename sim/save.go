package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"

	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
)

// Save writes what the path ends in: .npz, which resumes exactly, .html, a live web page,
// .rle, .rle.gz, .cells, .npy, or what Draw writes. A file is replaced only by a whole one.
func (w *World) Save(ctx context.Context, path string) error {
	return w.use(ErrFile, func() error {
		format, err := save.FormatOf(path)
		if err != nil {
			return sorted(err, ErrInput)
		}
		if format.Kind != save.KindWorld {
			return w.Draw(ctx, path, Drawing{})
		}
		return w.write(ctx, path, format, w.look)
	})
}

// write saves the world itself. Only a web page keeps the look.
func (w *World) write(ctx context.Context, path string, format save.Format, look picture.Look) error {
	if err := format.Holds(w.Shape()); err != nil {
		return sorted(err, ErrInput)
	}
	if err := save.CheckRoom(w.world.Shape(), path); err != nil {
		return err
	}
	w.tell(save.Dropped(path, w.world.Shape(), w.world.State().Plan))
	if err := w.world.Confirm(); err != nil {
		return err
	}
	about := w.world.About
	about.Look = look
	return save.World(ctx, path, w.world, about, nil)
}

// Drawing says what a picture or a film shows. Its zero value is the whole world as it is.
type Drawing struct {
	Region  image.Rectangle // in cells
	Scale   string          // pixels a cell, such as "4" or "1/8"; by default 1, or less to fit
	Palette string          // as for the option of that name, which is the default

	// For a film.
	Steps uint64 // that the world takes
	Every uint64 // steps between frames; by default 1
	FPS   int    // frames a second; by default 25
}

// Draw writes a .png, or steps the world and films it as .gif or, with ffmpeg, as
// .mp4. A film that is interrupted keeps the frames that it has, and sets an earlier one aside.
// An .html page takes only the Palette.
func (w *World) Draw(ctx context.Context, path string, d Drawing) error {
	return w.use(ErrFile, func() error {
		if save.IsPage(path) && d == (Drawing{Palette: d.Palette}) {
			return w.drawPage(ctx, path, d.Palette)
		}
		o, err := w.outputs(path, d)
		if err != nil {
			return sorted(err, ErrInput)
		}
		if err := w.world.Confirm(); err != nil {
			return err
		}
		defer o.DiscardFilms()
		if err := o.StartFilms(w.world); err != nil {
			return err
		}
		first := w.Generation()
		stepErr := w.Step(ctx, d.Steps)
		if stepErr != nil && claim.Holds(path) {
			aside, err := claim.SetAside(path, first)
			if err != nil {
				return errors.Join(stepErr, err)
			}
			w.note(fmt.Sprintf("%s would give way to an unfinished film: it is kept as %s", path, aside))
		}
		return cmp.Or(o.FinishFilms(), stepErr, o.Draw(ctx, w.world))
	})
}

func (w *World) drawPage(ctx context.Context, path, palette string) error {
	format, err := save.FormatOf(path)
	look := w.look
	if err == nil && palette != "" {
		look, err = picture.ParseLook(palette)
	}
	if err != nil {
		return sorted(err, ErrInput)
	}
	return w.write(ctx, path, format, look)
}

func (w *World) outputs(path string, d Drawing) (*run.Outputs, error) {
	o := &run.Outputs{Paths: []string{path}, Every: cmp.Or(d.Every, 1), FPS: cmp.Or(d.FPS, save.UsualFPS)}
	o.Region, o.Look = d.Region, w.look
	format, err := save.FormatOf(path)
	switch {
	case err != nil:
	case format.Kind == save.KindWorld:
		err = fmt.Errorf("a region, a scale, a palette or steps need a name that ends in .png, .gif or .mp4, and %q does not", path)
	case format.Kind == save.KindPicture && (d.Steps > 0 || d.Every > 0 || d.FPS != 0):
		err = fmt.Errorf("a film's name must end in .gif or .mp4, and %q does not", path)
	case d.Scale != "":
		o.Scale, err = save.ParseScale(d.Scale)
	}
	if err == nil && d.Palette != "" {
		o.Look, err = picture.ParseLook(d.Palette)
	}
	state := w.world.State()
	return o, cmp.Or(err, state.CanStep(d.Steps), o.Check(w.Shape(), state.Plan, w.world.Setup.Note))
}
