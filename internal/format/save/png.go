package save

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"io"
	"slices"
)

// writePNG writes an opaque picture, with a palette if 256 colors will do.
// image/png spends its time on trying five filters for each row, which only
// help smooth pictures, and on searching for matches that noise lacks.
func writePNG(w io.Writer, picture *image.RGBA, texts ...string) error {
	size := picture.Rect.Size()
	indices := make([]byte, size.X*size.Y)
	colors := indexExactly(indices, picture)
	const trueColor, paletted = 2, 3
	depth, kind := 8, byte(trueColor)
	if colors != nil {
		depth, kind = depthFor(len(colors)/3), paletted
	}
	out := bufio.NewWriter(w) // errors stay in it until it is flushed
	_, _ = out.WriteString("\x89PNG\r\n\x1a\n")
	header := binary.BigEndian.AppendUint64(nil, uint64(size.X)<<32|uint64(size.Y))
	_, _ = chunks{out, "IHDR"}.Write(append(header, byte(depth), kind, 0, 0, 0))
	for _, text := range texts {
		_, _ = chunks{out, "tEXt"}.Write([]byte(text))
	}
	if colors != nil {
		_, _ = chunks{out, "PLTE"}.Write(colors)
	}
	err := writeRows(chunks{out, "IDAT"}, size.Y, func(row []byte, y int) []byte {
		if colors == nil {
			return appendRGB(row, pixelRow(picture, y))
		}
		return appendPacked(row, indices[y*size.X:][:size.X], depth)
	})
	if err != nil {
		return err
	}
	_, _ = chunks{out, "IEND"}.Write(nil)
	return out.Flush()
}

// depthFor returns the least bits a pixel, of those that PNG has, for so many colors.
func depthFor(colors int) int {
	depth := 1
	for 1<<depth < colors {
		depth *= 2
	}
	return depth
}

func writeRows(w io.Writer, height int, appendRow func(row []byte, y int) []byte) error {
	const noFilter, sameAsAbove = 0, 2
	data := bufio.NewWriterSize(w, 64<<10)
	z, err := zlib.NewWriterLevel(data, zlib.BestSpeed)
	if err != nil {
		return err
	}
	var row, above, repeat []byte
	for y := range height {
		row = appendRow(append(row[:0], noFilter), y)
		line := row
		if bytes.Equal(row, above) { // as in a magnified picture, whose rows may be too long for deflate to match
			repeat = append(append(repeat[:0], sameAsAbove), make([]byte, len(row)-1)...)
			line = repeat
		}
		if _, err := z.Write(line); err != nil {
			return err
		}
		row, above = above, row
	}
	if err := z.Close(); err != nil {
		return err
	}
	return data.Flush()
}

func appendRGB(row, pixels []byte) []byte {
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		row = append(row, pixels[0], pixels[1], pixels[2])
	}
	return row
}

// appendPacked appends indices of so many bits each, the first in a byte's highest.
func appendPacked(row, indices []byte, depth int) []byte {
	start := len(row)
	row = append(row, indices...)
	for ; depth < 8; depth *= 2 {
		wide := append(row, 0)[start:] // so that the last has a partner
		row = append(row[:start], joinPairs(wide, depth)...)
	}
	return row
}

// joinPairs packs each two values of that depth into one, in place.
func joinPairs(values []byte, depth int) []byte {
	joined := values[:len(values)/2]
	for i := range joined {
		joined[i] = values[2*i]<<(depth&7) | values[2*i+1]
	}
	return joined
}

// chunks makes a PNG chunk of each write.
type chunks struct {
	w    io.Writer
	name string
}

func (c chunks) Write(data []byte) (int, error) {
	chunk := slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(data))), []byte(c.name), data)
	if _, err := c.w.Write(binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))); err != nil {
		return 0, err
	}
	return len(data), nil
}
