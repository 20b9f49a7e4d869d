// Package rule is the table that all code but the reference reads a rule from:
// a cell's surroundings give an entry, and the entry gives a chance.
package rule

import (
	"fmt"
	"image"

	"github.com/lifeplus/lifeplus/life"
)

// Entry is a state and a neighbor count, as an index of a Table. From Entries on,
// it is a state and an arrangement of the neighbors.
type Entry uint8

const counts = 9

// Entries is the number of entries by count.
const Entries = 2 * counts

// Birth returns the entry of empty cells with so many neighbors.
func Birth(count int) Entry { return Entry(count) }

// Survival returns the entry of live cells with so many neighbors.
func Survival(count int) Entry { return Entry(counts + count) }

// EntryOf returns the entry of a cell whose neighbor i, in the order of
// life.Neighbors, is alive where bit i of around is set.
func EntryOf(n life.Neighborhood, alive bool, around uint8) Entry {
	if alive {
		return Survival(n.Count(around))
	}
	return Birth(n.Count(around))
}

// EntryAt returns the entry of a world's cell. It asks alive only of cells in the world.
func EntryAt(shape life.Shape, n life.Neighborhood, cell image.Point, alive func(x, y int) bool) Entry {
	return EntryOf(n, alive(cell.X, cell.Y), Around(shape, cell, alive))
}

// Around returns the live neighbors of a world's cell, as EntryOf takes them.
func Around(shape life.Shape, cell image.Point, alive func(x, y int) bool) (around uint8) {
	for i, d := range life.Neighbors() {
		x, insideX := shape.Edge.Resolve(cell.X+d.X, shape.Width)
		y, insideY := shape.Edge.Resolve(cell.Y+d.Y, shape.Height)
		if insideX && insideY && alive(x, y) {
			around |= 1 << i
		}
	}
	return around
}

// EntriesOf returns the entries that can occur in a neighborhood, births first.
func EntriesOf(n life.Neighborhood) (entries []Entry) {
	for entry := range Entry(Entries) {
		if entry.Occurs(n) {
			entries = append(entries, entry)
		}
	}
	return entries
}

// Alive reports whether the entry's cells are alive before the step.
func (e Entry) Alive() bool { return e.ByCount() >= counts }

// Count returns their neighbor count.
func (e Entry) Count() int { return int(e.ByCount() % counts) }

// Occurs reports whether a cell can have this entry in a neighborhood.
func (e Entry) Occurs(n life.Neighborhood) bool { return e.Count() <= n.MaxCount() }

func (e Entry) String() string {
	if e.Alive() {
		return fmt.Sprint("Alive → Alive ", e.Count(), e.Letter())
	}
	return fmt.Sprint("Empty → Alive ", e.Count(), e.Letter())
}

// In returns the entry's chance in a rule.
func (e Entry) In(r life.Rule) life.Prob { return r.Chance(e.Alive(), e.Count()) }

// Moved returns the rule with the chance of the entry's count at p.
func (e Entry) Moved(r life.Rule, p life.Prob) life.Rule {
	table := TableOf(r)
	table.Chances[e.ByCount()] = p
	return table.Rule()
}

// Census counts a world's cells by entry.
type Census [Entries]uint64
