package pattern

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"io"
	"strings"
)

// Larger texts are passed over, and so are all after so many.
const (
	maxCaptionText  = 64 << 10
	maxCaptionTexts = 64
)

const (
	pngSignatureSize = 8
	pngChecksumSize  = 4
)

// textSieve hands on a PNG without its text chunks, and makes a caption of those.
// The decoder would refuse the whole picture for one that is damaged.
type textSieve struct {
	caption Caption
	file    io.Reader
	passing io.Reader // the rest of the present chunk
	texts   int
}

func newTextSieve(file io.Reader) *textSieve {
	return &textSieve{file: file, passing: io.LimitReader(file, pngSignatureSize)}
}

func (s *textSieve) Read(p []byte) (int, error) {
	for {
		n, err := s.passing.Read(p)
		if err != io.EOF { //nolint:errorlint // Read returns it bare
			return n, err
		}
		if n > 0 {
			return n, nil
		}
		if err := s.nextChunk(); err != nil {
			return 0, err
		}
	}
}

func (s *textSieve) nextChunk() error {
	head := make([]byte, 8)
	if _, err := io.ReadFull(s.file, head); err != nil {
		return err
	}
	size, kind := int64(binary.BigEndian.Uint32(head)), string(head[4:])
	rest := io.LimitReader(s.file, size+pngChecksumSize)
	if kind != "tEXt" && kind != "zTXt" && kind != "iTXt" {
		s.passing = io.MultiReader(bytes.NewReader(head), rest)
		return nil
	}
	if s.texts++; s.texts > maxCaptionTexts || size > maxCaptionText {
		_, err := io.Copy(io.Discard, rest)
		return err
	}
	data := make([]byte, size+pngChecksumSize)
	if _, err := io.ReadFull(rest, data); err != nil {
		return err
	}
	text, checksum := data[:size], binary.BigEndian.Uint32(data[size:])
	if crc32.ChecksumIEEE(append(head[4:], text...)) == checksum {
		s.caption.take(kind, string(text))
	}
	return nil
}

// take reads any of the three kinds of text, since editors turn one into another.
func (c *Caption) take(kind, data string) {
	keyword, value, _ := strings.Cut(data, "\x00")
	key, ours := strings.CutPrefix(keyword, captionPrefix)
	if !ours {
		return
	}
	packed := false
	switch kind {
	case "zTXt": // a method comes first
		packed, value = true, value[min(1, len(value)):]
	case "iTXt": // a flag, a method, a language and a translated keyword come first
		fields := strings.SplitN(value[min(2, len(value)):], "\x00", 3)
		packed, value = strings.HasPrefix(value, "\x01"), fields[len(fields)-1]
	}
	if packed {
		z, err := zlib.NewReader(strings.NewReader(value))
		if err != nil {
			return
		}
		unpacked, err := io.ReadAll(io.LimitReader(z, maxCaptionText+1))
		if err != nil || len(unpacked) > maxCaptionText {
			return
		}
		value = string(unpacked)
	}
	c.set(key, value)
}
