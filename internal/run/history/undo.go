package history

import "context"

// runLabel names the steps before the first action, which Undo takes back last.
const runLabel = "Run"

// UndoLabel names what Undo would take back. It is empty if there is nothing.
func (h *History) UndoLabel() string { return h.actionBefore(h.now).label }

// RedoLabel names what Redo would do again. It is empty if there is nothing.
func (h *History) RedoLabel() string {
	if h.live == h.last {
		return ""
	}
	return h.actionBefore(h.redoTarget()).label
}

// Undo returns to the moment just before the last action, however many steps
// have followed it. With no action left it returns to the start of the history.
func (h *History) Undo(ctx context.Context) error {
	if h.now == h.first {
		return nil
	}
	return h.moveLive(ctx, h.actionBefore(h.now).from)
}

// Redo does the last undone action again, and the steps that followed it.
func (h *History) Redo(ctx context.Context) error {
	if h.live == h.last {
		return nil
	}
	return h.moveLive(ctx, h.redoTarget())
}

func (h *History) moveLive(ctx context.Context, to moment) error {
	err := h.travel(ctx, to)
	// A journey that failed at its start has undone nothing.
	if !to.before(h.now) {
		h.live = to
	}
	return err
}

func (h *History) actionBefore(m moment) action {
	if n := h.actionsBefore(m); n > 0 {
		return h.actions[n-1]
	}
	if m == h.first {
		return action{}
	}
	return action{runLabel, h.first}
}

func (h *History) redoTarget() moment {
	for _, a := range h.actions[h.actionsBefore(h.live):] {
		if a.from != h.live {
			return a.from
		}
	}
	return h.last
}
