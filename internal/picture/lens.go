package picture

import (
	"image"
	"image/color"
	"math"
)

// Lens shows a view's picture at any size from a half up, as the window's field does. Its shader, field.frag, does
// the same, so that screenshots and films look like the screen.
type Lens struct {
	Power float64 // the pixels that one of the view's takes, each way
	Grid  float64 // the opacity of lines between the cells
	Halo  bool    // a speck with nothing near it is three pixels wide
}

// Blur returns the width of the box, in the view's pixels, whose light one pixel gathers: 0 at a whole power.
// Near a power of 1, stripes one cell wide would beat against the pixels, so there it spans a stripe and its gap.
func (l Lens) Blur() float64 {
	if l.Power == math.Floor(l.Power) {
		return 0
	}
	return min(2, max(1/l.Power, 2-2.5*(l.Power-1.1)))
}

// Size returns that of a picture as the lens shows it.
func (l Lens) Size(of image.Point) image.Point {
	const slack = 1e-6
	return image.Pt(int(math.Ceil(float64(of.X)*l.Power-slack)), int(math.Ceil(float64(of.Y)*l.Power-slack)))
}

// GridColor returns that of the lines between cells: a little lighter than a dark ground, or darker than a light one.
func GridColor(empty color.RGBA) color.RGBA { return mix(empty, rgb(0x9098b8), 1, 4) }

// A tap is the three pixels of a row or column that one pixel may draw on.
type tap struct {
	at     [3]int
	weight [3]float32
	line   bool // of the grid
}

func (l Lens) taps(pixels, of int) []tap {
	taps, blur := make([]tap, pixels), l.Blur()
	for i := range taps {
		middle := (float64(i) + 0.501) / l.Power // so that no rounding decides a tie on a border between cells
		t, from := &taps[i], middle-blur/2
		t.line = l.Grid > 0 && (middle-math.Floor(middle))*l.Power < 1
		for k := range t.at {
			at := math.Floor(from) + float64(k)
			if t.at[k] = max(0, min(int(at), of-1)); blur > 0 {
				t.weight[k] = float32(max(0, min(at+1, from+blur)-max(at, from)) / blur)
			}
		}
	}
	return taps
}

// Show returns the picture, whose empty cells have that color, through the lens.
func (l Lens) Show(src *image.RGBA, empty color.RGBA) *image.RGBA {
	if l.Halo {
		src = withHalos(src, empty)
	}
	size, grid, blurred := l.Size(src.Rect.Size()), GridColor(empty), l.Blur() > 0
	dst, columns := image.NewRGBA(image.Rectangle{Max: size}), l.taps(size.X, src.Rect.Dx())
	for y, row := range l.taps(size.Y, src.Rect.Dy()) {
		for x, column := range columns {
			c := src.RGBAAt(column.at[0], row.at[0])
			if blurred {
				c = gather(src, &column, &row)
			}
			if row.line || column.line {
				c = mix(c, grid, int(1000*l.Grid), 1000)
			}
			dst.SetRGBA(x, y, c)
		}
	}
	return dst
}

// gather averages squares, which are near to light. A mean of the numbers themselves would darken every edge.
func gather(src *image.RGBA, column, row *tap) color.RGBA {
	var light [3]float32
	for i := range 9 {
		if weight := column.weight[i%3] * row.weight[i/3]; weight > 0 {
			for channel, value := range src.Pix[src.PixOffset(column.at[i%3], row.at[i/3]):][:3] {
				light[channel] += weight * float32(value) * float32(value)
			}
		}
	}
	root := func(light float32) uint8 { return uint8(math.Sqrt(float64(light)) + 0.5) }
	return color.RGBA{root(light[0]), root(light[1]), root(light[2]), 255}
}

func withHalos(src *image.RGBA, empty color.RGBA) *image.RGBA {
	last := src.Rect.Max.Sub(image.Pt(1, 1))
	around := func(x, y, reach int) color.RGBA {
		for i := range 9 {
			if c := src.RGBAAt(max(0, min(x+reach*(i%3-1), last.X)), max(0, min(y+reach*(i/3-1), last.Y))); c != empty {
				return c
			}
		}
		return empty
	}
	dst := image.NewRGBA(src.Rect)
	for i := range src.Rect.Dx() * src.Rect.Dy() {
		x, y := i%src.Rect.Dx(), i/src.Rect.Dx()
		c := src.RGBAAt(x, y)
		if c == empty && around(x, y, 4) == empty {
			c = around(x, y, 1)
		}
		dst.SetRGBA(x, y, c)
	}
	return dst
}
