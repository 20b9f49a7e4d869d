// Package library is the built-in collection of Life patterns, and the list of
// Golly's where that is installed.
package library

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/lifeplus/lifeplus/internal/format/pattern"
)

// The categories of the built-in patterns.
const (
	StillLifes    = "Still lifes"
	Oscillators   = "Oscillators"
	Spaceships    = "Spaceships"
	Guns          = "Guns"
	Methuselahs   = "Methuselahs"
	Puffers       = "Puffers"
	Breeders      = "Breeders"
	GardensOfEden = "Gardens of Eden"
)

// Entry is a pattern in a collection.
type Entry struct {
	Name     string
	Alias    string // another name that Find takes, if any
	Category string // for Golly's, the folder
	Credit   string // who found it and when, where that is known
	About    string
	RLE      string // the cells of a built-in pattern
	Path     string // the file of one of Golly's
}

// All returns the built-in patterns, category by category.
func All() []Entry { return slices.Clone(catalog) }

// Find returns the built-in pattern of that name, whatever its letter case,
// spaces and punctuation. A part of a name will do if only one has it. An
// apgcode names itself.
func Find(name string) (Entry, error) {
	if code := strings.TrimSpace(name); pattern.IsApgcode(code) {
		return Entry{Name: code, RLE: code, About: "The object of this apgcode."}, nil
	}
	wanted := fold(name)
	var near []Entry
	for _, e := range catalog {
		if wanted != "" && (wanted == fold(e.Name) || wanted == fold(e.Alias)) {
			return e, nil
		}
		if strings.Contains(fold(e.Name), wanted) {
			near = append(near, e)
		}
	}
	switch len(near) {
	case 1:
		return near[0], nil
	case 0:
		near = catalog
	}
	var names []string
	for _, e := range near {
		names = append(names, e.Name)
	}
	return Entry{}, fmt.Errorf("no pattern is called %q: give an apgcode, or choose from %s",
		name, strings.Join(names, ", "))
}

// Search returns the entries whose text holds every word of the query, those
// with the query in their name first.
func Search(entries []Entry, query string) []Entry {
	var named, others []Entry
	for _, e := range entries {
		text := fold(e.Name + e.Alias + e.Category + e.Credit + e.About)
		missing := func(word string) bool { return !strings.Contains(text, fold(word)) }
		switch {
		case strings.Contains(fold(e.Name+e.Alias), fold(query)):
			named = append(named, e)
		case !slices.ContainsFunc(strings.Fields(query), missing):
			others = append(others, e)
		}
	}
	return append(named, others...)
}

// fold keeps only letters, in lower case, and digits.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}
