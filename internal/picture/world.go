package picture

import (
	"image"

	"github.com/lifeplus/lifeplus/life"
)

// World is the part of an engine that draws.
type World interface {
	Shape() life.Shape
	Render(dst *image.RGBA, v View) error
}

// Of returns a view of a world.
func Of(w World, v View) (*image.RGBA, error) {
	if err := v.Validate(w.Shape()); err != nil {
		return nil, err
	}
	dst := image.NewRGBA(image.Rectangle{Max: v.Size()})
	return dst, w.Render(dst, v)
}
