package save

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"io"
	"iter"
	"slices"
)

// strips is a picture in parts, from the top, so that a large one need not be held whole.
type strips = iter.Seq2[*image.RGBA, error]

// writePNG writes an opaque picture, with a palette if 256 colors will do.
// image/png spends its time on trying five filters for each row, which only
// help smooth pictures, and on searching for matches that noise lacks.
func writePNG(w io.Writer, size image.Point, picture strips, texts ...string) error {
	indices, colors, err := indexPicture(size.X, picture)
	if err != nil {
		return err
	}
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
	rows := newRowWriter(chunks{out, "IDAT"})
	if colors == nil {
		err = rows.writeRGB(picture)
	} else {
		err = rows.writeIndices(indices, depth)
	}
	if err := cmp.Or(err, rows.z.Close(), rows.data.Flush()); err != nil {
		return err
	}
	_, _ = chunks{out, "IEND"}.Write(nil)
	return out.Flush()
}

// indexPicture returns the rows of each pixel's number in a palette, or nothing if there are over 256
// colors. A row that equals the one above shares its memory.
func indexPicture(width int, picture strips) (rows [][]byte, colors []byte, err error) {
	table := newColorTable()
	var above []byte
	for strip, err := range picture {
		if err != nil {
			return nil, nil, err
		}
		indices := make([]byte, width*strip.Rect.Dy())
		if !table.index(indices, strip) {
			return nil, nil, nil
		}
		for row := range slices.Chunk(indices, width) {
			if !bytes.Equal(row, above) {
				above = slices.Clone(row)
			}
			rows = append(rows, above)
		}
	}
	return rows, table.colors, nil
}

// depthFor returns the least bits a pixel, of those that PNG has, for so many colors.
func depthFor(colors int) int {
	depth := 1
	for 1<<depth < colors {
		depth *= 2
	}
	return depth
}

// rowWriter compresses a picture's rows.
type rowWriter struct {
	data               *bufio.Writer
	z                  *zlib.Writer
	row, above, repeat []byte
}

// The filters with which a row may begin.
const noFilter, sameAsAbove = 0, 2

func newRowWriter(w io.Writer) *rowWriter {
	data := bufio.NewWriterSize(w, 64<<10)
	z, _ := zlib.NewWriterLevel(data, zlib.BestSpeed) // the level is valid
	return &rowWriter{data: data, z: z}
}

func (w *rowWriter) writeRGB(picture strips) error {
	for strip, err := range picture {
		for y := 0; err == nil && y < strip.Rect.Dy(); y++ {
			err = w.write(appendRGB(append(w.row[:0], noFilter), pixelRow(strip, y)))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *rowWriter) writeIndices(rows [][]byte, depth int) error {
	for _, row := range rows {
		if err := w.write(appendPacked(append(w.row[:0], noFilter), row, depth)); err != nil {
			return err
		}
	}
	return nil
}

func (w *rowWriter) write(row []byte) error {
	line := row
	if bytes.Equal(row, w.above) { // as in a magnified picture, whose rows may be too long for deflate to match
		w.repeat = append(append(w.repeat[:0], sameAsAbove), make([]byte, len(row)-1)...)
		line = w.repeat
	}
	w.row, w.above = w.above, row
	_, err := w.z.Write(line)
	return err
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
