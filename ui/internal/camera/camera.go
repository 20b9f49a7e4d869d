// Package camera maps between the cells of a world and the pixels of a window.
package camera

import (
	"fmt"
	"image"
	"math"
	"strconv"
)

// Zoom shows Cells cells in Pixels pixels. The wheel goes by whole
// factors, at which all cells look alike. A fit takes any, and the field filters it.
type Zoom struct{ Pixels, Cells int }

const maxPixels = 128

// Factor returns the pixels that one cell takes.
func (z Zoom) Factor() float64 { return float64(z.Pixels) / float64(z.Cells) }

// Scale returns the cells a side that one pixel of the world's picture stands for.
func (z Zoom) Scale() int { return max(1, z.Cells/z.Pixels) }

func (z Zoom) String() string {
	if z.Pixels >= z.Cells {
		return fmt.Sprintf("%.3g:1", z.Factor())
	}
	return "1:" + strconv.FormatFloat(math.Round(100/z.Factor())/100, 'f', -1, 64)
}

// Fitting returns the largest whole zoom that shows the cells in the pixels.
func Fitting(cells, pixels image.Point) Zoom {
	cells = image.Pt(max(1, cells.X), max(1, cells.Y))
	if each := min(pixels.X/cells.X, pixels.Y/cells.Y); each >= 1 {
		return Zoom{min(each, maxPixels), 1}
	}
	return Zoom{1, max((cells.X+pixels.X-1)/pixels.X, (cells.Y+pixels.Y-1)/pixels.Y)}
}

// Closer returns the next zoom in: about √2 times larger.
func (z Zoom) Closer() Zoom {
	if z.Cells > z.Pixels {
		return Zoom{1, rungBelow((z.Cells + z.Pixels - 1) / z.Pixels)}
	}
	return Zoom{min(maxPixels, rungAbove(z.Pixels/z.Cells)), 1}
}

// Farther returns the next zoom out.
func (z Zoom) Farther() Zoom {
	if z.Pixels > z.Cells {
		return Zoom{rungBelow((z.Pixels + z.Cells - 1) / z.Cells), 1}
	}
	return Zoom{1, rungAbove(z.Scale())}
}

// rungAbove returns the first of 1, 2, 3, 4, 6, 8, 12, 16, … that exceeds n.
func rungAbove(n int) int {
	for power := 1; ; power *= 2 {
		if power > n {
			return power
		}
		if power*3/2 > n {
			return power * 3 / 2
		}
	}
}

func rungBelow(n int) int {
	rung := 1
	for rungAbove(rung) < n {
		rung = rungAbove(rung)
	}
	return rung
}

// Camera looks at a world through a port.
type Camera struct {
	Port  image.Rectangle // in the framebuffer's pixels
	Zoom  Zoom
	world image.Point
	x, y  float64 // the place in the world at the port's middle
}

// New returns a camera on the middle of a world of that size.
func New(world image.Point, port image.Rectangle, zoom Zoom) Camera {
	return Camera{port, zoom, world, float64(world.X) / 2, float64(world.Y) / 2}
}

// Look is where a camera points, whatever its port.
type Look struct {
	Pixels int     `json:"pixels"`
	Cells  int     `json:"cells"`
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
}

// Look returns the present one.
func (c *Camera) Look() Look { return Look{c.Zoom.Pixels, c.Zoom.Cells, c.x, c.y} }

// SetLook returns to one, and reports false for a zoom that cannot be.
func (c *Camera) SetLook(l Look) bool {
	if min(l.Pixels, l.Cells) < 1 || l.Cells > max(c.world.X, c.world.Y) || l.Pixels > maxPixels*l.Cells {
		return false
	}
	c.Zoom = Zoom{l.Pixels, l.Cells}
	c.LookAt(l.X, l.Y)
	return true
}

// World returns the world's rectangle in cells.
func (c *Camera) World() image.Rectangle { return image.Rectangle{Max: c.world} }

func (c *Camera) middle() image.Point { return c.Port.Min.Add(c.Port.Size().Div(2)) }

// origin returns the pixel of the world's corner.
func (c *Camera) origin() image.Point {
	f := c.Zoom.Factor()
	return c.middle().Sub(image.Pt(int(math.Round(c.x*f)), int(math.Round(c.y*f))))
}

// CellAt returns the cell under a pixel. It may lie outside the world.
func (c *Camera) CellAt(pixel image.Point) image.Point {
	return floorDiv(pixel.Sub(c.origin()).Mul(c.Zoom.Cells), c.Zoom.Pixels)
}

// Pixels returns the pixels that show any of the cells.
func (c *Camera) Pixels(cells image.Rectangle) image.Rectangle {
	z := c.Zoom
	return image.Rectangle{floorDiv(cells.Min.Mul(z.Pixels), z.Cells), ceilDiv(cells.Max.Mul(z.Pixels), z.Cells)}.Add(c.origin())
}

// Visible returns the world's cells in the port and margin pixels around it.
// The corner is a multiple of Zoom.Scale, so that panning does not shimmer.
func (c *Camera) Visible(margin int) image.Rectangle {
	z, pixels := c.Zoom, c.Port.Inset(-margin).Sub(c.origin())
	cells := image.Rectangle{floorDiv(pixels.Min.Mul(z.Cells), z.Pixels), ceilDiv(pixels.Max.Mul(z.Cells), z.Pixels)}
	cells.Min = floorDiv(cells.Min, z.Scale()).Mul(z.Scale())
	return cells.Intersect(c.World())
}

// Pan moves the picture by so many pixels.
func (c *Camera) Pan(by image.Point) {
	f := c.Zoom.Factor()
	c.LookAt(c.x-float64(by.X)/f, c.y-float64(by.Y)/f)
}

// LookAt puts a place in the port's middle, or as near as keeps part of the
// world in sight.
func (c *Camera) LookAt(x, y float64) {
	slack := 0.45 / c.Zoom.Factor()
	dx, dy := slack*float64(c.Port.Dx()), slack*float64(c.Port.Dy())
	c.x = max(-dx, min(x, float64(c.world.X)+dx))
	c.y = max(-dy, min(y, float64(c.world.Y)+dy))
}

// ZoomAt zooms in by so many notches, or out if they are negative, and keeps
// the cell under the pixel there.
func (c *Camera) ZoomAt(pixel image.Point, notches int) {
	before := c.Zoom.Factor()
	for ; notches > 0; notches-- {
		c.Zoom = c.Zoom.Closer()
	}
	const smallestWorld = 128 // pixels
	for ; notches < 0 && c.Zoom.Factor()*float64(max(c.world.X, c.world.Y)) > smallestWorld; notches++ {
		c.Zoom = c.Zoom.Farther()
	}
	arm, change := pixel.Sub(c.middle()), 1/before-1/c.Zoom.Factor()
	c.LookAt(c.x+(float64(arm.X)+0.5)*change, c.y+(float64(arm.Y)+0.5)*change)
}

// ZoomMiddle is ZoomAt the port's middle.
func (c *Camera) ZoomMiddle(notches int) { c.ZoomAt(c.middle(), notches) }

// Fit shows all of the cells, as large as they go.
func (c *Camera) Fit(cells image.Rectangle) { c.FitWithin(cells, 0.97) }

// FitWithin is Fit that takes a whole zoom, which is sharper, if that gives at least such a share of the size.
func (c *Camera) FitWithin(cells image.Rectangle, share float64) {
	if cells.Empty() || c.Port.Empty() {
		return
	}
	c.Zoom = Fitting(cells.Size(), c.Port.Size())
	exact := Zoom{c.Port.Dx(), cells.Dx()}
	if upright := (Zoom{c.Port.Dy(), cells.Dy()}); upright.Factor() < exact.Factor() {
		exact = upright
	}
	if c.Zoom.Factor() < share*exact.Factor() && exact.Factor() < maxPixels {
		c.Zoom = exact
	}
	c.Center(cells)
}

// Center looks at the middle of the cells.
func (c *Camera) Center(cells image.Rectangle) {
	c.LookAt(float64(cells.Min.X+cells.Max.X)/2, float64(cells.Min.Y+cells.Max.Y)/2)
}

func floorDiv(p image.Point, d int) image.Point {
	return p.Sub(p.Mod(image.Rect(0, 0, d, d))).Div(d)
}

func ceilDiv(p image.Point, d int) image.Point { return floorDiv(p.Add(image.Pt(d-1, d-1)), d) }
