package save

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/lzw"
	"encoding/binary"
	"image"
	"io"
	"math"
	"math/bits"
	"slices"
)

// gifEncoder writes GIF89a a frame at a time; image/gif wants them all at once.
// Errors stay in the writer until it is flushed.
type gifEncoder struct {
	w           *bufio.Writer
	fps, frames int
	indices     []byte
	packed      bytes.Buffer
}

func newGIF(w io.Writer, size image.Point, fps int) *gifEncoder {
	g := &gifEncoder{w: bufio.NewWriter(w), fps: fps, indices: make([]byte, size.X*size.Y)}
	const noGlobalColors, loopForever = "\x70\x00\x00", "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	g.write([]byte("GIF89a"), word(size.X), word(size.Y), []byte(noGlobalColors+loopForever))
	return g
}

func word(n int) []byte { return binary.LittleEndian.AppendUint16(nil, uint16(n)) }

func (g *gifEncoder) write(parts ...[]byte) {
	for _, part := range parts {
		_, _ = g.w.Write(part)
	}
}

func (g *gifEncoder) add(frame *image.RGBA) error {
	table := newColorTable()
	exact := table.index(g.indices, frame)
	colors := table.colors
	if !exact {
		colors = indexByUse(g.indices, frame)
	}
	depth := max(2, bits.Len(uint(len(colors)/3-1)))
	colors = append(colors, make([]byte, 3<<depth-len(colors))...)

	g.packed.Reset()
	z := lzw.NewWriter(&g.packed, lzw.LSB, depth)
	_, err := z.Write(g.indices)
	if err := cmp.Or(err, z.Close()); err != nil {
		return err
	}
	// Delays are whole hundredths of a second, so they take turns to round up.
	delay := 100*(g.frames+1)/g.fps - 100*g.frames/g.fps
	g.frames++
	const localColors = 0x80
	g.write([]byte("\x21\xf9\x04\x00"), word(delay), []byte{0, 0})
	g.write([]byte{0x2c}, word(0), word(0), word(frame.Rect.Dx()), word(frame.Rect.Dy()), []byte{localColors | byte(depth-1)}, colors, []byte{byte(depth)})
	for block := range slices.Chunk(g.packed.Bytes(), 255) {
		g.write([]byte{byte(len(block))}, block)
	}
	g.write([]byte{0})
	return g.w.Flush()
}

func (g *gifEncoder) finish() error {
	g.write([]byte{0x3b})
	return g.w.Flush()
}

func (*gifEncoder) abort() {}

// indexByUse numbers any number of colors. It sorts them into bins, keeps the commonest color of each of the fullest,
// and takes every pixel to the nearest of those. So the ground keeps its color, whatever the palette.
func indexByUse(indices []byte, frame *image.RGBA) (colors []byte) {
	type bin struct {
		pixels, lead int // lead counts for rgb and against any other, which finds a majority
		rgb          [3]byte
		number       byte
	}
	bins := make([]bin, 1<<12)
	each := func(visit func(b *bin, rgb [3]byte)) {
		for y := range frame.Rect.Dy() {
			for row := pixelRow(frame, y); len(row) > 0; row = row[4:] {
				visit(&bins[int(row[0]>>4)<<8|int(row[1]&0xf0|row[2]>>4)], [3]byte(row))
			}
		}
	}
	var used []*bin
	each(func(b *bin, rgb [3]byte) {
		if b.pixels++; b.pixels == 1 {
			used = append(used, b)
		}
		if b.lead == 0 || b.rgb == rgb {
			b.rgb, b.lead = rgb, b.lead+2
		}
		b.lead--
	})
	slices.SortStableFunc(used, func(a, b *bin) int { return b.pixels - a.pixels })
	kept := used[:min(len(used), 256)]
	for _, b := range kept {
		colors = append(colors, b.rgb[:]...)
	}
	for _, b := range used {
		nearest := math.MaxInt
		for number, k := range kept {
			red, green, blue := int(b.rgb[0])-int(k.rgb[0]), int(b.rgb[1])-int(k.rgb[1]), int(b.rgb[2])-int(k.rgb[2])
			if distance := red*red + green*green + blue*blue; distance < nearest {
				nearest, b.number = distance, byte(number)
			}
		}
	}
	each(func(b *bin, _ [3]byte) { indices[0], indices = b.number, indices[1:] })
	return colors
}
