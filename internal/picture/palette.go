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

// FirstAges returns the age at which each class begins, as text.
func FirstAges() []string { return []string{"0", "1", "2", "4", "8", "16", "32", "64", "128", "255"} }

// AgeClass returns the index of an age in a palette.
func AgeClass(age uint8) int {
	if age == 255 {
		return AgeClasses - 1
	}
	return bits.Len8(age)
}

// Palette colors live cells by their age class, and fading cells along a trail. Empty cells are black.
type Palette struct {
	X, O [AgeClasses]color.RGBA // a one-color world has only x
	Died color.RGBA             // an empty cell that was alive a step ago; usually zero

	Trail [TrailStops]color.RGBA // from the first fading state to the last, which is dim but not black
	Glare uint8                  // how far live cells turn white where there are trails, of 255
}

// Rainbow returns the default palette: violet at birth, then 30° of hue less
// for each doubling of age, to red at 255.
func Rainbow() Palette {
	p := Palette{Trail: trail(0x50f0ff, 0x2890ff, 0x4048e0, 0x5020a0, 0x381058, 0x140820), Glare: 220}
	for class := range p.X {
		p.X[class] = hue(270 - 30*float64(class))
	}
	p.O = p.X
	return p
}

// Plain returns a palette in which all live cells are white.
func Plain() Palette {
	white := ramp(color.RGBA{255, 255, 255, 255})
	return Palette{X: white, O: white, Trail: trail(0xb0b4bc, 0x7c808c, 0x545864, 0x363a46, 0x20222c, 0x0e0f14)}
}

// RecentChange returns a palette that lights up births and deaths and dims
// what lasts, so that islands of order stand out from chaos.
func RecentChange() Palette {
	settled := color.RGBA{36, 72, 140, 255}
	ages := ramp(settled)
	copy(ages[:], []color.RGBA{{255, 236, 140, 255}, {240, 170, 80, 255}, {170, 120, 100, 255}, {90, 90, 125, 255}})
	embers := trail(0xffa030, 0xf05820, 0xb82830, 0x701840, 0x380e34, 0x140818)
	return Palette{X: ages, O: ages, Died: color.RGBA{190, 50, 40, 255}, Trail: embers, Glare: 90}
}

// ColorBlind returns a palette from blue to yellow that grows lighter with age,
// so that it can be read without telling hues apart.
func ColorBlind() Palette {
	ages := ramp(color.RGBA{40, 70, 200, 255}, color.RGBA{70, 150, 220, 255}, color.RGBA{225, 190, 60, 255}, color.RGBA{255, 255, 200, 255})
	dusk := trail(0xf0d050, 0x60a8e0, 0x3068c8, 0x204090, 0x142458, 0x080e24)
	return Palette{X: ages, O: ages, Trail: dusk, Glare: 210}
}

// TwoColors returns a palette with x in blue and o in orange, each pale at
// birth and deeper with age.
func TwoColors() Palette {
	return Palette{
		X:     ramp(color.RGBA{130, 200, 255, 255}, color.RGBA{20, 80, 220, 255}),
		O:     ramp(color.RGBA{255, 205, 110, 255}, color.RGBA{215, 85, 0, 255}),
		Trail: trail(0x40a0ff, 0x2070e8, 0x1448b8, 0x102c80, 0x0c1848, 0x060a20),
		Glare: 150,
	}
}

// ramp spreads the age classes evenly along straight lines through the stops.
func ramp(stops ...color.RGBA) (colors [AgeClasses]color.RGBA) {
	for class := range colors {
		whole, part := math.Modf(float64(class*(len(stops)-1)) / (AgeClasses - 1))
		from, to := stops[int(whole)], stops[min(int(whole)+1, len(stops)-1)]
		mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + part*(float64(b)-float64(a)))) }
		colors[class] = color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 255}
	}
	return colors
}

// hue returns the fully saturated, fully bright color at that many degrees.
func hue(degrees float64) color.RGBA {
	channel := func(offset float64) uint8 {
		k := math.Mod(offset+degrees/60, 6)
		return uint8(math.Round(255 * (1 - max(0, min(k, 4-k, 1)))))
	}
	return color.RGBA{channel(5), channel(3), channel(1), 255}
}
