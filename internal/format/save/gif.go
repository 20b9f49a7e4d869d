package save

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/lzw"
	"encoding/binary"
	"image"
	"io"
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
		colors = indexByCube(g.indices, frame)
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

// A zoomed-out world is mostly dark, so the levels are closer there.
var cubeLevels = [...]byte{0, 20, 52, 100, 168, 255}

// indexByCube numbers any number of colors, each taken to the
// nearest of a fixed set.
func indexByCube(indices []byte, frame *image.RGBA) (colors []byte) {
	const n = len(cubeLevels)
	var nearest [256]byte
	for value, level := 0, 0; value < len(nearest); value++ {
		if level+1 < n && 2*value > int(cubeLevels[level])+int(cubeLevels[level+1]) {
			level++
		}
		nearest[value] = byte(level)
	}
	for y := range frame.Rect.Dy() {
		for row := pixelRow(frame, y); len(row) > 0; row, indices = row[4:], indices[1:] {
			indices[0] = (nearest[row[0]]*byte(n)+nearest[row[1]])*byte(n) + nearest[row[2]]
		}
	}
	for i := range n * n * n {
		colors = append(colors, cubeLevels[i/n/n], cubeLevels[i/n%n], cubeLevels[i%n])
	}
	return colors
}
