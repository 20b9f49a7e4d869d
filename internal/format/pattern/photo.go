package pattern

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"io"
	"slices"

	"github.com/lifeplus/lifeplus/life"
)

// maxShadedPixels is the largest picture whose shades are kept, and the largest JPEG.
const maxShadedPixels = 1 << 27

func readJPEG(j job, src source, p *Pattern) error {
	data, err := readWhole(j, src)
	if err != nil {
		return err
	}
	config, err := jpeg.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return damaged(err)
	}
	// Even a blank picture takes a bit for each 8 × 8 pixels.
	if pixels := config.Width * config.Height; pixels > maxShadedPixels {
		return fmt.Errorf("a JPEG of %dx%d is above the limit of 2^27 pixels", config.Width, config.Height)
	} else if pixels == 0 || pixels > 1024*len(data) {
		return damaged(fmt.Errorf("%d bytes cannot hold a JPEG of %dx%d", len(data), config.Width, config.Height))
	}
	picture, err := jpeg.Decode(bytes.NewReader(data))
	if err != nil {
		return damaged(err)
	}
	p.Format = "JPEG"
	shades := upright(shadesOf(picture.(image.RGBA64Image)), orientation(data)) // as all of the standard library's are
	return p.takePicture(j, shades)
}

func readWhole(j job, src source) (data []byte, err error) {
	err = src.stream(j.part(0, 0.1), func(r io.Reader) (err error) {
		data, err = io.ReadAll(r)
		return err
	})
	return data, err
}

// shadesOf returns each pixel's luminance, laid over black.
func shadesOf(picture image.RGBA64Image) *image.Gray {
	if gray, is := picture.(*image.Gray); is {
		return gray
	}
	shades := image.NewGray(picture.Bounds())
	for i := range shades.Pix {
		c := picture.RGBA64At(i%shades.Stride, i/shades.Stride)
		shades.Pix[i] = uint8((19595*uint32(c.R) + 38470*uint32(c.G) + 7471*uint32(c.B) + 1<<15) >> 24)
	}
	return shades
}

// orientation returns how a camera says that it was held: Exif's number from 1 to 8, or 0.
func orientation(file []byte) uint16 {
	const segmentsWithin, entrySize, tag = 1 << 18, 12, 0x112
	_, exif, _ := bytes.Cut(file[:min(len(file), segmentsWithin)], []byte("Exif\x00\x00"))
	if len(exif) < 8 {
		return 0
	}
	order := binary.ByteOrder(binary.BigEndian)
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	entries := exif[min(uint32(len(exif)-2), order.Uint32(exif[4:])):]
	for entry := range slices.Chunk(entries[2:min(len(entries), 2+entrySize*int(order.Uint16(entries)))], entrySize) {
		if len(entry) == entrySize && order.Uint16(entry) == tag {
			return order.Uint16(entry[8:])
		}
	}
	return 0
}

func upright(stored *image.Gray, orientation uint16) *image.Gray {
	if orientation < 2 || orientation > 8 {
		return stored
	}
	size := stored.Rect.Size()
	flipX := slices.Contains([]uint16{2, 3, 7, 8}, orientation)
	flipY := slices.Contains([]uint16{3, 4, 6, 7}, orientation)
	shown := image.NewGray(stored.Rect)
	if orientation >= 5 {
		shown = image.NewGray(image.Rect(0, 0, size.Y, size.X))
	}
	for i := range shown.Pix {
		x, y := i%shown.Stride, i/shown.Stride
		if orientation >= 5 {
			x, y = y, x
		}
		if flipX {
			x = size.X - 1 - x
		}
		if flipY {
			y = size.Y - 1 - y
		}
		shown.Pix[i] = stored.GrayAt(x, y).Y
	}
	return shown
}

// Photograph reports whether the pattern is a picture with many shades.
func (p *Pattern) Photograph() bool {
	const many = 24
	if p.Shades == nil {
		return false
	}
	var seen [256]bool
	for _, shade := range p.Shades.Pix {
		seen[shade] = true
	}
	return p.Format == "JPEG" || len(slices.DeleteFunc(seen[:], func(is bool) bool { return !is })) >= many
}

// Dither makes a picture's cells as dense as it is bright, by Floyd and Steinberg's method, in place of a threshold.
func (p *Pattern) Dither() error {
	if p.Shades == nil {
		return &Error{File: p.File, Err: errors.New("only a JPEG or PNG picture of up to 2^27 pixels can be dithered")}
	}
	size := p.Shades.Rect.Size()
	cells := life.NewGrid(size.X, size.Y)
	owed, below := make([]int, size.X+2), make([]int, size.X+2) // in sixteenths of a shade
	for y := range size.Y {
		for x := range size.X {
			left := int(p.Shades.GrayAt(x, y).Y) + owed[x+1]/16
			if left >= 128 {
				cells.Set(x, y, true)
				left -= 255
			}
			owed[x+2] += 7 * left
			below[x], below[x+1], below[x+2] = below[x]+3*left, below[x+1]+5*left, left
		}
		owed, below = below, owed
		clear(below)
	}
	p.Notes = slices.DeleteFunc(p.Notes, func(note string) bool { return note == p.invertAdvice })
	p.takeCells(cells)
	return nil
}
