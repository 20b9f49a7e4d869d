package pattern

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"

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
	data, err := readWhole(j, src)
	if err != nil {
		return err
	}
	file, err := splitPNG(data)
	if err != nil {
		return damaged(err)
	}
	if err := checkPNG(file, int64(len(data))); err != nil {
		return err
	}
	picture, err := file.decode(j.part(0.1, 1))
	if err != nil {
		return damaged(err)
	}
	p.Format, p.Caption = "PNG", file.caption
	if err := p.takePicture(j, picture.(image.RGBA64Image)); err != nil { // as all of the standard library's are
		return err
	}
	p.takeCaption()
	return nil
}

// takePicture makes a cell of each pixel, by a threshold.
func (p *Pattern) takePicture(j job, picture image.RGBA64Image) error {
	cells, err := cellsOf(j, picture)
	if err != nil {
		return err
	}
	all, alive := uint64(cells.Width)*uint64(cells.Height), cells.Count()
	if alive > all/2 && hasLiveRim(cells) {
		p.adviseInvert(fmt.Sprintf(lightPictureNote, all-alive))
	}
	if all <= maxShadedPixels {
		p.Shades = shadesOf(picture)
	}
	p.takeCells(cells)
	return nil
}

func (p *Pattern) takeCells(cells *life.Grid) {
	p.Box, p.Whole = cells.Bounds().Max, true
	p.draw = func(_ job, put Put) error { return put(life.Patch{Cells: cells}, image.Point{}) }
}

// A level is a measure of a pixel, laid over black.
type level func(color.RGBA64) int

// brightest is not the luminance, so that blue cells count.
func brightest(c color.RGBA64) int { return int(max(c.R, c.G, c.B)) }
func opacity(c color.RGBA64) int   { return int(c.A) }
func light(c color.RGBA64) int     { return int(c.R) + int(c.G) + int(c.B) }

// cellsOf takes the first reading of a picture that tells some pixels from others.
func cellsOf(j job, picture image.RGBA64Image) (*life.Grid, error) {
	const half = 1 << 15
	plain, shades, err := threshold(j, picture, brightest, half)
	if err != nil || shades.holds(half) {
		return plain, err
	}
	solid, alphas, err := threshold(j, picture, opacity, half)
	if err != nil || alphas.holds(half) { // dark cells on a clear ground
		return solid, err
	}
	if shades.holds(shades.middle()) { // a mask of 0 and 1, or a dim or pale picture
		cells, _, err := threshold(j, picture, brightest, shades.middle())
		return cells, err
	}
	_, lights, err := threshold(j, picture, light, 0)
	if err != nil || !lights.holds(lights.middle()) {
		return plain, err
	}
	cells, _, err := threshold(j, picture, light, lights.middle()) // such as red on white
	return cells, err
}

// span is the range of a picture's levels.
type span struct{ least, most int }

func (s span) middle() int { return (s.least + s.most + 1) / 2 }

// holds reports whether there are pixels on both sides of a threshold.
func (s span) holds(threshold int) bool { return s.least < threshold && threshold <= s.most }

// threshold makes the pixels alive whose level is at least so high.
func threshold(j job, picture image.RGBA64Image, of level, least int) (*life.Grid, span, error) {
	cells := life.NewGrid(picture.Bounds().Dx(), picture.Bounds().Dy())
	seen := span{least: math.MaxInt}
	for y := 0; y < cells.Height && j.ctx.Err() == nil; y++ {
		for x := range cells.Width {
			value := of(picture.RGBA64At(x, y))
			seen = span{min(seen.least, value), max(seen.most, value)}
			cells.Set(x, y, value >= least)
		}
	}
	return cells, seen, j.ctx.Err()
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

// checkPNG refuses a picture that is too large to decode, from a file of that length.
func checkPNG(file *pngFile, length int64) error {
	config, err := png.DecodeConfig(file.reader())
	if err != nil {
		return damaged(err)
	}
	pixels := int64(config.Width) * int64(config.Height)
	if pixels > maxPixels {
		return fmt.Errorf("a picture of %dx%d is above the limit of 2^28 pixels (16384x16384): "+
			"use .npy for a larger world", config.Width, config.Height)
	}
	if pixels*pixelSize(config.ColorModel) > freePictureSize+maxPictureRatio*length {
		return fmt.Errorf("%d bytes claim a picture of %dx%d, like a compression bomb: "+
			"if you trust it, save it as 8-bit gray or as .npy", length, config.Width, config.Height)
	}
	return nil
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
