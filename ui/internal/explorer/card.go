package explorer

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/png"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/camera"
	"github.com/lifeplus/lifeplus/ui/internal/kept"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// snapshot is how the window showed the world.
type snapshot struct {
	cells   image.Rectangle
	palette picture.Palette
	preset  Preset // the rule's name, if it has one
	file    string // as in World.files
	lent    picture.Look
	paused  bool
	speed   float64
	look    camera.Look
}

func (s snapshot) card(w *session.World) kept.Card {
	e := w.Engine()
	rule := e.State().Rule().String()
	if !e.State().Plan.Uniform() {
		rule = e.State().Plan.String()
	}
	return kept.Card{
		Title: cmp.Or(w.About().Name, s.preset.Name, rule),
		Name:  s.preset.Name, About: s.preset.About, File: s.file, Palette: s.lent.String(),
		Details: FormatSize(e.Shape().Bounds().Max) + ", generation " + words.Count(e.State().Generation),
		Paused:  s.paused,
		Speed:   &s.speed,
		Look:    &s.look,
		PNG:     s.png(e),
	}
}

// png shows the middle of the view, since all of a large one would average to a
// blur. It is nil if that fails: a world is worth keeping without.
func (s snapshot) png(e engine.Engine) []byte {
	s.palette.Past = picture.NoPast
	const side, mostCellsAPixel, margin = 96, 3, 3
	area := s.cells.Intersect(e.Shape().Bounds())
	if area.Empty() {
		area = e.Shape().Bounds()
	}
	middle := cellBox(area.Min.Add(area.Max).Div(2)).Inset(1 - side*mostCellsAPixel/2)
	pixels, err := save.Fit(area.Intersect(middle), side, s.palette).Of(e)
	if err != nil {
		return nil
	}
	var file bytes.Buffer
	lit := pixels.SubImage(litBounds(pixels, s.palette.Empty).Inset(-margin))
	if (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, lit) != nil {
		return nil
	}
	return file.Bytes()
}

func litBounds(pixels *image.RGBA, empty color.RGBA) (lit image.Rectangle) {
	for y := range pixels.Rect.Dy() {
		for x := range pixels.Rect.Dx() {
			if pixels.RGBAAt(x, y) != empty {
				lit = lit.Union(cellBox(image.Pt(x, y)))
			}
		}
	}
	return lit
}
