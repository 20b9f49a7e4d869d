// Package text turns the bytes of a file into UTF-8.
package text

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// The code pages in which Windows saves plain text.
var (
	Western  = charmap.Windows1252
	Cyrillic = charmap.Windows1251
)

var notUTF8 = runes.Predicate(func(c rune) bool { return c == utf8.RuneError })

// NewReader reads UTF-8, UTF-16 with a byte-order mark, and that code page, up to a DOS end-of-file byte.
func NewReader(r io.Reader, page *charmap.Charmap) io.Reader {
	return newReader(r, decoder(page))
}

// NewRawReader is NewReader without the code page, which takes a look at every
// byte. It is for huge texts, of which only a few lines need Decode.
func NewRawReader(r io.Reader) io.Reader { return newReader(r, transform.Nop) }

// Decode turns a line from NewRawReader into UTF-8.
func Decode(line []byte, page *charmap.Charmap) string { return decoder(page).String(string(line)) }

func decoder(page *charmap.Charmap) runes.Transformer {
	return runes.If(notUTF8, page.NewDecoder(), nil)
}

func newReader(r io.Reader, withoutMark transform.Transformer) io.Reader {
	return &untilCtrlZ{r: transform.NewReader(r, unicode.BOMOverride(withoutMark))}
}

type untilCtrlZ struct {
	r     io.Reader
	ended bool
}

func (u *untilCtrlZ) Read(p []byte) (int, error) {
	if u.ended {
		return 0, io.EOF
	}
	n, err := u.r.Read(p)
	if end := bytes.IndexByte(p[:n], 0x1a); end >= 0 {
		u.ended = true
		return end, io.EOF
	}
	return n, err
}

// ReadAll returns a whole text, or stops at a limit.
func ReadAll(r io.Reader, page *charmap.Charmap, limitMiB int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(NewReader(r, page), int64(limitMiB)<<20+1))
	if len(data) > limitMiB<<20 {
		return nil, fmt.Errorf("it is over %d MiB, too long for a file of its kind", limitMiB)
	}
	return data, err
}

// ReadFile is ReadAll for a file.
func ReadFile(path string, page *charmap.Charmap, limitMiB int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // it was only read
	return ReadAll(file, page, limitMiB)
}
