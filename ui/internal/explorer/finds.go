package explorer

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/lifeplus/lifeplus/internal/lab/discover"
	"github.com/lifeplus/lifeplus/ui/internal/gallery"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

const shippedFinds = "Finds (model-labelled)" //nolint:misspell // as the docs have it

// openFinds reads a file of finds into the gallery, and leaves the world alone.
func (g *Gallery) openFinds(path string) {
	read := func(context.Context, *session.World) (*discover.Search, error) { return discover.Load(path) }
	ask(g.x.World, "Open", read, func(s *discover.Search) { g.ShowFinds(path, s.Finds) })
}

// ShowFinds puts a file's finds at the top of the gallery, and asks for that to be seen.
func (g *Gallery) ShowFinds(path string, finds []discover.Find) {
	section := gallery.OfFinds("Finds in "+filepath.Base(path), finds)
	alike := func(s gallery.Section) bool { return s.Title == section.Title }
	g.sections = slices.Insert(slices.DeleteFunc(g.Sections(), alike), 0, section)
	g.Wanted = true
	g.x.Settings.AddRecent(path)
}
