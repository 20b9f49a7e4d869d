package history

import (
	"cmp"
	"image"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/sys/clock"
	"github.com/lifeplus/lifeplus/life"
)

// changeBytes is a generous size for a change without its cells.
const changeBytes = 1536

type group struct {
	label   string // empty outside Begin and End
	started bool   // the last action is this group's
}

// Begin makes all changes until End, and the steps between them, one action
// with this label: a brush stroke, say, or the drag of a slider. Outside a
// group each change is an action of its own.
func (h *History) Begin(label string) { h.group = group{label: label} }

// End closes the group that Begin opened, if any.
func (h *History) End() { h.group = group{} }

// Write replaces the rectangle whose corner is at. It keeps a copy of src.
func (h *History) Write(src life.Patch, at image.Point) error {
	area, err := h.Shape().Place(src, at)
	if err != nil {
		return err
	}
	old := h.Shape().NewPatch(area.Dx(), area.Dy())
	if err := h.world.Read(old, at); err != nil {
		return err
	}
	src = planes.Clone(src)
	return h.perform("Edit", change{
		apply:  func(e engine.Engine) error { return e.Write(src, at) },
		revert: func(e engine.Engine) error { return e.Write(old, at) },
		bytes:  planes.Bytes(src) + planes.Bytes(old),
	})
}

// Fill replaces all cells by random ones. Density 0 clears.
func (h *History) Fill(density life.Prob) error {
	label := "Fill"
	if density == (life.Prob{}) {
		label = "Clear"
	}
	return h.perform(label, change{
		apply: func(e engine.Engine) error { return e.Fill(density) },
		past:  past{origin: Origin{Generation: h.State().Generation, Filled: true, Density: density}},
	})
}

// SetState changes the plan, the seed, the generation or the growth.
func (h *History) SetState(state engine.State) error {
	old := h.State()
	c := change{
		apply:  func(e engine.Engine) error { return e.SetState(state) },
		revert: func(e engine.Engine) error { return e.SetState(old) },
		bytes:  state.Plan.BytesBeyond(old.Plan),
	}
	gained := state.Plan.Rule().States() - old.Plan.Rule().States()
	if gained != 0 { // cells may be emptied, so the way back is through a checkpoint
		c.revert = nil
		h.retime()
	}
	switch {
	case state == old:
		return nil
	case state.Generation != old.Generation:
		return h.perform("New generation", c)
	case state.Seed != old.Seed:
		return h.perform("New seed", c)
	case state.Grows != old.Grows:
		return h.perform("Wall", c)
	}
	if origin := h.Origin(); origin.Generation == old.Generation && (gained >= 0 || origin.Filled) {
		c.origin = origin // the old rule has not acted on these cells
	}
	return h.perform("Rule change", c)
}

// Replace puts another world in place of the present one, for a load or a
// resize. source is its Origin.Source, and a nil about keeps the old one. The
// history owns next from then on, even if Replace fails, and closes the old engine.
func (h *History) Replace(label string, next *run.World, source []string, about *pattern.About) error {
	c := change{past: past{origin: loaded(next, source), about: about}}
	outline, fits, err := h.outline(next)
	if fits {
		c.world = &snapshot{}
		err = c.world.take(next, outline)
		c.bytes = c.world.bytes() + next.State().Plan.BytesBeyond(h.State().Plan)
	}
	if err != nil {
		next.Close()
		return err
	}
	generation := h.State().Generation
	h.world.Become(next)
	h.retime()
	h.record(label, c, generation)
	if h.TooBig() || !fits {
		return h.restart()
	}
	return h.trim()
}

// perform applies a change to the present world and records it.
func (h *History) perform(label string, c change) error {
	generation, start := h.State().Generation, clock.Now()
	if err := c.apply(h.world); err != nil {
		return err
	}
	h.schedule.owed += clock.Since(start)
	h.record(label, c, generation)
	if h.TooBig() && c.revert == nil {
		return h.restart() // with fewer cells or states it may fit
	}
	if err := h.trim(); err != nil {
		return err
	}
	return h.checkpointIfDue()
}

// record logs a change that has just been made to a world of that generation.
func (h *History) record(label string, c change, generation uint64) {
	h.dropFuture()
	if h.group.label != "" {
		label = h.group.label
	}
	if !h.group.started || len(h.actions) == 0 {
		h.actions = append(h.actions, action{label, h.now})
		h.group.started = h.group.label != ""
	}
	before := h.pastAt(h.now)
	c.steps, c.era, c.about, c.bytes = h.now.steps, before.era, cmp.Or(c.about, before.about), c.bytes+changeBytes
	if h.State().Generation != generation {
		c.era++
	}
	h.changes = append(h.changes, c)
	h.logBytes += c.bytes
	h.now.changes++
	h.live, h.last = h.now, h.now
}
