package camera

import (
	"image"
	"testing"

	"pgregory.net/rapid"
)

func point(t *rapid.T, in image.Rectangle) image.Point {
	return image.Pt(rapid.IntRange(in.Min.X, in.Max.X-1).Draw(t, "x"), rapid.IntRange(in.Min.Y, in.Max.Y-1).Draw(t, "y"))
}

func anyCamera(t *rapid.T) Camera {
	port := image.Rectangle{point(t, image.Rect(0, 0, 400, 100)), point(t, image.Rect(600, 300, 4000, 2200))}
	c := New(point(t, image.Rect(1, 1, 1<<20, 1<<20)), port, Zoom{1, 1})
	c.ZoomAt(point(t, port), rapid.IntRange(-25, 15).Draw(t, "notches"))
	c.Pan(point(t, image.Rect(-5000, -5000, 5000, 5000)))
	return c
}

func TestAPixelHitsTheCellDrawnThere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyCamera(t)
		pixel := point(t, c.Port)
		cell := c.CellAt(pixel)
		if drawn := c.Pixels(image.Rectangle{cell, cell.Add(image.Pt(1, 1))}); !pixel.In(drawn) {
			t.Fatalf("pixel %v hits cell %v, which is drawn at %v", pixel, cell, drawn)
		}
		if visible := c.Visible(0); cell.In(c.World()) != cell.In(visible) {
			t.Fatalf("cell %v is under the port, but visible is %v", cell, visible)
		}
	})
}

func TestTheViewIsAlignedAndNoLargerThanThePort(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyCamera(t)
		v, scale := c.Visible(0), c.Zoom.Cells
		if v.Empty() || v.Min.X%scale != 0 || v.Min.Y%scale != 0 || v.Dx() > c.Port.Dx()*scale || v.Dy() > c.Port.Dy()*scale {
			t.Fatalf("visible %v at %v through %v", v, c.Zoom, c.Port)
		}
	})
}

func TestZoomKeepsTheCellUnderThePointer(t *testing.T) {
	c := New(image.Pt(4096, 4096), image.Rect(400, 50, 1280, 700), Zoom{1, 1})
	pointer := image.Pt(1001, 123)
	want := c.CellAt(pointer)
	for _, notches := range []int{1, 3, 5, -2, -7, -3, 9} {
		c.ZoomAt(pointer, notches)
		if off := c.CellAt(pointer).Sub(want); max(off.X, -off.X, off.Y, -off.Y) > c.Zoom.Cells {
			t.Fatalf("at %v the pointer is %v cells off", c.Zoom, off)
		}
	}
}

func TestFitShowsEverything(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyCamera(t)
		c.Fit(c.World())
		if drawn := c.Pixels(c.World()); !drawn.In(c.Port.Inset(-1)) {
			t.Fatalf("the world is drawn at %v, outside %v", drawn, c.Port)
		}
	})
}
