package history

import (
	"cmp"
	"image"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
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
	if err := h.engine.Read(old, at); err != nil {
		return err
	}
	src = clonePatch(src)
	return h.perform("Edit", change{
		apply:  func(e engine.Engine) error { return e.Write(src, at) },
		revert: func(e engine.Engine) error { return e.Write(old, at) },
		bytes:  patchBytes(src) + patchBytes(old),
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

// SetPlan makes the world follow a plan. With nil it keeps the rule of its middle, by counts.
func (h *History) SetPlan(plan *knobs.Plan) error { return h.setRules(plan, h.State()) }

// SetRule gives the whole world a plain rule, in place of any plan.
func (h *History) SetRule(r life.Rule) error {
	state := h.State()
	state.Rule = r
	return h.setRules(nil, state)
}

func (h *History) setRules(plan *knobs.Plan, state life.State) error {
	oldPlan, old := h.Plan(), h.State()
	if plan == oldPlan && state == old {
		return nil
	}
	c := change{
		apply:  func(e engine.Engine) error { return setCourse(e, plan, state) },
		revert: func(e engine.Engine) error { return setCourse(e, oldPlan, old) },
		bytes:  plan.BytesBeyond(oldPlan),
	}
	if origin := h.Origin(); origin.Generation == old.Generation {
		c.origin = origin // the old rule has not acted on these cells
	}
	return h.perform("Rule change", c)
}

// SetState changes the seed or the generation, and the rule if there is no plan.
func (h *History) SetState(state life.State) error {
	old := h.State()
	if h.Plan() != nil {
		state.Rule = old.Rule
	}
	c := change{
		apply:  func(e engine.Engine) error { return e.SetState(state) },
		revert: func(e engine.Engine) error { return e.SetState(old) },
	}
	switch {
	case state.Generation != old.Generation:
		return h.perform("New generation", c)
	case state.Seed != old.Seed:
		return h.perform("New seed", c)
	}
	return h.setRules(h.Plan(), state)
}

// Replace puts another world in place of the present one, for a load or a
// resize. source is its Origin.Source, and a nil about keeps the old one. The
// history owns next from then on, even if Replace fails, and closes the old engine.
func (h *History) Replace(label string, next engine.Engine, source []string, about *pattern.About) error {
	c := change{past: past{origin: loaded(next, source), about: about}}
	if h.fits(next.Shape()) {
		c.world = &snapshot{}
		if err := c.world.take(next); err != nil {
			next.Close()
			return err
		}
		c.bytes = snapshotBytes(next.Shape()) + next.Plan().BytesBeyond(nil)
	}
	generation, wasTooBig := h.State().Generation, h.TooBig()
	h.adopt(next)
	h.record(label, c, generation)
	if wasTooBig || h.TooBig() {
		h.dropPast(h.now)
		return h.checkpoint()
	}
	return h.trim()
}

// perform applies a change to the present world and records it.
func (h *History) perform(label string, c change) error {
	generation, start := h.State().Generation, clock.Now()
	if err := c.apply(h.engine); err != nil {
		return err
	}
	h.schedule.owed += clock.Since(start)
	h.record(label, c, generation)
	if h.TooBig() && c.revert == nil {
		h.dropPast(h.now)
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
