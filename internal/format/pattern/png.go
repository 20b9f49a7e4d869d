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
		sieve := newTextSieve(r)
		picture, err = png.Decode(sieve)
		p.Caption = sieve.caption
		return err
	})
	if err != nil {
		return damaged(err)
	}
	// The brightest channel and not the luminance, so that blue cells count.
	cells, err := cellsOf(j, picture, func(c color.RGBA64) uint16 { return max(c.R, c.G, c.B) })
	if err != nil {
		return err
	}
	if err := p.weighBackground(j, picture, cells); err != nil {
		return err
	}
	p.Format, p.Box, p.Whole = "PNG", cells.Bounds().Max, true
	p.draw = func(_ job, put Put) error { return put(life.Patch{Cells: cells}, image.Point{}) }
	return nil
}

// cellsOf makes a pixel alive if its level is at least half.
func cellsOf(j job, picture image.Image, level func(color.RGBA64) uint16) (*life.Grid, error) {
	cells := life.NewGrid(picture.Bounds().Dx(), picture.Bounds().Dy())
	pixels := picture.(image.RGBA64Image) // as all of the standard library's are
	for y := range cells.Height {
		for x := range cells.Width {
			cells.Set(x, y, level(pixels.RGBA64At(x, y)) >= 1<<15)
		}
		if err := j.ctx.Err(); err != nil {
			return nil, err
		}
	}
	return cells, nil
}

// weighBackground deals with dark cells on a light or a clear ground.
func (p *Pattern) weighBackground(j job, picture image.Image, cells *life.Grid) error {
	all, alive := uint64(cells.Width)*uint64(cells.Height), cells.Count()
	if alive > all/2 && hasLiveRim(cells) {
		p.adviseInvert(fmt.Sprintf(lightPictureNote, all-alive))
	}
	if alive > 0 {
		return nil
	}
	solid, err := cellsOf(j, picture, func(c color.RGBA64) uint16 { return c.A })
	if err == nil && solid.Count() > 0 && solid.Count() < all {
		*cells = *solid
		p.Notes = append(p.Notes, "the picture is dark on a clear ground, so its opaque pixels are the cells")
	}
	return err
}

// hasLiveRim reports whether two thirds of the outermost cells are alive.
func hasLiveRim(g *life.Grid) bool {
	alive := 0
	count := func(x, y int) {
		if g.At(x, y) {
			alive++
		}
	}
	for x := range g.Width {
		count(x, 0)
		count(x, g.Height-1)
	}
	for y := range g.Height {
		count(0, y)
		count(g.Width-1, y)
	}
	return 3*alive >= 4*(g.Width+g.Height)
}

func checkPNG(j job, src source) error {
	length, err := src.length(j)
	if err != nil {
		return err
	}
	return src.stream(j, func(r io.Reader) error {
		config, err := png.DecodeConfig(newTextSieve(r))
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
