// Package text turns the bytes of a file into text. A file is UTF-8, unless a byte-order mark says
// that it is UTF-16, as Windows' tools like to write. Nothing is guessed: bytes that are not UTF-8 are
// handed on as they are, so a stray one in a comment does no harm, and a parser refuses it elsewhere.
package text

import (
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader reads a text, without its byte-order mark.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// ReadAll returns a whole text, or stops at a limit.
func ReadAll(r io.Reader, limitMiB int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(NewReader(r), int64(limitMiB)<<20+1))
	if len(data) > limitMiB<<20 {
		return nil, fmt.Errorf("it is over %d MiB, too long for a file of its kind", limitMiB)
	}
	return data, err
}

// ReadFile is ReadAll for a file.
func ReadFile(path string, limitMiB int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // it was only read
	return ReadAll(file, limitMiB)
}
