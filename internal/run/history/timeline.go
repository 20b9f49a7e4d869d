package history

import "context"

// Timeline is the generations that Seek can reach. It ends at a load that set
// another generation; Undo and Redo pass such loads.
type Timeline struct {
	First, Now, Last uint64
	Marks            []uint64 // the generations of the actions, in order
}

// Timeline returns the present timeline.
func (h *History) Timeline() Timeline {
	from, to := h.span()
	t := Timeline{First: h.generationAt(from), Now: h.State().Generation, Last: h.generationAt(to)}
	for _, a := range h.actions[h.actionsBefore(from):h.actionsBefore(to)] {
		t.Marks = append(t.Marks, h.generationAt(a.from))
	}
	return t
}

// Seek goes to a generation, or to the nearer end of the timeline, as it was
// after the changes made in it. If ctx ends first, the world is whole at some
// generation on the way, and nothing is lost.
func (h *History) Seek(ctx context.Context, generation uint64) error {
	from, to := h.span()
	generation = max(h.generationAt(from), min(generation, h.generationAt(to)))
	target := h.after(from.steps + generation - h.generationAt(from))
	target.changes = min(target.changes, to.changes)
	return h.travel(ctx, target)
}

// Back goes back so many generations, or to the start of the timeline.
func (h *History) Back(ctx context.Context, generations uint64) error {
	now := h.State().Generation
	return h.Seek(ctx, now-min(now, generations))
}

// span returns the ends of the present era, without what has been undone.
func (h *History) span() (from, to moment) {
	from, to = h.first, h.live
	era := h.pastAt(h.now).era
	if era != h.firstPast.era {
		n := h.firstChange(func(c *change) bool { return c.era >= era })
		from = moment{n + 1, h.change(n).steps}
	}
	if n := h.firstChange(func(c *change) bool { return c.era > era }); n < to.changes {
		to = moment{n, h.change(n).steps}
	}
	return from, to
}

// generationAt returns the generation of a moment in the present era.
func (h *History) generationAt(m moment) uint64 { return h.State().Generation + m.steps - h.now.steps }
