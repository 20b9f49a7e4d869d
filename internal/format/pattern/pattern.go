// Package pattern reads and writes the files that hold cells: RLE, plaintext,
// Life 1.05 and 1.06, macrocell, MCell, dblife, apgcodes, NumPy arrays, pictures
// and saved worlds.
//
// Opening a file finds what it says and how large it is. Its cells are expanded
// later and a few rows at a time, so that a few bytes which claim a vast pattern
// cost nothing, and a huge world needs no second copy.
package pattern

import (
	"context"
	"fmt"
	"image"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// About is what a file says for people.
type About struct {
	Name, Author string
	Comments     []string

	// Only a web page keeps these.
	Look picture.Look
	Soup *Soup // that the world began as, if any
}

// Pattern is an opened file. It holds nothing that needs closing.
type Pattern struct {
	About
	File   string   // what messages call it
	Format string   // such as "RLE"
	Notes  []string // what the user should know about how it was read
	// Unrunnable is set if the file would run otherwise here than where it was made, although its rule
	// is one of ours. Such a file is refused unless the user names a rule.
	Unrunnable error

	Rule       string      // as the file spells it, Golly's suffix included; "" if it names none
	RuleLine   int         // where it does, or 0
	Plan       *knobs.Plan // of a saved world, or nil; Rule is then that of its middle
	Size       image.Point // of the world that was saved, or zero
	Edge       *life.Edge
	Grows      engine.Growth
	Seed       *uint64
	Generation uint64
	Origin     uint64 // see Bookmarked
	TwoColors  bool
	Ages       bool
	Fading     int         // the states beyond empty and alive that its cells may have
	Caption    Caption     // of a picture
	Shades     *image.Gray // of a picture that is not vast: each pixel's brightness

	Box   image.Point  // the size of the rectangle that holds the cells
	Pos   *image.Point // its corner, counted from the middle of the world; nil to center it
	Whole bool         // the box is a whole world, as in an array or a picture
	// Inverted says that the file lists holes in a full world. Measure then counts
	// those, and what Draw leaves out is alive.
	Inverted bool

	saved        source  // of a saved world
	invertAdvice string  // the one of Notes that Invert answers
	numbered     bool    // an array, whose numbers are states if the rule has any
	extent       *Extent // nil until measured
	draw         func(job, Put) error
}

// Extent says how many cells are alive or fading, and where in the box.
type Extent struct {
	Population, Fading uint64
	Live               image.Rectangle // around both
}

// Under returns the pattern as it reads under a rule. That matters only to an array,
// in which a 2 is a live cell, unless the rule has such a state.
func (p *Pattern) Under(r life.Rule) *Pattern {
	if !p.numbered {
		return p
	}
	read := *p
	read.Fading = r.States() - 2
	return &read
}

// Put takes a band of cells whose corner lies at that place in the box. It must
// not keep the band.
type Put func(band life.Patch, at image.Point) error

// Progress is told the share of the work that is done, from 0 to 1. It may be nil.
type Progress func(done float64)

// Draw hands the cells to put, from the top. It may leave out empty bands.
func (p *Pattern) Draw(ctx context.Context, put Put, progress Progress) error {
	if p.Inverted {
		put = inverting(put)
	}
	var putErr error
	err := p.draw(job{ctx, progress, p.Fading}, func(band life.Patch, at image.Point) error {
		putErr = put(band, at)
		return putErr
	})
	if putErr != nil {
		return putErr
	}
	return blame(ctx, p.File, err)
}

// Measure returns the population and the bounding box without making a world.
func (p *Pattern) Measure(ctx context.Context, progress Progress) (Extent, error) {
	if p.extent != nil {
		return *p.extent, nil
	}
	var e Extent
	err := p.Draw(ctx, func(band life.Patch, at image.Point) error {
		e.addPatch(band, at)
		return nil
	}, progress)
	return e, err
}

// LiveIn reports whether Draw is known to stay inside that part of the box.
func (p *Pattern) LiveIn(area image.Rectangle) bool {
	return p.extent != nil && p.extent.Live.In(area)
}

// HasAtMost reports whether the pattern is known to have no more live cells than that.
func (p *Pattern) HasAtMost(cells uint64) bool {
	return p.extent != nil && p.extent.Population <= cells && p.extent.Fading <= cells
}

// maxPatchCells keeps a patch, which is expanded all at once, to 128 MiB a layer.
const maxPatchCells = 1 << 30

// Patch returns the cells of the box, and their colors or states if it has those. An
// empty pattern gives a patch of no size.
func (p *Pattern) Patch(ctx context.Context) (life.Patch, error) {
	if float64(p.Box.X)*float64(p.Box.Y) > maxPatchCells {
		return life.Patch{}, &Error{File: p.File, Err: fmt.Errorf("%dx%d is too large to paste or stamp: the limit is %d cells", p.Box.X, p.Box.Y, maxPatchCells)}
	}
	all := p.layers().NewPatch(p.Box.X, p.Box.Y)
	if p.Inverted {
		all = complement(all)
	}
	err := p.Draw(ctx, func(band life.Patch, at image.Point) error {
		planes.Paste(all, band, at)
		return nil
	}, nil)
	return all, err
}

func (p *Pattern) layers() life.Shape { return life.Shape{TwoColors: p.TwoColors, Fading: p.Fading} }

// job is a long piece of work that can be watched and canceled.
type job struct {
	ctx      context.Context
	progress Progress
	fading   int // Pattern.Fading, in Draw
}

// reached reports progress, and returns an error if the work should stop.
func (j job) reached(done, total int64) error {
	if j.progress != nil && total > 0 {
		j.progress(min(1, float64(done)/float64(total)))
	}
	return j.ctx.Err()
}

// part returns the job of doing the share from..to of this one.
func (j job) part(from, to float64) job {
	if j.progress == nil {
		return j
	}
	return job{ctx: j.ctx, progress: func(done float64) { j.progress(from + done*(to-from)) }}
}
