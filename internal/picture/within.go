package picture

import (
	"image"
	"image/draw"
)

// RenderWithin is Render for a world that is empty outside an area.
func RenderWithin(dst *image.RGBA, v View, src Source, used image.Rectangle) {
	used = used.Intersect(v.Area).Sub(v.Area.Min)
	pixels := image.Rectangle{used.Min.Div(v.Scale), used.Max.Add(image.Pt(v.Scale-1, v.Scale-1)).Div(v.Scale)}
	if whole := (image.Rectangle{Max: v.Size()}); pixels != whole {
		draw.Draw(dst, whole.Add(dst.Rect.Min), image.NewUniform(v.Palette.Empty), image.Point{}, draw.Src)
	}
	if used.Empty() {
		return
	}
	v.Area = image.Rectangle{pixels.Min.Mul(v.Scale), pixels.Max.Mul(v.Scale)}.Add(v.Area.Min).Intersect(v.Area)
	part := *dst
	part.Pix = dst.Pix[pixels.Min.Y*dst.Stride+4*pixels.Min.X:]
	Render(&part, v, src)
}
