package life

import (
	"fmt"
	"image"
)

// Entry is a case that a rule gives a chance: whether a cell is alive, and how many neighbors are. The window
// has a slider for each of these 18. From Entries on, it is the finer case of how those neighbors are arranged.
type Entry uint8

const counts = 9

// Entries is the number of entries by count.
const Entries = 2 * counts

// Birth returns the entry of empty cells with so many neighbors.
func Birth(count int) Entry { return Entry(count) }

// Survival returns the entry of live cells with so many neighbors.
func Survival(count int) Entry { return Entry(counts + count) }

// EntryOf returns the entry by count of a cell whose neighbor i, in the order of Neighbors,
// is alive where bit i of around is set.
func EntryOf(n Neighborhood, alive bool, around uint8) Entry { return entryOf(alive, n.Count(around)) }

func entryOf(alive bool, count int) Entry {
	if alive {
		return Survival(count)
	}
	return Birth(count)
}

// Around returns the live neighbors of a world's cell, as EntryOf takes them.
func Around(shape Shape, cell image.Point, alive func(x, y int) bool) (around uint8) {
	for i, d := range Neighbors() {
		x, insideX := shape.Edge.Resolve(cell.X+d.X, shape.Width)
		y, insideY := shape.Edge.Resolve(cell.Y+d.Y, shape.Height)
		if insideX && insideY && alive(x, y) {
			around |= 1 << i
		}
	}
	return around
}

// EntriesOf returns the entries that can occur in a neighborhood, births first.
func EntriesOf(n Neighborhood) (entries []Entry) {
	for entry := range Entry(Entries) {
		if entry.Occurs(n) {
			entries = append(entries, entry)
		}
	}
	return entries
}

// Alive reports whether the entry's cells are alive before the step.
func (e Entry) Alive() bool { return e.ByCount() >= counts && e != Fading }

// Count returns their neighbor count, which for Fading is 0.
func (e Entry) Count() int {
	if e == Fading {
		return 0
	}
	return int(e.ByCount() % counts)
}

// Occurs reports whether a cell can have this entry in a neighborhood.
func (e Entry) Occurs(n Neighborhood) bool { return e.Count() <= n.MaxCount() }

func (e Entry) String() string {
	if e == Fading {
		return "Fading → Next"
	}
	if e.Alive() {
		return fmt.Sprint("Alive → Alive ", e.Count(), e.Letter())
	}
	return fmt.Sprint("Empty → Alive ", e.Count(), e.Letter())
}

// Name returns the entry as a rule writes it, such as B3 or S2a, and C for Fading.
func (e Entry) Name() string {
	if e == Fading {
		return "C"
	}
	if e.Alive() {
		return fmt.Sprint("S", e.Count(), e.Letter())
	}
	return fmt.Sprint("B", e.Count(), e.Letter())
}
