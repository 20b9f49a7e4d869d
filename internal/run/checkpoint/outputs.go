package checkpoint

import (
	"archive/zip"
	"context"
	"fmt"
	"slices"

	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
)

// MakeWay must come before the outputs are written. A finished run replaces what
// they hold, as it was told to. This sets aside what nobody can have meant to lose.
func (k *Keeper) MakeWay(ctx context.Context) error {
	for _, path := range k.run.Outputs {
		if !claim.Holds(path) {
			continue
		}
		var held *pattern.Pattern
		generation := k.run.From.State.Generation
		if isNPZ(path) {
			held, _ = openSaved(ctx, path) // nil if it is no world
		}
		if held != nil {
			generation = held.Generation
		}
		why := ""
		switch {
		case generation > k.at:
			why = "holds a later generation"
		case isNPZ(path) && held == nil && isArchive(path) && !k.isStart(path):
			why = "is an archive of something other than a world"
		case k.isOwn(held) || k.isStart(path): // this run's own past
		case k.at < k.end() && k.done == 0:
			return fmt.Errorf("no step was taken, so %s is left as it is, and no output is written", path)
		case k.at < k.end():
			why = "would give way to an unfinished run"
		case k.Ahead():
			why = "may be of a later generation"
		case isFilm(path) && k.run.From.Resumed():
			why = "cannot be continued, since a finished film takes no more frames"
		}
		if why == "" {
			continue
		}
		if err := k.setAside(path, generation, why); err != nil {
			return err
		}
	}
	return nil
}

func (k *Keeper) setAside(path string, generation uint64, why string) error {
	aside, err := claim.SetAside(path, generation)
	if err == nil {
		k.run.Note(fmt.Sprintf("%s %s: it is kept as %s", path, why, aside))
	}
	return err
}

func isArchive(path string) bool {
	archive, err := zip.OpenReader(path)
	return err == nil && archive.Close() == nil
}

// hasFilm reports whether an output needs every generation from the start.
func (k *Keeper) hasFilm() bool { return slices.ContainsFunc(k.run.Outputs, isFilm) }

func isFilm(path string) bool {
	format, _ := save.FormatOf(path)
	return format.Kind == save.KindFilm
}
