// Package picture turns cells into pixels without OpenGL. The window's shader
// follows it exactly, so a saved picture looks like the screen.
//
// A Look is what the user chooses, as the text of --palette. For a given world it yields a Palette, which has every
// color. A View is a part of a world in a palette, and Render draws it. Two looks show the past as well as the
// present, trails and restless: their pictures come from an Exposure, which is shown one generation after another.
package picture

import (
	"image/color"
	"math"
	"math/bits"
	"slices"
)

// AgeClasses is the number of colors that ages take: one for each bit length
// from 0 to 8, and one for age 255.
const AgeClasses = 10

// FirstAges returns the age at which each class begins, as text.
func FirstAges() []string { return []string{"0", "1", "2", "4", "8", "16", "32", "64", "128", "255"} }

// AgeClass returns the index of an age in a palette.
func AgeClass(age uint8) int {
	if age == 255 {
		return AgeClasses - 1
	}
	return bits.Len8(age)
}

// Palette colors live cells by their age class, and fading cells along a trail.
type Palette struct {
	Empty color.RGBA
	X, O  [AgeClasses]color.RGBA // a one-color world has only x
	Died  color.RGBA             // an empty cell that was alive a step ago; usually zero

	Trail [TrailStops]color.RGBA // from the first fading state to the last, which is near to Empty
	Glare uint8                  // how far live cells turn white in a world with fading states, of 255

	Past Past
}

// Uniform returns u_palette of view.glsl, for a world with so many fading states: red, green and blue of each color.
func (p Palette) Uniform(fading int) (channels []int32) {
	p = p.Among(fading)
	for _, c := range slices.Concat(p.X[:], p.O[:], []color.RGBA{p.Died}, p.Trail[:], []color.RGBA{p.Empty}) {
		channels = append(channels, int32(c.R), int32(c.G), int32(c.B))
	}
	return channels
}

// Rainbow returns the default palette: violet at birth, then 30° of hue less for each doubling of age, to red at 255.
// Its violet and blues are pale, since the pure ones are hardly seen on black.
func Rainbow() Palette {
	return shades(0x000000, 0xc890ff, 0x9090ff, 0x48a4ff, 0x00ffff, 0x00ff80, 0x00ff00, 0x80ff00, 0xffff00, 0xff8000,
		0xff0000).trailing(220, 0x50f0ff, 0x2890ff, 0x4048e0, 0x5020a0, 0x381058, 0x140820)
}

// Plain returns a palette in which all live cells are white.
func Plain() Palette {
	return shades(0x000000, 0xffffff).trailing(0, 0xb0b4bc, 0x7c808c, 0x545864, 0x363a46, 0x20222c, 0x0e0f14)
}

// TwoColors returns a palette with x in blue and o in orange, each pale at
// birth and deeper with age.
func TwoColors() Palette {
	p := shades(0x000000, 0x82c8ff, 0x1450dc).trailing(150, 0x40a0ff, 0x2070e8, 0x1448b8, 0x102c80, 0x0c1848, 0x060a20)
	p.O = shades(0x000000, 0xffcd6e, 0xd75500).X
	return p
}

// shades takes colors as 0xRRGGBB: the empty cell's, and then those through which a cell goes as it ages.
func shades(empty uint32, ages ...uint32) Palette {
	p := Palette{Empty: rgb(empty)}
	spread(p.X[:], ages)
	p.O = p.X
	for i := range p.Trail {
		p.Trail[i] = mix(p.X[min(4+2*i, AgeClasses-1)], p.Empty, 20+14*i, 100)
	}
	return p
}

func (p Palette) trailing(glare uint8, stops ...uint32) Palette {
	spread(p.Trail[:], stops)
	p.Glare = glare
	return p
}

// spread lays the colors evenly along straight lines through the stops.
func spread(colors []color.RGBA, stops []uint32) {
	for i := range colors {
		along, whole := i*(len(stops)-1), len(colors)-1
		colors[i] = mix(rgb(stops[along/whole]), rgb(stops[min(along/whole+1, len(stops)-1)]), along%whole, whole)
	}
}

// mix returns the color that lies part/whole of the way from one to another.
func mix(from, to color.RGBA, part, whole int) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8((int(a)*(whole-part) + int(b)*part + whole/2) / whole) }
	return color.RGBA{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B), math.MaxUint8}
}

func rgb(c uint32) color.RGBA {
	return color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), math.MaxUint8}
}
