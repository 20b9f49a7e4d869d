package save

import (
	"cmp"
	"fmt"
	"image"

	"golang.org/x/image/draw"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/life"
)

// The longest sides, in pixels. A picture is held in memory, and players refuse
// larger films.
const (
	MaxPictureSide = 16384
	MaxFilmSide    = 8192
)

// Frame is what a picture or film shows: a view, magnified.
type Frame struct {
	picture.View
	Zoom int // each pixel of the view becomes Zoom × Zoom, at least 1
	// World is the size of the world that Area lies in. One that has since grown shows the same cells.
	World image.Point
	// Exposure, if there is one, sees every picture that is made of the frame, and adds the past to it.
	Exposure *picture.Exposure
}

// Fit returns the frame of an area at one pixel a cell, or at as many cells a
// pixel as keep its sides within so many pixels.
func Fit(area image.Rectangle, side int, palette picture.Palette) Frame {
	scale := (max(area.Dx(), area.Dy(), 1) + side - 1) / side
	return Frame{View: picture.View{Area: area, Scale: scale, Palette: palette}, Zoom: 1}
}

// Size returns the frame's size in pixels.
func (f Frame) Size() image.Point { return f.View.Size().Mul(f.Zoom) }

// Validate reports a frame that reaches outside the world or has a side above maxSide.
func (f Frame) Validate(shape life.Shape, maxSide int) error {
	if err := f.View.Validate(shape); err != nil {
		return err
	}
	if size := f.Size(); f.Zoom < 1 || f.Zoom > maxSide || max(size.X, size.Y) > maxSide {
		return fmt.Errorf("%dx%d pixels is outside the limit of %d a side: choose a smaller region or scale", size.X, size.Y, maxSide)
	}
	return nil
}

// Of draws the frame of a world.
func (f Frame) Of(e Subject) (*image.RGBA, error) {
	var shift image.Point
	if f.World != (image.Point{}) {
		shift = world.Shift(f.World, e.Shape().Bounds().Max)
	}
	f.Area = f.Area.Add(shift)
	if err := f.Validate(e.Shape(), MaxPictureSide); err != nil {
		return nil, err
	}
	view, exposure := image.NewRGBA(image.Rectangle{Max: f.View.Size()}), cmp.Or(f.Exposure, new(picture.Exposure))
	exposure.Shift(shift)
	err := exposure.Render(view, e, f.View, e.State().Generation)
	exposure.Shift(shift.Mul(-1))
	if err != nil || f.Zoom == 1 {
		return view, err
	}
	zoomed := image.NewRGBA(image.Rectangle{Max: f.Size()})
	draw.NearestNeighbor.Scale(zoomed, zoomed.Rect, view, view.Rect, draw.Src, nil)
	return zoomed, nil
}

// strips draws the frame in parts of about so many pixels.
func (f Frame) strips(e Subject, pixels int) strips {
	rows := f.Scale * max(1, pixels/(f.Size().X*f.Zoom))
	if f.Exposure != nil { // which remembers only one view
		rows = f.Area.Dy()
	}
	return func(yield func(*image.RGBA, error) bool) {
		for top := f.Area.Min.Y; top < f.Area.Max.Y; top += rows {
			part := f
			part.Area.Min.Y, part.Area.Max.Y = top, min(top+rows, f.Area.Max.Y)
			if !yield(part.Of(e)) {
				return
			}
		}
	}
}
