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

// indexExactly numbers a frame's colors and returns them as RGB triples, or nil
// if there are over 256. Black is number 0.
func indexExactly(indices []byte, frame *image.RGBA) (colors []byte) {
	colors = []byte{0, 0, 0}
	numbers := map[uint32]byte{0: 0}
	// Asking the map for every pixel would take longer than compressing them.
	var recent [1 << 12]struct {
		rgb    uint32
		number byte
	}
	for y := range frame.Rect.Dy() {
		row, out := pixelRow(frame, y), indices[y*frame.Rect.Dx():][:frame.Rect.Dx()]
		if y > 0 && bytes.Equal(row, pixelRow(frame, y-1)) {
			copy(out, indices[(y-1)*len(out):])
			continue
		}
		for x := range out {
			rgb := binary.LittleEndian.Uint32(row[4*x:]) & 0xffffff
			slot := &recent[rgb*0x9e3779b1>>20]
			if slot.rgb != rgb {
				if _, known := numbers[rgb]; !known {
					if len(numbers) == 256 {
						return nil
					}
					numbers[rgb] = byte(len(numbers))
					colors = append(colors, row[4*x:][:3]...)
				}
				slot.rgb, slot.number = rgb, numbers[rgb]
			}
			out[x] = slot.number
		}
	}
	return colors
}
