package chart

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot/palette/moreland"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

var (
	lineColors = []color.RGBA{
		{0, 114, 178, 255}, {213, 94, 0, 255}, {0, 158, 115, 255}, {204, 121, 167, 255},
		{230, 159, 0, 255}, {86, 180, 233, 255}, {0, 0, 0, 255},
	}
	lineMarks = []draw.GlyphDrawer{
		draw.CircleGlyph{}, draw.BoxGlyph{}, draw.PyramidGlyph{}, draw.RingGlyph{}, draw.SquareGlyph{},
	}
)

// key is the labels of a figure's lines. It lies above the panels, and so on no data.
type key []string

func keyOf(graphs []Graph) (k key) {
	for _, g := range graphs {
		for _, line := range g.Lines {
			if !slices.Contains(k, line.Label) {
				k = append(k, line.Label)
			}
		}
	}
	return k
}

func (k key) look(label string) draw.GlyphStyle {
	i := slices.Index(k, label)
	look := draw.GlyphStyle{Color: lineColors[i%len(lineColors)], Radius: 1.6, Shape: lineMarks[i%len(lineMarks)]}
	if len(k) > len(lineColors) {
		const shades = 64 // of which the palest are left out
		look.Color = moreland.ExtendedBlackBody().Palette(shades).Colors()[i*(shades-12)/len(k)]
	}
	return look
}

// rows returns the labels that are shown, and the width of each. Of many, only some are.
func (k key) rows(width vg.Length) (rows [][]string, each vg.Length) {
	const most = 24
	var shown []string
	for i, label := range k {
		if i%(1+(len(k)-1)/most) == 0 {
			shown, each = append(shown, label), max(each, style(8, draw.XLeft).Width(label)+22)
		}
	}
	return slices.Collect(slices.Chunk(shown, max(1, int(width/max(1, each))))), each
}

func (k key) height(width vg.Length) vg.Length {
	rows, _ := k.rows(width)
	return vg.Length(len(rows)) * (lineHeight + 1)
}

func (k key) draw(c draw.Canvas) {
	rows, each := k.rows(c.Size().X)
	for r, row := range rows {
		at := vg.Point{X: c.Center().X - each*vg.Length(len(rows[0]))/2 + 8, Y: c.Max.Y - vg.Length(r)*lineHeight}
		for _, label := range row {
			look := k.look(label)
			look.Radius = 2.4
			c.DrawGlyph(look, at)
			c.FillText(style(8, draw.XLeft), at.Add(vg.Point{X: 6, Y: 1}), label)
			at.X += each
		}
	}
}
