// Package atlas runs a mosaic of small worlds across the plane of two sliders or knobs.
package atlas

import (
	"image"
	"math"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

const (
	whole     = 1_000_000 // ranges are in millionths of the widest
	narrowest = 100
)

// Axis is a slider or a knob, and a range of it. It is comparable.
type Axis struct {
	Entry life.Entry
	Knob  string // in place of Entry, unless it is empty

	from, to  string // the widest range, as decimals
	low, high int
}

// Along returns the whole range of a slider.
func Along(s life.Entry) Axis { return Axis{Entry: s, from: "0", to: "1", high: whole} }

// AlongKnob returns a range of a knob, whose ends must differ.
func AlongKnob(knob string, from, to decimal.Decimal) Axis {
	return Axis{Knob: knob, from: from.String(), to: to.String(), high: whole}
}

func (a Axis) String() string {
	if a.Knob != "" {
		return "Knob " + a.Knob
	}
	return a.Entry.String()
}

// Widest returns the axis as it was before any zoom.
func (a Axis) Widest() Axis {
	a.low, a.high = 0, whole
	return a
}

// Whole reports whether the axis is not zoomed.
func (a Axis) Whole() bool { return a == a.Widest() }

func (a Axis) widest() (from, length decimal.Decimal) {
	from = decimal.RequireFromString(a.from)
	return from, decimal.RequireFromString(a.to).Sub(from)
}

// Value returns the value at tile i of so many. It is rounded to the digits
// that tell the tiles apart, so that it can be read and typed.
func (a Axis) Value(i, tiles int) decimal.Decimal {
	from, length := a.widest()
	value := from.Add(length.Mul(decimal.New(int64(a.millionths(i, tiles)), -6)))
	if a.Knob == "" {
		return value
	}
	// A knob's range may end in any digits.
	step := length.Abs().InexactFloat64() * float64(a.high-a.low) / whole / float64(tiles-1)
	return value.Round(1 - int32(math.Floor(math.Log10(max(step, 1e-300)))))
}

func (a Axis) millionths(i, tiles int) int {
	step := float64(a.high-a.low) / float64(tiles-1)
	unit := min(whole/1000, math.Pow(10, math.Floor(math.Log10(step/5))))
	return int(unit * math.Round((float64(a.low)+float64(i)*step)/unit))
}

// Place returns where a value lies, in tiles from the first one's middle.
func (a Axis) Place(value decimal.Decimal, tiles int) float64 {
	from, length := a.widest()
	share := value.Sub(from).InexactFloat64() / length.InexactFloat64()
	return (share*whole - float64(a.low)) / float64(a.high-a.low) * float64(tiles-1)
}

// In returns the axis's value in a recipe whose knobs are all set, and whose rule is given.
func (a Axis) In(r knobs.Recipe, plain life.Rule) decimal.Decimal {
	if a.Knob != "" {
		return r.Values(0)[a.Knob]
	}
	return decimal.RequireFromString(plain.Prob(a.Entry).String())
}

func (a Axis) moved(r knobs.Recipe, value decimal.Decimal) knobs.Recipe {
	if a.Knob != "" {
		return r.With(knobs.SetTo(a.Knob, value))
	}
	return r.WithChance(a.Entry, life.MustProb(value.String()))
}

// laid returns the recipe with the axis's range across or up the world.
func (a Axis) laid(r knobs.Recipe, kind knobs.Kind, tiles int) knobs.Recipe {
	knob := a.Knob
	if knob == "" {
		r, knob = r.Linked(decimal.Zero, a.Entry)
	}
	return r.With(knobs.Setting{Knob: knob, Kind: kind, From: a.Value(0, tiles), To: a.Value(tiles-1, tiles)})
}

// zoom narrows the axis to some tiles. A single one is widened to its neighbors.
func (a Axis) zoom(first, last, tiles int) Axis {
	if first == last {
		first, last = first-1, last+1
	}
	zoomed := a
	zoomed.low, zoomed.high = a.millionths(max(first, 0), tiles), a.millionths(min(last, tiles-1), tiles)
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

// Recipe returns a tile's: the base with the two axes moved.
func (p Plane) Recipe(base knobs.Recipe, tile image.Point) knobs.Recipe {
	return p.Y.moved(p.X.moved(base, p.X.Value(tile.X, p.Tiles)), p.Y.Value(tile.Y, p.Tiles))
}

// Landscape returns the recipe that has the whole plane in one world.
func (p Plane) Landscape(base knobs.Recipe) knobs.Recipe {
	return p.Y.laid(p.X.laid(base, knobs.Across, p.Tiles), knobs.Up, p.Tiles)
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
