// Package record reads and writes games in Shcheglov's notation:
//
//	R-pentomino >> 1 // +xc3 >> 1´ >> 2 // -of4 >> 2´ >> 3
package record

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/lifeplus/lifeplus/internal/game"
)

// largest is far more than any game takes, in bytes.
const largest = 1 << 20

// ReadFile is Read for a file.
func ReadFile(path string, given Settings) (*game.Match, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // it was only read
	var m *game.Match
	text, err := ReadText(file)
	if err == nil {
		m, err = Read(text, given)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return m, nil
}

// ReadText decodes UTF-8, UTF-16 with a byte-order mark, or else Windows-1251.
func ReadText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, largest+1))
	if err != nil {
		return "", err
	}
	if len(data) > largest {
		return "", fmt.Errorf("it is over %d MiB, too long for a game record", largest>>20)
	}
	var fallback transform.Transformer = transform.Nop
	if !utf8.Valid(data) {
		fallback = charmap.Windows1251.NewDecoder()
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(fallback), data)
	return string(data), err
}

var typography = strings.NewReplacer(
	// Cyrillic look-alikes.
	"а", "a", "в", "b", "с", "c", "е", "e", "о", "o", "х", "x", "×", "x",
	// Minus signs, hyphens, dashes, and the stroke that stands for a minus.
	"\u2212", "-", "\u2010", "-", "\u2011", "-", "\u2012", "-", "\u2013", "-", "\u2014", "-", "\u0336", "-",
	// Primes. The last is what Latin-1's acute accent is in Windows-1251.
	"´", "'", "’", "'", "‘", "'", "′", "'", "`", "'", "\u0301", "'", "ґ", "'",
	"»", ">>", "\u00a0", " ", "\u202f", " ", "\u2009", " ", "\u200b", "", "\ufeff", "", "\u00ad", "",
)

// plain brings text as people type it to lower-case ASCII, as far as it goes.
func plain(text string) string { return typography.Replace(strings.ToLower(text)) }
