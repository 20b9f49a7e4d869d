package picture

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Axis is a strip beside a landscape that says which values a knob has there.
type Axis struct {
	Title  string
	Length int     // in pixels
	Scale  float32 // of its text; 1 on an ordinary display
	Up     bool    // it stands to the left, and not below
	Ticks  []Tick
}

// Tick is a value, and its distance in pixels from the left or the top.
type Tick struct {
	Label string
	At    int
}

// AxisGround returns the color on which axes are drawn.
func AxisGround() color.RGBA { return rgb(0x101116) }

// AxisWidth returns the thickness of a strip.
func AxisWidth(scale float32) int { return int(42 * scale) }

var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, _ := opentype.Parse(goregular.TTF) // it comes with the program
	return parsed
})

// Draw returns the strip.
func (a Axis) Draw() *image.RGBA {
	px := func(length float32) int { return max(1, int(length*a.Scale)) }
	width := AxisWidth(a.Scale)
	strip := image.NewRGBA(image.Rect(0, 0, a.Length, width))
	draw.Draw(strip, strip.Rect, image.NewUniform(AxisGround()), image.Point{}, draw.Src)
	face, _ := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(13 * a.Scale), DPI: 72}) // never fails
	pen := font.Drawer{Dst: strip, Src: image.NewUniform(rgb(0xe4e7ee)), Face: face}
	write := func(text string, middle, baseline int) {
		size := pen.MeasureString(text).Ceil()
		pen.Dot = fixed.P(max(0, min(middle-size/2, a.Length-size)), baseline)
		pen.DrawString(text)
	}
	// An upright strip is drawn lying down, with the cells below it, and then turned.
	mark, labels, title := image.Rect(0, 0, px(1), px(4)), px(18), px(35)
	if a.Up {
		mark, labels, title = mark.Add(image.Pt(0, width-px(4))), width-px(9), px(16)
	}
	for _, t := range a.Ticks {
		if a.Up {
			t.At = a.Length - 1 - t.At
		}
		draw.Draw(strip, mark.Add(image.Pt(t.At, 0)), pen.Src, image.Point{}, draw.Src)
		write(t.Label, t.At, labels)
	}
	pen.Src = image.NewUniform(rgb(0x8cbcff))
	if write(a.Title+" →", a.Length/2, title); !a.Up {
		return strip
	}
	turned := image.NewRGBA(image.Rect(0, 0, width, a.Length))
	for i := range width * a.Length {
		turned.SetRGBA(i%width, i/width, strip.RGBAAt(a.Length-1-i/width, i%width))
	}
	return turned
}
