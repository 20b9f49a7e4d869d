package pattern

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"regexp"
	"strings"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/sys/text"
	"github.com/lifeplus/lifeplus/life"
)

// recordVersion rises when an older program would open a newer page wrongly.
const recordVersion = 1

// MaxRecordCells is the most cells in the world of a web page.
const MaxRecordCells = 1 << 24

// Record is a whole world as a web page holds it, in JSON. Package page writes the page around it, and the page's
// script writes one too when it saves its world. The fields are those of an .npz.
type Record struct {
	Version    int      `json:"lifeplus"`
	Name       string   `json:"name,omitempty"`
	Author     string   `json:"author,omitempty"`
	Comments   []string `json:"comments,omitempty"`
	Palette    string   `json:"palette,omitempty"`
	Width      int      `json:"width"`
	Height     int      `json:"height"`
	Edge       string   `json:"edge"`
	Grows      string   `json:"grows"`
	Family     string   `json:"family"`
	Knobs      []string `json:"knobs,omitempty"`
	PaintRules []string `json:"paintRules,omitempty"`
	Paint      []uint16 `json:"paint,omitempty"`
	Seed       uint64   `json:"seed,string"` // JavaScript's numbers end at 53 bits
	Generation uint64   `json:"generation,string"`
	Layers     string   `json:"layers"`

	// One of these two gives the cells.
	Soup  *Soup             `json:"soup,omitempty"`
	Cells map[string][]byte `json:"cells,omitempty"` // each layer's bytes, in gzip
}

// RecordOf returns the record of a world of at most MaxRecordCells. If its cells take more bytes than there is
// room for, it gives the soup that they grew from instead, where it can. Cells need no steps before they show.
func RecordOf(ctx context.Context, world World, about About, room int) (r Record, err error) {
	shape, state := world.Shape(), world.State()
	r = Record{
		Version: recordVersion, Name: about.Name, Author: about.Author, Comments: about.Comments,
		Palette: about.Look.String(),
		Width:   shape.Width, Height: shape.Height, Edge: shape.Edge.String(), Grows: state.Grows.String(),
		Family: state.Plan.Rule().String(), Seed: state.Seed, Generation: state.Generation, Layers: layerNames(shape),
	}
	r.Knobs, r.PaintRules, r.Paint = planTexts(state.Plan)
	if r.Soup, err = soupOf(world, about.Soup, false); r.Soup != nil || err != nil {
		return r, err
	}
	cells, size := map[string][]byte{}, 0
	for _, l := range layersOf(shape) {
		if cells[l.name], err = packLayer(ctx, world, l); err != nil {
			return r, err
		}
		size += len(cells[l.name])
	}
	if size > room {
		r.Soup, err = soupOf(world, about.Soup, true)
	}
	if r.Soup == nil {
		r.Cells = cells
	}
	return r, err
}

func packLayer(ctx context.Context, world World, l layer) ([]byte, error) {
	var packed bytes.Buffer
	z := gzip.NewWriter(&packed)
	err := eachBand(job{ctx: ctx}, world, l.needs, world.Shape().Bounds(), func(band life.Patch, _ image.Point) error {
		_, err := z.Write(l.bytes(band))
		return err
	})
	err = cmp.Or(err, z.Close())
	return packed.Bytes(), err
}

// recordTag also matches a page that a browser has saved anew.
var recordTag = regexp.MustCompile(`<script\s[^>]*\bdata-world\b[^>]*>`)

func readPage(j job, src source, p *Pattern) error {
	const mostBytes = 128 << 20 // more than the largest world takes
	var html []byte
	err := src.stream(j, func(r io.Reader) (err error) {
		html, err = io.ReadAll(io.LimitReader(text.NewReader(r), mostBytes))
		return err
	})
	if err != nil {
		return err
	}
	tag := recordTag.FindIndex(html)
	if tag == nil {
		return errors.New("this is no pattern, but a web page that Life+ did not write: copy any pattern out of it")
	}
	var r Record
	err = json.NewDecoder(bytes.NewReader(html[tag[1]:])).Decode(&r)
	switch {
	case r.Version > recordVersion:
		return errNewer(uint64(r.Version), recordVersion)
	case errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF):
		return errCutShort
	case err == nil:
		err = r.open(p)
	}
	if err != nil {
		return damaged(err)
	}
	return nil
}

func (r *Record) open(p *Pattern) error {
	shape := life.Shape{Width: r.Width, Height: r.Height}
	shape.TwoColors, shape.Ages = strings.Contains(r.Layers, "colors"), strings.Contains(r.Layers, "ages")
	state, err := r.state()
	if err != nil {
		return err
	}
	if shape.Edge, err = life.ParseEdge(r.Edge); err != nil {
		return err
	}
	shape = shape.Under(state.Plan.Rule())
	switch err := cmp.Or(shape.Validate(), state.CanStep(0)); {
	case err != nil:
		return err
	case shape.Cells() > MaxRecordCells:
		return fmt.Errorf("its world of %dx%d is too large for a page", r.Width, r.Height)
	case r.Layers != layerNames(shape):
		return fmt.Errorf("it has unknown layers, %.60q", r.Layers)
	}
	p.Format, p.Box, p.Size, p.Whole = "web page", shape.Bounds().Max, shape.Bounds().Max, true
	p.TwoColors, p.Ages, p.Fading, p.Edge = shape.TwoColors, shape.Ages, shape.Fading, &shape.Edge
	p.Plan, p.Rule, p.Grows = state.Plan, state.Rule().String(), state.Grows
	p.Seed, p.Generation = &state.Seed, state.Generation
	p.Name, p.Author = printable(r.Name), printable(r.Author)
	for _, line := range r.Comments {
		p.Comments = append(p.Comments, printable(line))
	}
	if r.Palette != "" {
		if p.Look, err = picture.ParseLook(r.Palette); err != nil {
			return err
		}
	}
	if p.Soup = r.Soup; r.Soup != nil {
		p.draw = func(j job, put Put) error { return r.Soup.draw(j, shape, state, put) }
		return r.Soup.check(shape, state.Generation)
	}
	p.draw = func(j job, put Put) error { return r.draw(j, shape, put) }
	return nil
}

func (r *Record) state() (s engine.State, err error) {
	s.Seed, s.Generation = r.Seed, r.Generation
	if s.Grows, err = engine.ParseGrowth(r.Grows); err != nil {
		return s, err
	}
	if s.Plan, err = parsePlan(r.Family, strings.Join(r.Knobs, "\n"), image.Pt(r.Width, r.Height)); err != nil {
		return s, err
	}
	paints, err := parsePaints(strings.Join(r.PaintRules, "\n"))
	if err == nil && paints != nil {
		s.Plan, err = s.Plan.WithPaint(paints, r.Paint)
	}
	return s, err
}

func (r *Record) draw(j job, shape life.Shape, put Put) error {
	var readers []io.Reader
	for _, l := range layersOf(shape) {
		z, err := gzip.NewReader(bytes.NewReader(r.Cells[l.name]))
		if err != nil {
			return damaged(fmt.Errorf("its layer %q is missing or unreadable", l.name))
		}
		readers = append(readers, z)
	}
	return drawLayers(j, shape, readers, put)
}
