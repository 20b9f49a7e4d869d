//go:build cgo

package opengl

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/glsl"
	"github.com/lifeplus/lifeplus/internal/picture"
)

// Paint draws a view into an RGBA8 texture of a context that shares objects
// with the device's.
func (e *Engine) Paint(target uint32, v picture.View) error {
	if !e.device.paints {
		return engine.ErrNoPaint
	}
	return e.do(func() error {
		defer attachPlain(0) // or the texture would outlive its owner's delete
		return e.paint(target, v)
	})
}

// Render draws a view into dst, in pieces that any GPU can take.
func (e *Engine) Render(dst *image.RGBA, v picture.View) error {
	const side = 2048
	size := v.Size()
	return e.do(func() error {
		e.device.canary.demand()
		target := newTexture(gl.TEXTURE_2D)
		defer gl.DeleteTextures(1, &target)
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(min(side, size.X)), int32(min(side, size.Y)), 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
		for y := 0; y < size.Y; y += side {
			for x := 0; x < size.X; x += side {
				piece, pixels := v, image.Rect(x, y, x+side, y+side)
				piece.Area = image.Rectangle{pixels.Min.Mul(v.Scale), pixels.Max.Mul(v.Scale)}.Add(v.Area.Min).Intersect(v.Area)
				if err := e.paint(target, piece); err != nil {
					return err
				}
				w, h := piece.Size().X, piece.Size().Y
				gl.PixelStorei(gl.PACK_ROW_LENGTH, int32(dst.Stride/4))
				gl.ReadPixels(0, 0, int32(w), int32(h), gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(dst.Pix[y*dst.Stride+4*x:(y+h-1)*dst.Stride+4*(x+w)]))
				gl.PixelStorei(gl.PACK_ROW_LENGTH, 0)
			}
		}
		return nil
	})
}

func (e *Engine) paint(target uint32, v picture.View) error {
	spec := e.spec(glsl.View)
	spec.Ages = e.shape.Ages
	p, err := e.device.programs.get(spec)
	if err != nil {
		return err
	}
	palette := v.Palette.Uniform(e.shape.Fading)
	gl.ProgramUniform3iv(p.id, p.at("u_palette"), int32(len(palette)/3), &palette[0])
	p.setQuad("u_area", v.Area.Min.X, v.Area.Min.Y, v.Area.Max.X, v.Area.Max.Y)
	p.setInt("u_scale", v.Scale)
	p.setInt("u_sliceRows", 0)
	if !v.Reveal {
		p.setInt("u_reveal", 0)
		e.paintWhole(p, target, v)
		return nil
	}
	p.setInt("u_reveal", 1)
	if v.Scale <= sliceRows(v) {
		e.paintWhole(p, target, v)
	}
	e.paintSliced(p, target, v)
	return nil
}

// paintWhole draws with one fragment for each pixel and band.
func (e *Engine) paintWhole(p *program, target uint32, v picture.View) {
	size := v.Size()
	attachPlain(target)
	gl.Enable(gl.SCISSOR_TEST)
	defer gl.Disable(gl.SCISSOR_TEST)
	gl.Scissor(0, 0, int32(size.X), int32(size.Y))
	gl.Clear(gl.COLOR_BUFFER_BIT)
	gl.Enable(gl.BLEND)
	defer gl.Disable(gl.BLEND)
	gl.BlendFunc(gl.ONE, gl.ONE)
	e.overBandsIn(p, v.Area, func(top, bottom int) {
		e.device.draw(p, image.Rect(0, top/v.Scale, size.X, ceilDiv(bottom, v.Scale)), viewCost(v, v.Scale))
	})
}

// overBandsIn binds each band that reaches into an area, and tells run which of
// the area's rows it has.
func (e *Engine) overBandsIn(p *program, area image.Rectangle, run func(top, bottom int)) {
	e.overBands(p, func(b *band) {
		top, bottom := max(b.top, area.Min.Y)-area.Min.Y, min(b.top+b.rows, area.Max.Y)-area.Min.Y
		if top < bottom {
			b.old.bind(unitPrevious)
			if b.ages != nil {
				b.ages.bind(unitAges)
			}
			run(top, bottom)
		}
	})
}

// viewCost returns the work of a fragment with so many rows of cells, in cells
// summed. Searching a word costs about as much as one.
func viewCost(v picture.View, rows int) int {
	side := min(v.Scale, picture.ExactScale)
	if v.Reveal && v.Scale > side {
		return side*side + rows*min(v.Scale, v.Area.Dx())/32
	}
	return side * side
}
