package page

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"html/template"
	"image"
	"image/jpeg"
	"image/png"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/picture"
)

// poster returns the picture that stands for a world where it cannot run: all of a landscape, and otherwise the
// middle of its live cells.
func poster(ctx context.Context, w pattern.World, palette picture.Palette) (template.URL, error) {
	const side, margin = 224, 12
	twin, err := cpu.New(w.Shape(), w.State(), cpu.Options{Brief: true})
	if err != nil {
		return "", err
	}
	defer twin.Close()
	if err := world.Copy(twin, w); err != nil {
		return "", err
	}
	live, err := pattern.LiveArea(ctx, twin)
	if err != nil {
		return "", err
	}
	all := w.Shape().Bounds()
	view := picture.View{Area: cmp.Or(live, all).Inset(-margin).Intersect(all), Palette: palette, Reveal: true}
	if live == all && !w.State().Plan.Landscape() {
		view.Area = world.Middle(w.Shape(), image.Pt(side, side))
	}
	view.Scale = (max(view.Area.Dx(), view.Area.Dy()) + side - 1) / side
	pixels, err := picture.Of(twin, view)
	if err != nil {
		return "", err
	}
	return Embedded(pixels), nil
}

// Embedded returns a small picture as an address that holds it: in PNG, unless that is many times larger than JPEG.
func Embedded(pixels image.Image) template.URL {
	const fewBytes = 16 << 10
	var exact, lossy bytes.Buffer
	if err := cmp.Or(png.Encode(&exact, pixels), jpeg.Encode(&lossy, pixels, &jpeg.Options{Quality: 60})); err != nil {
		panic(err) // a picture that is not empty, into memory
	}
	if exact.Len() <= max(fewBytes, lossy.Len()) {
		return template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(exact.Bytes()))
	}
	return template.URL("data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(lossy.Bytes()))
}
