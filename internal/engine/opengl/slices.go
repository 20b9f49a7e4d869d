//go:build cgo

package opengl

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/lifeplus/lifeplus/internal/picture"
)

// A revealed pixel is no sum of the bands' shares, and one of very many cells is
// too long a search for one fragment. So such a row of pixels is cut into slices
// of cells, a fragment gathers the light of each, and they are joined here.

// sliceRows returns the rows of a pixel's cells that one fragment may search.
func sliceRows(v picture.View) int {
	const mostTexels = 4096
	return ceilDiv(mostTexels, min(v.Scale, v.Area.Dx())/texelCells+2)
}

// needsSlices reports whether row y of a revealing view does.
func (e *Engine) needsSlices(v picture.View, y int) bool {
	cells := v.CellsOf(image.Pt(0, y))
	for _, b := range e.bands {
		if cells.Min.Y < b.top && b.top < cells.Max.Y {
			return true
		}
	}
	return v.Scale > sliceRows(v)
}

// paintSliced replaces the target's rows that need slices, and leaves it attached.
func (e *Engine) paintSliced(p *program, target uint32, v picture.View) {
	size := v.Size()
	for y := range size.Y {
		if !e.needsSlices(v, y) {
			continue
		}
		pixels := make([]byte, 4*size.X)
		for x, light := range joinSlices(e.gatherSlices(p, v, y), size.X) {
			v.PutRevealed(pixels[4*x:], image.Pt(x, y), light)
		}
		bind(unitTarget, gl.TEXTURE_2D, target)
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, int32(y), int32(size.X), 1, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(pixels))
		bind(unitTarget, gl.TEXTURE_2D, 0)
		attachPlain(target)
	}
}

// A slice is the shader's red, green, blue and number of cells. That number is
// negative for a cell that the samples missed.
type slice [4]float32

// gatherSlices returns the slices of row y, in rows from the top.
func (e *Engine) gatherSlices(p *program, v picture.View, y int) (all []slice) {
	scratch := newTexture(gl.TEXTURE_2D)
	defer gl.DeleteTextures(1, &scratch)
	cells, width, rows := v.CellsOf(image.Pt(0, y)), v.Size().X, sliceRows(v)
	p.setQuad("u_area", v.Area.Min.X, cells.Min.Y, v.Area.Max.X, cells.Max.Y)
	p.setInt("u_sliceRows", rows)
	e.overBandsIn(p, cells, func(top, bottom int) {
		count := ceilDiv(bottom-top, rows)
		bind(unitTarget, gl.TEXTURE_2D, scratch)
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, int32(width), int32(count), 0, gl.RGBA, gl.FLOAT, nil)
		attachPlain(scratch)
		e.device.draw(p, image.Rect(0, 0, width, count), viewCost(v, min(rows, bottom-top)))
		slices := make([]slice, width*count)
		gl.ReadPixels(0, 0, int32(width), int32(count), gl.RGBA, gl.FLOAT, gl.Ptr(&slices[0][0]))
		all = append(all, slices...)
	})
	return all
}

func joinSlices(slices []slice, width int) []picture.Light {
	sampled, first := make([]picture.Light, width), make([]picture.Light, width)
	for i, s := range slices {
		switch x := i % width; {
		case s[3] > 0:
			sampled[x].R += uint32(s[0])
			sampled[x].G += uint32(s[1])
			sampled[x].B += uint32(s[2])
			sampled[x].Cells += uint32(s[3])
		case s[3] < 0 && first[x].Cells == 0:
			first[x] = picture.Light{R: uint32(s[0]), G: uint32(s[1]), B: uint32(s[2]), Cells: 1}
		}
	}
	for x := range sampled {
		if sampled[x].Cells == 0 {
			sampled[x] = first[x]
		}
	}
	return sampled
}
