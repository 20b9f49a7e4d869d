package explorer

import (
	"context"
	"fmt"
	"image"
	"slices"

	"github.com/lifeplus/lifeplus/internal/format/library"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/edit"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// Paster carries cells to where a click puts them down.
type Paster struct {
	Ghost *Ghost // or nil

	world   *World
	rule    *Rule
	pointer *Pointer
}

// Ghost is cells that follow the pointer.
type Ghost struct {
	edit.Clip             // its Cells are nil until a move has fetched them
	Grip      image.Point // the cell that is under the pointer
	Stays     bool        // it is a stamp, for any number of clicks
}

func newGhost(clip edit.Clip, stays bool) *Ghost { return &Ghost{clip, clip.Size().Div(2), stays} }

// liveBackground reports whether, as in AntiLife, empty space fills up and full
// space stays full, so that patterns are made of holes.
func liveBackground(rule life.Rule) bool {
	return rule.Chance(false, 0) == life.Certain() && rule.Chance(true, rule.Neighborhood().MaxCount()) == life.Certain()
}

func pasteMode(rule life.Rule) edit.Mode {
	if liveBackground(rule) {
		return edit.Replace
	}
	return edit.Over
}

// Paste makes a ghost of a pattern's text.
func (p *Paster) Paste(text string) { p.lift(clipboardReader(text), false) }

// Stamp makes a ghost of a library's pattern.
func (p *Paster) Stamp(entry library.Entry) { p.lift(entryReader(entry), true) }

func (p *Paster) lift(read reader, stamp bool) {
	var rule string
	ask(p.world, "Reading the pattern", func(ctx context.Context, w *session.World) (life.Patch, error) {
		found, err := read(ctx, w.Progress)
		if err != nil {
			return life.Patch{}, err
		}
		if shape := w.Engine().Shape(); found.Box.X > shape.Width || found.Box.Y > shape.Height {
			return life.Patch{}, fmt.Errorf("%s is %s, larger than this world: open it instead, or resize the world",
				found.File, FormatSize(found.Box))
		}
		rule, _ = ruletext.Split(found.Rule)
		return found.Under(w.Engine().State().Rule()).Patch(ctx)
	}, func(cells life.Patch) {
		p.pointer.Release()
		if cells.Cells.Bounds().Empty() {
			p.world.notices.Say("The pattern has no cells.")
			return
		}
		p.Ghost = newGhost(edit.Clip{Patch: cells}, stamp)
		p.offerRule(rule, stamp)
	})
}

// offerRule is silent for a stamp of Life's, which people try under all rules.
func (p *Paster) offerRule(text string, stamp bool) {
	rule, err := ruletext.ParsePlain(text)
	if err != nil {
		return
	}
	if rule.String() == p.rule.Chances().String() || stamp && rule == life.Conway() {
		return
	}
	p.rule.offer(fmt.Sprintf("This pattern is for the rule %s.", rule), rule)
}

// startMove carries the selected cells.
func (p *Paster) startMove(s *Selection) *drag {
	from := s.Area
	ghost := &Ghost{Grip: p.pointer.Cell().Sub(from.Min)}
	p.Ghost = ghost
	s.fetch(func(cells life.Patch) { ghost.Patch = cells })
	return &drag{move: nothing, release: func() {
		if p.Ghost == ghost && p.Corner() != from.Min {
			s.relocate("Move", from, from.Sub(from.Min).Add(p.Corner()), func(c edit.Clip) edit.Clip { return c })
		}
		p.Ghost = nil
	}}
}

// Corner returns where the ghost's corner is.
func (p *Paster) Corner() image.Point { return p.pointer.Cell().Sub(p.Ghost.Grip) }

func (p *Paster) place(ink edit.Ink) {
	clip, at, action := p.Ghost.Clip, p.Corner(), "Stamp"
	clip.Ink, clip.Mode = ink, pasteMode(p.rule.Chances())
	if ink.State() != 1 { // a pattern keeps its own states
		clip.Ink = edit.X
	}
	if states := p.rule.Chances().States(); len(clip.States) > 0 && int(slices.Max(clip.States)) >= states {
		p.world.notices.Warn(fmt.Errorf("the pattern has cells in state %d, and this world has only %d states: "+
			"give it the pattern's rule or more states first", slices.Max(clip.States), states))
		return
	}
	if !p.Ghost.Stays {
		p.Ghost, action = nil, "Paste"
	} else if liveBackground(p.rule.Chances()) {
		clip.Mode = edit.Holes
	}
	p.world.act(action, func(w *session.World) error { return clip.Paste(w.Edit(), at) })
}
