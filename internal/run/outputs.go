package run

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
	"github.com/lifeplus/lifeplus/life"
)

// Outputs are the files that are made of a world: at its end, or as films on its way.
type Outputs struct {
	Paths []string
	save.Framing
	Live  bool   // pictures show the box around the live cells, in place of the Region
	Every uint64 // steps between a film's frames
	FPS   int

	films   []*Film
	filmErr error
}

// Of returns the paths of one kind, each file once.
func (o *Outputs) Of(kind save.Kind) (paths []string) {
	for _, path := range o.Paths {
		format, err := save.FormatOf(path)
		if err == nil && format.Kind == kind && !slices.ContainsFunc(paths, func(p string) bool { return claim.Same(p, path) }) {
			paths = append(paths, path)
		}
	}
	return paths
}

// ShowAges reports whether there is a picture or a film, which color cells by age.
func (o *Outputs) ShowAges() bool { return o.Of(save.KindPicture) != nil || o.Of(save.KindFilm) != nil }

// Check finds what is wrong with them for a world that starts in this shape, before any time is spent.
// note hears what a format will not hold.
func (o *Outputs) Check(shape life.Shape, plan *knobs.Plan, note func(string)) error {
	switch {
	case o.Live && o.Of(save.KindFilm) != nil:
		return errors.New("--region live is for pictures: a film needs X,Y,W,H")
	case o.Every == 0:
		return errors.New("--every must be at least 1")
	case o.FPS < 1 || o.FPS > save.MaxFPS:
		return fmt.Errorf("a film has 1 to %d frames a second, not %d", save.MaxFPS, o.FPS)
	}
	o.World = shape.Bounds().Max
	for _, path := range o.Paths {
		format, err := save.FormatOf(path)
		if err == nil && format.Kind != save.KindWorld && !o.Live {
			_, err = o.Frame(shape, format.Kind, func(string) {})
		}
		if err != nil {
			return err
		}
		for _, text := range save.Dropped(path, shape, plan) {
			note(text)
		}
	}
	return nil
}

// StartFilms films the world's runs from now on. FinishFilms or DiscardFilms must follow.
// A film that fails is given up, and the run goes on for the sake of its other results.
func (o *Outputs) StartFilms(w *World) error {
	w.Remember = w.Remember || o.Of(save.KindPicture) != nil && o.Look.Palette(w.Shape()).Past != picture.NoPast
	paths := o.Of(save.KindFilm)
	if paths == nil {
		return nil
	}
	frame, err := o.Frame(w.Shape(), save.KindFilm, w.Setup.Note)
	if err != nil {
		return err
	}
	for _, path := range paths {
		film, err := w.Film(path, frame, o.FPS)
		if err != nil {
			return err
		}
		o.films = append(o.films, film)
		w.Watch(Every(o.Every, func(uint64) error { return o.add(film) }))
	}
	return nil
}

func (o *Outputs) add(film *Film) error {
	if film.file == nil {
		return ErrDone
	}
	err := film.Add()
	if err == nil || errors.Is(err, engine.ErrLost) { // the run then ends, and the frames so far stay
		return err
	}
	film.world.Setup.Note(fmt.Sprintf("%v; the run goes on", err))
	o.filmErr = errors.New("a film was given up") // the cause has just been told
	film.Discard()
	return ErrDone
}

// FinishFilms puts them in place, with the frames that they have.
func (o *Outputs) FinishFilms() error {
	errs := []error{o.filmErr}
	for _, film := range o.films {
		errs = append(errs, film.Finish())
	}
	return errors.Join(errs...)
}

// DiscardFilms gives up those that are not finished.
func (o *Outputs) DiscardFilms() {
	for _, film := range o.films {
		film.Discard()
	}
}

// Draw writes every picture, even if one fails.
func (o *Outputs) Draw(ctx context.Context, w *World) error {
	paths, framing := o.Of(save.KindPicture), o.Framing
	if paths == nil {
		return nil
	}
	if o.Live {
		const margin = 4
		area, err := pattern.LiveArea(ctx, w)
		if err != nil {
			return err
		}
		area = cmp.Or(area, image.Rectangle{}.Add(w.Shape().Bounds().Max.Div(2)))
		framing.Region, framing.World = area.Inset(-margin).Intersect(w.Shape().Bounds()), image.Point{}
	}
	frame, err := framing.Frame(w.Shape(), save.KindPicture, w.Setup.Note)
	if err == nil {
		frame, err = w.Expose(ctx, frame)
	}
	if err != nil {
		return err
	}
	var errs []error
	for _, path := range paths {
		errs = append(errs, save.Picture(ctx, path, w, frame))
	}
	return errors.Join(errs...)
}
