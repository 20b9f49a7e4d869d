// Package fonts finds system fonts for the letters that the window's own lacks.
// It looks only once such a letter is shown, and in the background. Its functions
// belong to the main thread.
package fonts

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/flopp/go-findfont"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
)

// Font is a font file, of which the first face is meant.
type Font []byte

var (
	seen    = map[rune]bool{}
	wanted  []rune
	finding chan []Font // nil unless a search is on
	inUse   = []*sfnt.Font{own()}
)

func own() *sfnt.Font {
	f, _ := sfnt.Parse(goregular.TTF) // a constant
	return f
}

// Need notes the letters of a text that is being shown.
func Need(text string) {
	for _, r := range text {
		if r >= utf8.RuneSelf && !seen[r] {
			seen[r] = true
			if unicode.IsGraphic(r) {
				wanted = append(wanted, r)
			}
		}
	}
}

// Found returns the fonts to add since the last call, and starts the search for
// the letters needed meanwhile. wake is called when that ends.
func Found(wake func()) (found []Font) {
	if len(finding) > 0 {
		found, finding = <-finding, nil
	}
	if finding == nil && len(wanted) > 0 {
		letters, done := wanted, make(chan []Font, 1)
		wanted, finding = nil, done
		go func() {
			done <- find(letters, findfont.List)
			wake()
		}()
	}
	return found
}

func find(letters []rune, files func() []string) (found []Font) {
	for _, f := range inUse {
		letters = lacking(f, letters)
	}
	if len(letters) == 0 {
		return nil
	}
	paths := files()
	slices.SortStableFunc(paths, func(a, b string) int { return plainness(b) - plainness(a) })
	for _, path := range paths {
		if font, face := open(path, letters); face != nil {
			found, inUse = append(found, font), append(inUse, face)
			letters = lacking(face, letters)
		}
		if len(letters) == 0 {
			break
		}
	}
	return found
}

var styled = regexp.MustCompile(`bold|italic|oblique|light|thin|black|medium|condensed|mono|unifont`)

// plainness ranks a font, by its name, by how well it sits beside the window's own.
func plainness(path string) int {
	name := strings.ToLower(filepath.Base(path))
	rank := -2 * len(styled.FindAllString(name, -1))
	if strings.Contains(name, "sans") {
		rank++
	}
	return rank
}

// open returns a file's first face if that has any of the letters. The others in
// a collection are its other weights and regional forms.
func open(path string, letters []rune) (Font, *sfnt.Font) {
	file, err := os.Open(path)
	if err != nil {
		return nil, nil
	}
	defer func() { _ = file.Close() }()
	if face := firstFace(file); face == nil || len(lacking(face, letters)) == len(letters) {
		return nil, nil
	}
	data, err := io.ReadAll(file)
	if err != nil {
		return nil, nil
	}
	return data, firstFace(bytes.NewReader(data))
}

func firstFace(file io.ReaderAt) *sfnt.Font {
	collection, err := sfnt.ParseCollectionReaderAt(file)
	if err != nil {
		return nil
	}
	face, _ := collection.Font(0) // nil if damaged
	return face
}

// lacking returns the letters for which a face has no outline. ImGui cannot draw
// the bitmaps of color fonts.
func lacking(face *sfnt.Font, letters []rune) []rune {
	var buffer sfnt.Buffer
	return slices.DeleteFunc(slices.Clone(letters), func(r rune) bool {
		glyph, err := face.GlyphIndex(&buffer, r)
		if err != nil || glyph == 0 {
			return false
		}
		outline, err := face.LoadGlyph(&buffer, glyph, 1<<10, nil)
		return err == nil && (len(outline) > 0 || unicode.IsSpace(r))
	})
}
