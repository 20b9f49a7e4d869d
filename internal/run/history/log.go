package history

import (
	"cmp"
	"slices"
	"sort"

	"github.com/lifeplus/lifeplus/internal/engine"
)

// A moment is so many changes and so many steps after the history began. Steps
// are not generations, which a load may set back.
type moment struct {
	changes int
	steps   uint64
}

func (m moment) compare(n moment) int {
	return cmp.Or(cmp.Compare(m.changes, n.changes), cmp.Compare(m.steps, n.steps))
}

func (m moment) before(n moment) bool { return m.compare(n) < 0 }

// A change is anything but a step that alters the world.
type change struct {
	apply  func(engine.Engine) error // nil if world is set
	revert func(engine.Engine) error // nil if only a checkpoint leads back
	world  *snapshot                 // replaces the whole world
	bytes  uint64

	steps uint64 // when it was made
	past         // of the world after it
}

// An action is what one Undo takes back: a change, or a group of them.
type action struct {
	label string
	from  moment
}

// change returns the change that follows so many others.
func (h *History) change(n int) *change { return &h.changes[n-h.first.changes] }

// firstChange returns the number of the first change that passes the test, which
// all later ones must pass too.
func (h *History) firstChange(test func(*change) bool) int {
	return h.first.changes + sort.Search(len(h.changes), func(i int) bool { return test(&h.changes[i]) })
}

// actionsBefore returns the number of actions that began before m.
func (h *History) actionsBefore(m moment) int {
	n, _ := slices.BinarySearchFunc(h.actions, m, func(a action, m moment) int { return a.from.compare(m) })
	return n
}

// dropFuture forgets all that lies after the present moment.
func (h *History) dropFuture() {
	h.deleteChanges(h.now.changes-h.first.changes, len(h.changes))
	h.actions = h.actions[:h.actionsBefore(h.now)]
	h.checkpoints = slices.Delete(h.checkpoints, h.checkpointsUpTo(h.now), len(h.checkpoints))
	h.live, h.last = h.now, h.now
}

// dropPast forgets all that lies before m.
func (h *History) dropPast(m moment) {
	h.firstPast = h.pastAt(m)
	h.deleteChanges(0, m.changes-h.first.changes)
	h.actions = h.actions[h.actionsBefore(m):]
	h.checkpoints = slices.DeleteFunc(h.checkpoints, func(c checkpoint) bool { return c.at.before(m) })
	h.first = m
}

func (h *History) deleteChanges(from, to int) {
	for _, c := range h.changes[from:to] {
		h.logBytes -= c.bytes
	}
	h.changes = slices.Delete(h.changes, from, to)
}
