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

	// The window's pictures have these too.
	Lens        picture.Lens // in place of Zoom, unless it is zero
	Left, Below *image.RGBA  // a landscape's axes, or nil
}

// Fit returns the frame of an area at one pixel a cell, or at as many cells a
// pixel as keep its sides within so many pixels.
func Fit(area image.Rectangle, side int, palette picture.Palette) Frame {
	scale := (max(area.Dx(), area.Dy(), 1) + side - 1) / side
	return Frame{View: picture.View{Area: area, Scale: scale, Palette: palette}, Zoom: 1}
}

// Size returns the frame's size in pixels.
func (f Frame) Size() image.Point {
	size := f.cells().Max
	if f.Below != nil {
		size.Y += f.Below.Rect.Dy()
	}
	return size
}

// cells returns the pixels that show cells.
func (f Frame) cells() image.Rectangle {
	pixels := image.Rectangle{Max: f.View.Size().Mul(f.Zoom)}
	if f.Lens.Power > 0 {
		pixels.Max = f.Lens.Size(f.View.Size())
	}
	if f.Left != nil {
		pixels = pixels.Add(image.Pt(f.Left.Rect.Dx(), 0))
	}
	return pixels
}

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
	if err == nil && f.Lens.Power > 0 {
		view = f.Lens.Show(view, f.Palette.Empty)
	}
	if err != nil || view.Rect.Max == f.Size() {
		return view, err
	}
	whole, cells := image.NewRGBA(image.Rectangle{Max: f.Size()}), f.cells()
	draw.NearestNeighbor.Scale(whole, cells, view, view.Rect, draw.Src, nil)
	corner := image.Rect(0, cells.Max.Y, cells.Min.X, whole.Rect.Max.Y)
	draw.Draw(whole, corner, image.NewUniform(picture.AxisGround()), image.Point{}, draw.Src)
	for at, axis := range map[image.Point]*image.RGBA{{}: f.Left, {cells.Min.X, cells.Max.Y}: f.Below} {
		if axis != nil {
			draw.Draw(whole, axis.Rect.Add(at), axis, image.Point{}, draw.Src)
		}
	}
	return whole, nil
}

// strips draws the frame in parts of about so many pixels.
func (f Frame) strips(e Subject, pixels int) strips {
	rows := f.Scale * max(1, pixels/(f.Size().X*f.Zoom))
	if f.Exposure != nil || f.Lens.Power > 0 || f.Left != nil || f.Below != nil { // these need all of it at once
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
