package pattern

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"

	"github.com/lifeplus/lifeplus/life"
)

// A picture is decoded all at once, so its size has limits. No deflate stream
// grows over 1032 times, so a plain picture of 8 bits or more always meets the
// second, and a few bytes that claim a vast one do not.
const (
	maxPixels       = 1 << 28
	freePictureSize = 64 << 20
	maxPictureRatio = 1400
)

func readPNG(j job, src source, p *Pattern) error {
	if err := checkPNG(j, src); err != nil {
		return err
	}
	var picture image.Image
	err := src.stream(j, func(r io.Reader) (err error) {
		picture, err = png.Decode(r)
		return err
	})
	if err != nil {
		return damaged(err)
	}
	cells := life.NewGrid(picture.Bounds().Dx(), picture.Bounds().Dy())
	pixels := picture.(image.RGBA64Image) // as all of the standard library's are
	for y := range cells.Height {
		for x := range cells.Width {
			// The brightest channel and not the luminance, so that blue cells count.
			c := pixels.RGBA64At(x, y)
			cells.Set(x, y, max(c.R, c.G, c.B) >= 1<<15)
		}
		if err := j.ctx.Err(); err != nil {
			return err
		}
	}
	p.Format, p.Box, p.Whole = "PNG", cells.Bounds().Max, true
	p.draw = func(_ job, put Put) error { return put(life.Patch{Cells: cells}, image.Point{}) }
	return nil
}

func checkPNG(j job, src source) error {
	length, err := src.length(j)
	if err != nil {
		return err
	}
	return src.stream(j, func(r io.Reader) error {
		config, err := png.DecodeConfig(r)
		if err != nil {
			return damaged(err)
		}
		pixels := int64(config.Width) * int64(config.Height)
		if pixels > maxPixels {
			return fmt.Errorf("a picture of %dx%d is above the limit of 2^28 pixels (16384x16384): use .npy for a larger world", config.Width, config.Height)
		}
		if pixels*pixelSize(config.ColorModel) > freePictureSize+maxPictureRatio*length {
			return fmt.Errorf("%d bytes claim a picture of %dx%d, like a compression bomb: if you trust it, save it as 8-bit gray or as .npy", length, config.Width, config.Height)
		}
		return nil
	})
}

// pixelSize returns the bytes that a decoded pixel takes.
func pixelSize(model color.Model) int64 {
	switch model {
	case color.RGBA64Model, color.NRGBA64Model:
		return 8
	case color.RGBAModel, color.NRGBAModel:
		return 4
	case color.Gray16Model:
		return 2
	}
	return 1
}
