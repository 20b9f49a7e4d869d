package cli

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
)

// outputs are the files that a run writes.
type outputs struct {
	paths []string
	framing
	every uint64
	fps   int

	byKind        map[save.Kind][]string
	still, moving save.Frame
	films         []*save.Film
	filmErr       error
}

func addOutputFlags(cmd *cobra.Command) *outputs {
	o := &outputs{every: 1, byKind: map[save.Kind][]string{}}
	flags := cmd.Flags()
	flags.StringArrayVarP(&o.paths, "out", "o", nil, "a `FILE` to write; may be given several times")
	o.addFlags(cmd)
	flags.Func("every", "the steps `N` between a film's frames (default 1)", into(&o.every, parseCount))
	flags.IntVar(&o.fps, "fps", save.UsualFPS, "a film's frames `N` a second")
	return o
}

func formatList() string {
	var lines []string
	for _, format := range save.Formats() {
		lines = append(lines, fmt.Sprintf("  %-9s%s", format.Ending, format.About))
	}
	return strings.Join(lines, "\n")
}

// check finds what is wrong with the outputs before any time is spent.
func (o *outputs) check(cmd *cobra.Command) error {
	for _, path := range o.paths {
		format, err := save.Check(path)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(o.byKind[format.Kind], func(other string) bool { return claim.Same(other, path) }) {
			o.byKind[format.Kind] = append(o.byKind[format.Kind], path)
		}
	}
	given := cmd.Flags().Changed
	switch {
	case (given("region") || given("scale")) && !o.showsAges():
		return errors.New("--region and --scale need an --out that ends in .png, .gif or .mp4")
	case (given("every") || given("fps")) && len(o.byKind[save.KindFilm]) == 0:
		return errors.New("--every and --fps need an --out that ends in .gif or .mp4")
	case o.live && len(o.byKind[save.KindFilm]) > 0:
		return errors.New("--region live is for pictures: a film needs X,Y,W,H")
	case o.every == 0:
		return errors.New("--every must be at least 1")
	case o.fps < 1 || o.fps > save.MaxFPS:
		return fmt.Errorf("--fps must be from 1 to %d", save.MaxFPS)
	}
	return nil
}

// showsAges reports whether there is a picture or a film, which color cells by age.
func (o *outputs) showsAges() bool {
	return len(o.byKind[save.KindPicture])+len(o.byKind[save.KindFilm]) > 0
}

// plan is the part of check that needs to know the world.
func (o *outputs) plan(cmd *cobra.Command, s *start.Start) (err error) {
	for _, path := range o.byKind[save.KindWorld] {
		for _, text := range save.Dropped(path, s.Shape, s.State.Plan) {
			note(cmd, text)
		}
	}
	tell := func(text string) { note(cmd, text) }
	if len(o.byKind[save.KindPicture]) > 0 && !o.live {
		if o.still, err = o.Frame(s.Shape, save.KindPicture, tell); err != nil {
			return err
		}
	}
	if len(o.byKind[save.KindFilm]) > 0 {
		o.moving, err = o.Frame(s.Shape, save.KindFilm, tell)
	}
	return err
}

func (o *outputs) startFilms(w *run.Held) error {
	for _, path := range o.byKind[save.KindFilm] {
		film, err := save.NewFilm(path, o.moving.Size(), o.fps)
		if err != nil {
			return err
		}
		o.films = append(o.films, film)
	}
	return o.addFrame(w)
}

// record adds a frame. A film that fails is given up, and the run goes on for
// the sake of its other results.
func (o *outputs) record(cmd *cobra.Command, w *run.Held) error {
	if err := o.addFrame(w); errors.Is(err, engine.ErrLost) {
		return err
	} else if err != nil {
		note(cmd, fmt.Sprintf("%v; the run goes on", err))
		o.filmErr = errors.New("a film was given up") // the cause has just been told
	}
	if len(o.films) == 0 {
		return run.ErrDone
	}
	return nil
}

func (o *outputs) addFrame(w *run.Held) error {
	if len(o.films) == 0 {
		return nil
	}
	var frame *image.RGBA
	err := w.Do(func(e engine.Engine) (err error) {
		frame, err = o.moving.Of(e)
		return err
	})
	if errors.Is(err, engine.ErrLost) { // the run ends, and the frames so far stay
		return err
	} else if err != nil {
		o.discardFilms()
		return err
	}
	o.films = slices.DeleteFunc(o.films, func(film *save.Film) bool {
		failure := film.Add(frame)
		err = errors.Join(err, failure)
		return failure != nil
	})
	return err
}

func (o *outputs) discardFilms() {
	for _, film := range o.films {
		film.Discard()
	}
	o.films = nil
}

// save writes every output, even if one fails or the run was interrupted.
func (o *outputs) save(cmd *cobra.Command, e engine.Engine, world pattern.World, about pattern.About) error {
	var errs []error
	for _, path := range o.byKind[save.KindWorld] {
		errs = append(errs, saveWorld(cmd, path, world, about))
	}
	if o.live {
		if err := o.frameLiveCells(cmd, e); err != nil {
			return errors.Join(append(errs, err)...)
		}
	}
	for _, path := range o.byKind[save.KindPicture] {
		errs = append(errs, save.Picture(context.WithoutCancel(cmd.Context()), path, e, o.still))
	}
	return errors.Join(errs...)
}

func (o *outputs) frameLiveCells(cmd *cobra.Command, e engine.Engine) error {
	const margin = 4
	area, err := pattern.LiveArea(context.WithoutCancel(cmd.Context()), e)
	if err != nil {
		return err
	}
	if area.Empty() {
		area = image.Rectangle{}.Add(e.Shape().Bounds().Max.Div(2))
	}
	o.Region = area.Inset(-margin).Intersect(e.Shape().Bounds())
	o.still, err = o.Frame(e.Shape(), save.KindPicture, func(text string) { note(cmd, text) })
	return err
}

func (o *outputs) finishFilms() error {
	errs := []error{o.filmErr}
	for _, film := range o.films {
		errs = append(errs, film.Finish())
	}
	return errors.Join(errs...)
}

func saveWorld(cmd *cobra.Command, path string, world pattern.World, about pattern.About) error {
	bar := newProgress(cmd, "saving")
	defer bar.close()
	return save.World(context.WithoutCancel(cmd.Context()), path, world, about, bar.set)
}
