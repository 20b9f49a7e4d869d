package pattern

import (
	"errors"
	"image"
	"slices"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/life"
)

const (
	invertedNote = "Golly stores this rule's patterns inverted, " +
		"so the file's cells are read as holes in a full world; --invert takes them as live cells"
	lightPictureNote = "the picture's light background came alive; --invert takes its %d dark pixels as the cells"
)

// Invert swaps live and empty cells: in the box if that is a whole world, and
// otherwise everywhere.
func (p *Pattern) Invert() error {
	if p.TwoColors {
		return &Error{File: p.File, Err: errors.New("it has two colors, so it cannot be inverted")}
	}
	if p.Fading > 0 {
		return &Error{File: p.File, Err: errors.New("it has more than two states, so it cannot be inverted")}
	}
	p.numbered = false
	p.Notes = slices.DeleteFunc(p.Notes, func(note string) bool { return note == p.invertAdvice })
	if !p.Whole {
		p.Inverted = !p.Inverted
		return nil
	}
	draw := p.draw
	p.draw = func(j job, put Put) error { return draw(j, inverting(put)) }
	return nil
}

func (p *Pattern) adviseInvert(note string) {
	p.Notes, p.invertAdvice = append(p.Notes, note), note
}

func inverting(put Put) Put {
	return func(band life.Patch, at image.Point) error { return put(complement(band), at) }
}

// complement returns a new patch, of one color, that is alive where p is empty.
func complement(p life.Patch) life.Patch { return life.Patch{Cells: planes.Complement(p.Cells)} }

// holes is a world of one color seen inverted.
type holes struct{ World }

func (h holes) Read(dst life.Patch, at image.Point) error {
	err := h.World.Read(dst, at)
	dst.Cells.Copy(image.Point{}, complement(dst).Cells, dst.Cells.Bounds())
	return err
}

// Background hands put the live cells that surround an inverted pattern in a
// world of that size. Draw then makes the holes.
func (p *Pattern) Background(size image.Point, put Put) error {
	if !p.Inverted {
		return nil
	}
	for at, empty := range (life.Shape{Width: size.X, Height: size.Y}).Bands() {
		if err := put(complement(empty), at); err != nil {
			return err
		}
	}
	return nil
}
