// Package record reads and writes games in Shcheglov's notation:
//
//	R-pentomino >> 1 // +xc3 >> 1´ >> 2 // -of4 >> 2´ >> 3
package record

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/sys/text"
)

// largestMiB is far more than any game takes.
const largestMiB = 1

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

// ReadText returns a record's text.
func ReadText(r io.Reader) (string, error) {
	data, err := text.ReadAll(r, largestMiB)
	return string(data), err
}

var typography = strings.NewReplacer(
	// Cyrillic look-alikes.
	"а", "a", "в", "b", "с", "c", "е", "e", "о", "o", "х", "x", "×", "x",
	// Minus signs, hyphens, dashes, and the stroke that stands for a minus.
	"\u2212", "-", "\u2010", "-", "\u2011", "-", "\u2012", "-", "\u2013", "-", "\u2014", "-", "\u0336", "-",
	// Primes.
	"´", "'", "’", "'", "‘", "'", "′", "'", "`", "'", "\u0301", "'",
	"»", ">>", "\u00a0", " ", "\u202f", " ", "\u2009", " ", "\u200b", "", "\ufeff", "", "\u00ad", "",
)

// plain brings text as people type it to lower-case ASCII, as far as it goes.
func plain(text string) string { return typography.Replace(strings.ToLower(text)) }
