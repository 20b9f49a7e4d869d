// Package picture turns cells into pixels without OpenGL. The window's shader
// follows it exactly, so a saved picture looks like the screen.
package picture

import (
	"image/color"
	"math"
	"math/bits"
)

// AgeClasses is the number of colors that ages take: one for each bit length
// from 0 to 8, and one for age 255.
const AgeClasses = 10

// AgeClass returns the index of an age in a palette.
func AgeClass(age uint8) int {
	if age == 255 {
		return AgeClasses - 1
	}
	return bits.Len8(age)
}

// Palette colors live cells by their age class. Empty cells are black.
type Palette struct {
	X, O [AgeClasses]color.RGBA // a one-color world has only x
	Died color.RGBA             // an empty cell that was alive a step ago; usually zero
}

// Rainbow returns the default palette: violet at birth, then 30° of hue less
// for each doubling of age, to red at 255.
func Rainbow() Palette {
	var p Palette
	for class := range p.X {
		p.X[class] = hue(270 - 30*float64(class))
	}
	p.O = p.X
	return p
}

// hue returns the fully saturated, fully bright color at that many degrees.
func hue(degrees float64) color.RGBA {
	channel := func(offset float64) uint8 {
		k := math.Mod(offset+degrees/60, 6)
		return uint8(math.Round(255 * (1 - max(0, min(k, 4-k, 1)))))
	}
	return color.RGBA{channel(5), channel(3), channel(1), 255}
}
