package gallery

import (
	"cmp"
	"context"
	"image"

	"golang.org/x/image/draw"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/run/start"
)

// Thumbnail runs the entry on the CPU and returns a picture of that size, in its own look or else the viewer's.
// It shows all of a landscape or a colony, and of a soup the middle, at two pixels a cell.
func (e Entry) Thumbnail(ctx context.Context, size image.Point, viewer picture.Look) (*image.RGBA, error) {
	const smallSide = 256 // a smaller soup looks the same, and is quicker
	o := e.Start
	if !e.Whole() {
		o.Size = image.Pt(smallSide, smallSide)
	}
	s, err := start.New(o, nil)
	if err != nil {
		return nil, err
	}
	host := machine.NewHost(machine.Options{})
	defer host.Close()
	w, err := run.Setup{Host: host, Engine: engine.CPU, Note: func(string) {}}.Open(ctx, s, nil)
	if err != nil {
		return nil, err
	}
	defer w.Close()
	palette := cmp.Or(e.Look, viewer).Palette(s.Shape)
	w.Remember = palette.Past != picture.NoPast
	if err := w.Run(ctx, e.Steps); err != nil {
		return nil, err
	}
	area, err := e.subject(ctx, w, size)
	if err != nil {
		return nil, err
	}
	frame := save.Fit(area, 4*size.X, palette)
	frame.Reveal = true // or a landscape would be dim
	frame, err = w.Expose(ctx, frame)
	if err != nil {
		return nil, err
	}
	cells, err := frame.Of(w)
	if err != nil {
		return nil, err
	}
	thumbnail, scaler := image.NewRGBA(image.Rectangle{Max: size}), draw.NearestNeighbor
	if e.Whole() {
		scaler = draw.BiLinear
	}
	scaler.Scale(thumbnail, thumbnail.Rect, cells, cells.Rect, draw.Src, nil)
	return thumbnail, nil
}

// subject returns the cells that a thumbnail of that size shows.
func (e Entry) subject(ctx context.Context, w *run.World, size image.Point) (image.Rectangle, error) {
	all := w.Shape().Bounds()
	span := size.Div(2)
	if w.State().Plan.Landscape() {
		return all, nil
	}
	if e.Whole() {
		live, err := pattern.LiveArea(ctx, w)
		if err != nil {
			return all, err
		}
		side := max(live.Dx(), live.Dy()) * 9 / 8
		span = image.Pt(max(span.X, side*size.X/size.Y), max(span.Y, side))
		if span.X > all.Dx() || span.Y > all.Dy() {
			fitting := min(all.Dx()*size.Y/size.X, all.Dy())
			span = image.Pt(fitting*size.X/size.Y, fitting)
		}
	}
	return image.Rectangle{Max: span}.Add(all.Max.Sub(span).Div(2)).Intersect(all), nil
}
