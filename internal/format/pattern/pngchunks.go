package pattern

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"io"
	"slices"
)

// pngFile is a PNG reduced to the chunks that make its pixels. image/png refuses a whole picture for a
// fault in any other chunk, which browsers and libpng pass over.
type pngFile struct {
	head    []byte // the signature, and the chunks before the pixels
	header  []byte // the contents of IHDR
	pixels  []byte // the contents of all IDAT chunks: one zlib stream
	caption Caption
}

const (
	pngSignatureSize = 8
	pngFrameSize     = 12 // of a chunk's length, kind and checksum
)

// splitPNG stops at the first chunk that is cut short. The decoder then finds out if pixels are missing.
func splitPNG(data []byte) (*pngFile, error) {
	rest := data[min(pngSignatureSize, len(data)):]
	f := &pngFile{head: slices.Clone(data[:len(data)-len(rest)])}
	for texts := 0; len(rest) >= pngFrameSize; {
		end := pngFrameSize + int(binary.BigEndian.Uint32(rest))
		if end > len(rest) {
			break
		}
		kind, contents := string(rest[4:8]), rest[8:end-4]
		sound := crc32.ChecksumIEEE(rest[4:end-4]) == binary.BigEndian.Uint32(rest[end-4:])
		switch kind {
		case "IHDR":
			f.header = contents
			fallthrough
		case "PLTE", "tRNS":
			f.head = append(f.head, rest[:end]...)
		case "IDAT":
			if !sound {
				return nil, errors.New("its pixels have a wrong checksum")
			}
			f.pixels = append(f.pixels, contents...)
		case "tEXt", "zTXt", "iTXt":
			texts++
			if sound && texts <= maxCaptionTexts && len(contents) <= maxCaptionText {
				f.caption.take(kind, string(contents))
			}
		case "IEND":
			return f, nil
		}
		rest = rest[end:]
	}
	return f, nil
}

// reader returns the file that the decoder sees.
func (f *pngFile) reader() io.Reader {
	return io.MultiReader(bytes.NewReader(f.head), pngChunk("IDAT", f.pixels), pngChunk("IEND", nil))
}

func pngChunk(kind string, contents []byte) io.Reader {
	head := append(binary.BigEndian.AppendUint32(nil, uint32(len(contents))), kind...)
	sum := crc32.Update(crc32.ChecksumIEEE(head[4:]), crc32.IEEETable, contents)
	tail := binary.BigEndian.AppendUint32(nil, sum)
	return io.MultiReader(bytes.NewReader(head), bytes.NewReader(contents), bytes.NewReader(tail))
}

func (f *pngFile) decode(j job) (image.Image, error) {
	watched := &meter{r: f.reader(), job: j, size: int64(len(f.pixels))}
	picture, err := png.Decode(watched)
	if !errors.Is(err, png.FormatError("too much pixel data")) {
		return picture, err
	}
	if err := f.dropSurplus(); err != nil {
		return nil, fmt.Errorf("its pixels cannot be unpacked: %w", err)
	}
	return png.Decode(f.reader())
}

// dropSurplus packs the pixels again, without what follows the last row.
func (f *pngFile) dropSurplus() error {
	rows, err := zlib.NewReader(bytes.NewReader(f.pixels))
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	z, _ := zlib.NewWriterLevel(&packed, zlib.BestSpeed) // the level is valid
	_, err = io.CopyN(z, rows, f.unpackedSize())
	err = errors.Join(err, z.Close())
	f.pixels = packed.Bytes()
	return err
}

// unpackedSize returns the bytes of all rows, each of which begins with one for its filter. An
// interlaced picture is stored as seven smaller ones, each of every so many columns and rows.
func (f *pngFile) unpackedSize() (size int64) {
	width, height := int64(binary.BigEndian.Uint32(f.header)), int64(binary.BigEndian.Uint32(f.header[4:]))
	depth, colorType, interlaced := f.header[8], f.header[9], f.header[12] != 0
	channels := [...]int64{0: 1, 2: 3, 3: 1, 4: 2, 6: 4}[colorType]
	type pass struct{ x, y, dx, dy int64 }
	passes := []pass{{0, 0, 1, 1}}
	if interlaced {
		passes = []pass{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}}
	}
	for _, p := range passes {
		columns, rows := (width-p.x+p.dx-1)/p.dx, (height-p.y+p.dy-1)/p.dy
		if columns > 0 {
			size += rows * (1 + (columns*channels*int64(depth)+7)/8)
		}
	}
	return size
}
