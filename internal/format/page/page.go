// Package page writes a world as one web page, which needs no server and no network, and has the same future in a
// browser as here.
//
// A page holds three things. The record (pattern.Record) is the world, which Life+ can open again. The program is
// all that Go works out for that world beforehand: its shaders, their known answers, and the thresholds for every
// stop of a knob. The script, in the folder web, is the same in every page, and only looks these up.
//
// Of the script's modules, file, bytes and link read and write the page's JSON and its address. gpu, field and cells
// hold the cells. rule, flashing and world follow the rule and the changes that lead to a generation, and player,
// camera and screen run and draw it. The rest are the controls, which main wires up.
package page

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

// Ending is how a page's name ends.
const Ending = ".html"

// maxSide is the height of the largest texture on most GPUs.
const maxSide = 1 << 14

// smallPage is the bytes that a page tries to stay within, so that any mail or chat takes it.
const smallPage = 295_000

// Holds returns an error if a world of this shape is too large for a page.
func Holds(shape life.Shape) error {
	if shape.Cells() <= pattern.MaxRecordCells && max(shape.Width, shape.Height) <= maxSide {
		return nil
	}
	return fmt.Errorf("a world of %dx%d is too large for a web page: the limit is %s cells (4096x4096), "+
		"and %d on a side", shape.Width, shape.Height, humanize.Comma(pattern.MaxRecordCells), maxSide)
}

// World is a world made ready for a page. web/file.js reads its JSON.
type World struct {
	pattern.Record
	Title    string       `json:"title"`
	Sentence string       `json:"sentence"`
	Program  []byte       `json:"program"` // JSON, in gzip
	Poster   template.URL `json:"-"`

	// For the worlds of a gallery.
	Key   string `json:"key,omitempty"`   // its name in an address
	Prime uint64 `json:"prime,omitempty"` // the generation at which it opens
	Speed int    `json:"speed,omitempty"` // the steps a second that it needs at least
}

// Write writes the page of a world.
func Write(ctx context.Context, w io.Writer, world pattern.World, about pattern.About) error {
	ready, err := Prepare(ctx, world, about)
	if err != nil {
		return err
	}
	return render(w, ready, nil)
}

// Prepare makes a world ready for a page.
func Prepare(ctx context.Context, world pattern.World, about pattern.About) (*World, error) {
	if err := Holds(world.Shape()); err != nil {
		return nil, err
	}
	p, err := programOf(ctx, world.Shape(), world.State(), about.Look)
	if err != nil {
		return nil, err
	}
	ready := &World{Program: pack(p)}
	ready.Title, ready.Sentence = describe(world, about)
	if ready.Poster, err = poster(ctx, world, about.Look.Palette(world.Shape())); err != nil {
		return nil, err
	}
	var rest bytes.Buffer
	if err := render(&rest, ready, nil); err != nil {
		return nil, err
	}
	ready.Record, err = pattern.RecordOf(ctx, world, about, (smallPage-rest.Len())*3/4) // base64 adds a third
	return ready, err
}

func pack(p *program) []byte {
	var packed bytes.Buffer
	z := gzip.NewWriter(&packed)
	encoder := json.NewEncoder(z)
	encoder.SetEscapeHTML(false)
	if err := cmp.Or(encoder.Encode(p), z.Close()); err != nil {
		panic(err) // plain values, into memory
	}
	return packed.Bytes()
}

// describe returns a world's name and a sentence about it: its own, or its rule's, or else what can be said of any.
func describe(world pattern.World, about pattern.About) (title, sentence string) {
	plan := world.State().Plan
	named := ruletext.Named{Name: "A world of Life+", About: "Cells are born and survive by the sliders’ chances."}
	all := ruletext.All()
	if i := slices.IndexFunc(all, func(n ruletext.Named) bool {
		recipe := n.Recipe()
		if plan.Uniform() && !recipe.Varies() {
			r, err := recipe.At(0)
			return err == nil && r == world.State().Rule()
		}
		return recipe.String() == plan.String()
	}); i >= 0 {
		named.Name, named.About = all[i].Name, cmp.Or(all[i].About, named.About)
	}
	return cmp.Or(about.Name, named.Name), cmp.Or(firstSentence(about.Comments), named.About)
}

// firstSentence returns the start of a file's comments, whose lines may be broken anywhere.
func firstSentence(comments []string) (sentence string) {
	const mostRunes = 240
	for _, line := range comments {
		if strings.Contains(line, "://") || strings.HasPrefix(line, "www.") || strings.Contains(line, "[[") {
			continue
		}
		if sentence = strings.TrimSpace(sentence + " " + line); strings.HasSuffix(sentence, ".") {
			break
		}
	}
	if runes := []rune(sentence); len(runes) > mostRunes {
		return string(runes[:mostRunes]) + "…"
	}
	return sentence
}
