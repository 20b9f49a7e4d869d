package life

import (
	"crypto/sha256"
	"encoding/hex"
	"image"
	"iter"
)

// Digests identify a world's contents: SHA-256 over the rows from the top, in
// lower-case hex.
type Digests struct {
	Cells  string
	Colors string // empty unless the world has two colors
	Ages   string // empty unless the world has ages
	States string // empty unless the world has more than two
}

// Reader is a world whose cells can be read, on any engine.
type Reader interface {
	// Shape returns the size, edge and layers of the world.
	Shape() Shape
	// Read fills dst.Cells, and those of its other layers that are not nil, from the rectangle
	// whose corner is at. Colors and ages that the world lacks read as zeros.
	Read(dst Patch, at image.Point) error
}

// Digest reads the whole world, a few rows at a time.
func Digest(e Reader) (Digests, error) {
	shape := e.Shape()
	cells, colors, ages, states := sha256.New(), sha256.New(), sha256.New(), sha256.New()
	for at, band := range shape.Bands() {
		if err := e.Read(band, at); err != nil {
			return Digests{}, err
		}
		cells.Write(band.Cells.Bits)
		if shape.TwoColors {
			colors.Write(band.Colors.Bits)
		}
		ages.Write(band.Ages)
		states.Write(band.States)
	}
	d := Digests{Cells: hex.EncodeToString(cells.Sum(nil))}
	if shape.TwoColors {
		d.Colors = hex.EncodeToString(colors.Sum(nil))
	}
	if shape.Ages {
		d.Ages = hex.EncodeToString(ages.Sum(nil))
	}
	if shape.Fading > 0 {
		d.States = hex.EncodeToString(states.Sum(nil))
	}
	return d, nil
}

// Bands cuts the world into runs of whole rows, from the top, so that a huge
// world can stream through little memory. It yields each band's corner and a
// patch of its size to read into or write from. The patches share memory.
func (s Shape) Bands() iter.Seq2[image.Point, Patch] {
	const cellsPerBand = 1 << 23
	return func(yield func(image.Point, Patch) bool) {
		rows := min(s.Height, max(1, cellsPerBand/s.Width))
		band := s.NewPatch(s.Width, rows)
		for y := 0; y < s.Height; y += rows {
			if y+rows > s.Height {
				band = s.NewPatch(s.Width, s.Height-y)
			}
			if !yield(image.Pt(0, y), band) {
				return
			}
		}
	}
}
