// Package atlas runs a mosaic of small worlds across the plane of two sliders.
package atlas

import (
	"fmt"
	"image"
	"math"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/life"
)

const (
	whole     = 1_000_000 // ranges are in millionths
	narrowest = 100
)

// Axis is a slider and a range of it.
type Axis struct {
	rule.Entry
	low, high int
}

// Along returns the whole range of a slider.
func Along(s rule.Entry) Axis { return Axis{s, 0, whole} }

// Whole reports whether the axis is not zoomed.
func (a Axis) Whole() bool { return a == Along(a.Entry) }

// Value returns the probability at tile i of so many. It is rounded to the
// digits that tell the tiles apart, so that it can be read and typed.
func (a Axis) Value(i, tiles int) life.Prob {
	return life.MustProb(fmt.Sprintf("%de-6", a.millionths(i, tiles)))
}

func (a Axis) millionths(i, tiles int) int {
	step := float64(a.high-a.low) / float64(tiles-1)
	unit := min(whole/1000, math.Pow(10, math.Floor(math.Log10(step/5))))
	return int(unit * math.Round((float64(a.low)+float64(i)*step)/unit))
}

// Place returns where a probability lies, in tiles from the first one's middle.
func (a Axis) Place(p life.Prob, tiles int) float64 {
	return (p.Float64()*whole - float64(a.low)) / float64(a.high-a.low) * float64(tiles-1)
}

// zoom narrows the axis to some tiles. A single one is widened to its neighbors.
func (a Axis) zoom(first, last, tiles int) Axis {
	if first == last {
		first, last = first-1, last+1
	}
	zoomed := Axis{a.Entry, a.millionths(max(first, 0), tiles), a.millionths(min(last, tiles-1), tiles)}
	if zoomed.high-zoomed.low < narrowest {
		return a
	}
	return zoomed
}

// Plane is a square of rules. Tile (0, 0) has the lowest values.
type Plane struct {
	X, Y  Axis
	Tiles int // along a side, at least 2
}

// Rule returns a tile's: the base rule with the two sliders moved.
func (p Plane) Rule(base life.Rule, tile image.Point) life.Rule {
	return p.Y.Moved(p.X.Moved(base, p.X.Value(tile.X, p.Tiles)), p.Y.Value(tile.Y, p.Tiles))
}

// Zoom returns the plane between two tiles, or around one.
func (p Plane) Zoom(from, to image.Point) Plane {
	r := image.Rectangle{from, to}.Canon()
	return Plane{p.X.zoom(r.Min.X, r.Max.X, p.Tiles), p.Y.zoom(r.Min.Y, r.Max.Y, p.Tiles), p.Tiles}
}

// index returns a tile's place in a mosaic's lists.
func (p Plane) index(tile image.Point) int { return tile.Y*p.Tiles + tile.X }

// All returns the tiles, row by row.
func (p Plane) All() (tiles []image.Point) {
	for i := range p.Tiles * p.Tiles {
		tiles = append(tiles, image.Pt(i%p.Tiles, i/p.Tiles))
	}
	return tiles
}
