// Package gallery describes starts that are worth a look, and makes their thumbnails.
package gallery

import (
	"context"
	"fmt"
	"image"

	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/run/start"
)

// Side is the most pixels that a thumbnail has across and down.
const Side = 96

// Section is entries under a heading.
type Section struct {
	Title   string
	Empty   string // shown while there are no entries
	Entries []Entry
}

// Entry is a random start with a name and a line of explanation.
type Entry struct {
	Name, About string
	Start       start.Options // with a rule
	Steps       uint64        // after which the thumbnail is taken
	Show        func()        // what a click does; nil opens Start as a new world and runs it

	Picture func(context.Context) (*image.RGBA, error) // makes the thumbnail; nil runs Start
	Changes bool                                       // its picture tells frozen from restless, so the world opens in a view that does
}

// Key tells entries with different thumbnails apart.
func (e Entry) Key() string { return fmt.Sprint(e.Name, e.Steps, e.Start.Rule.Recipe) }

// Thumbnail runs a small world on the CPU. It shows all of a landscape, and
// otherwise the middle at a pixel a cell.
func (e Entry) Thumbnail(ctx context.Context) (*image.RGBA, error) {
	if e.Picture != nil {
		return e.Picture(ctx)
	}
	const worldSide = 2 * Side
	o := e.Start
	if o.Size == (image.Point{}) || max(o.Size.X, o.Size.Y) > worldSide {
		o.Size = image.Pt(worldSide, worldSide)
	}
	o.Patch = image.Pt(min(o.Patch.X, o.Size.X), min(o.Patch.Y, o.Size.Y))
	o.Seed, o.Ages = new(uint64(1)), new(true)
	s, err := start.New(o, nil)
	if err != nil {
		return nil, err
	}
	world, err := cpu.New(s.Shape, s.State, cpu.Options{Workers: 1})
	if err != nil {
		return nil, err
	}
	defer world.Close()
	if err := s.Load(ctx, world, nil); err != nil {
		return nil, err
	}
	if err := run.Advance(ctx, world, e.Steps, nil); err != nil {
		return nil, err
	}
	area := s.Shape.Bounds()
	if !s.State.Plan.Landscape() {
		area = area.Intersect(image.Rect(0, 0, Side, Side).Add(area.Max.Sub(image.Pt(Side, Side)).Div(2)))
	}
	return save.Fit(area, Side, picture.Rainbow()).Of(world)
}
