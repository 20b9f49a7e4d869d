package picture

import (
	"image"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/life"
)

// Renderer is an engine that draws views from its own memory.
type Renderer interface {
	// Render draws a valid view into the corner of dst, which is large enough.
	Render(dst *image.RGBA, v View) error
}

// Of returns the view of any engine's world.
func Of(e life.Engine, v View) (*image.RGBA, error) {
	if err := v.Validate(e.Shape()); err != nil {
		return nil, err
	}
	dst := image.NewRGBA(image.Rectangle{Max: v.Size()})
	if r, ok := e.(Renderer); ok {
		return dst, r.Render(dst, v)
	}
	shape := e.Shape()
	patch := shape.NewPatch(v.Area.Dx(), v.Area.Dy())
	if err := e.Read(patch, v.Area.Min); err != nil {
		return nil, err
	}
	src := Source{Origin: v.Area.Min}
	src.Planes = planes.New(shape, func() *life.Grid { return life.NewGrid(v.Area.Dx(), v.Area.Dy()) })
	src.Write(patch, image.Point{})
	Render(dst, v, src)
	return dst, nil
}

// Painter is an engine on the window's GPU, which draws views without reading
// anything back.
type Painter interface {
	// Paint draws a valid view into an RGBA8 2-D texture that is large enough,
	// the view's top row in the texture's row 0. The texture's storage must be
	// complete (glFinish) before the call; the picture is when it returns.
	Paint(texture uint32, v View) error
}
