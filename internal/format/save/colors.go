package save

import (
	"bytes"
	"encoding/binary"
	"image"
)

// pixelRow returns the bytes of a frame's row, counted from its top.
func pixelRow(frame *image.RGBA, y int) []byte {
	return frame.Pix[y*frame.Stride:][:4*frame.Rect.Dx()]
}

// colorTable numbers up to 256 colors as they are met. Black is number 0.
type colorTable struct {
	colors  []byte // RGB triples
	numbers map[uint32]byte
	// Asking the map for every pixel would take longer than compressing them.
	recent [1 << 12]struct {
		rgb    uint32
		number byte
	}
}

func newColorTable() *colorTable {
	return &colorTable{colors: []byte{0, 0, 0}, numbers: map[uint32]byte{0: 0}}
}

// index stores the number of each pixel's color. It reports whether the table had room for them all.
func (t *colorTable) index(indices []byte, frame *image.RGBA) bool {
	for y := range frame.Rect.Dy() {
		row, out := pixelRow(frame, y), indices[y*frame.Rect.Dx():][:frame.Rect.Dx()]
		if y > 0 && bytes.Equal(row, pixelRow(frame, y-1)) {
			copy(out, indices[(y-1)*len(out):])
			continue
		}
		for x := range out {
			rgb := binary.LittleEndian.Uint32(row[4*x:]) & 0xffffff
			slot := &t.recent[rgb*0x9e3779b1>>20]
			if slot.rgb != rgb {
				if _, known := t.numbers[rgb]; !known {
					if len(t.numbers) == 256 {
						return false
					}
					t.numbers[rgb] = byte(len(t.numbers))
					t.colors = append(t.colors, row[4*x:][:3]...)
				}
				slot.rgb, slot.number = rgb, t.numbers[rgb]
			}
			out[x] = slot.number
		}
	}
	return true
}
