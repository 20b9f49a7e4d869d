package cpu

import (
	"image"
	"iter"

	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/life"
)

// A tile sleeps through a step if neither it nor its border differs from two
// generations ago, and none of its cells was left to chance in the two steps since.
// Both buffers then already hold its future, so still lifes and blinkers are free.

// A tile is one vector wide, so that a kernel steps a run of them in one call.
const (
	tileRows = 8
	mostRun  = 16 // tiles of one call
)

// tiles is what a world knows of its tiles, which are numbered row by row.
type tiles struct {
	across, down int
	bytes, width int // of a tile's row
	torus        bool
	// The last column's vector is moved west to end with the row, and ownCells has
	// the bits of each column's vector that are its own cells.
	lastStart int
	ownCells  []byte

	awake  [2]tileSet      // in the next step, and in the one after
	used   tileSet         // the others are empty in every plane, and their memory untouched
	extent image.Rectangle // of used, in cells
	each   []tile
	counts tileCounts
	debt   float64 // the work beyond what stepping all rows would have cost, in steps of a tile

	runs []run // of the present step
}

// tile is what is kept of a tile while it sleeps.
type tile struct {
	awakeAt, agedAt uint64 // the engine's steps when it last changed, and when its ages were last right
	tally           tileTally
}

// run is tiles side by side, and what stepping them has found.
type run struct {
	row, column, count int
	drawn              int // vectors
	changes            [mostRun]changes
}

// changes says where a tile differs from two generations ago, or may.
type changes uint8

const (
	anywhere changes = 1 << iota
	north
	south
	west
	east
	byChance
)

// newTiles returns nil for a world that is too narrow.
func newTiles(l *layout) *tiles {
	if l.Width < 8*vector.Granule {
		return nil
	}
	t := &tiles{bytes: l.tileBytes, width: 8 * l.tileBytes, torus: l.Edge == life.Torus}
	t.across, t.down = (l.Width+t.width-1)/t.width, (l.Height+tileRows-1)/tileRows
	last := (t.across - 1) * t.bytes
	t.lastStart = min(last, l.stride-t.bytes)
	t.ownCells = vector.Aligned(last + t.bytes)
	own := life.Grid{Width: 8 * len(t.ownCells), Height: 1, Stride: len(t.ownCells), Bits: t.ownCells}
	for x := range last {
		t.ownCells[x] = 0xff
	}
	for x := 8 * last; x < l.Width; x++ {
		own.Set(x+8*(last-t.lastStart), 0, true)
	}
	for _, s := range []*tileSet{&t.awake[0], &t.awake[1], &t.used, &t.counts.stale} {
		*s = newTileSet(t.count())
	}
	t.each = make([]tile, t.count())
	return t
}

func (t *tiles) count() int { return t.across * t.down }

func (t *tiles) asleep() bool { return t.awake[0].empty() && t.awake[1].empty() }

// start returns the byte of a row at which a column's vector starts.
func (t *tiles) start(column int) int { return min(column*t.bytes, t.lastStart) }

// cellsOf returns the cells of some tiles, which may reach beyond the world.
func (t *tiles) cellsOf(column, row, count int) image.Rectangle {
	return image.Rect(column*t.width, row*tileRows, (column+count)*t.width, (row+1)*tileRows)
}

// within yields the tiles that meet an area of the world.
func (t *tiles) within(area image.Rectangle) iter.Seq[int] {
	return func(yield func(int) bool) {
		for row := area.Min.Y / tileRows; row*tileRows < area.Max.Y && row < t.down; row++ {
			for column := area.Min.X / t.width; column*t.width < area.Max.X && column < t.across; column++ {
				if !yield(row*t.across + column) {
					return
				}
			}
		}
	}
}

func (t *tiles) use(column, row int) {
	if tile := row*t.across + column; !t.used.has(tile) {
		t.used.add(tile)
		t.extent = t.extent.Union(t.cellsOf(column, row, 1))
	}
}

// wake adds a tile and the neighbors that its changes can reach.
func (t *tiles) wake(set *tileSet, column, row int, c changes) {
	t.wakeRow(set, column, row, c)
	if above := row - 1; c&north != 0 && (above >= 0 || t.torus) {
		t.wakeRow(set, column, wrap(above, t.down), c)
	}
	if below := row + 1; c&south != 0 && (below < t.down || t.torus) {
		t.wakeRow(set, column, wrap(below, t.down), c)
	}
}

func (t *tiles) wakeRow(set *tileSet, column, row int, c changes) {
	first := row * t.across
	set.add(first + column)
	if c&west != 0 && (column > 0 || t.torus) {
		set.add(first + wrap(column-1, t.across))
	}
	if c&east != 0 && (column+1 < t.across || t.torus) {
		set.add(first + wrap(column+1, t.across))
	}
}

func wrap(i, n int) int {
	switch i {
	case -1:
		return n - 1
	case n:
		return 0
	}
	return i
}

// disturb wakes a tile and all around it for two steps, after which both buffers
// have come from the present cells and rule.
func (t *tiles) disturb(tile int) {
	for i := range 2 {
		t.wake(&t.awake[i], tile%t.across, tile/t.across, north|south|west|east)
	}
}

func (t *tiles) disturbAll() {
	t.awake[0].addFirst(t.count())
	t.awake[1].addFirst(t.count())
}

// gather turns the tiles that are awake into runs, and returns their number.
func (t *tiles) gather() (count int) {
	t.runs = t.runs[:0]
	next, rowEnd, row := -1, 0, 0
	for tile := range t.awake[0].all {
		count++
		if tile >= rowEnd {
			row = tile / t.across
			rowEnd, next = (row+1)*t.across, -1
		}
		column := tile - row*t.across
		if tile == next && t.runs[len(t.runs)-1].count < mostRun && column*t.bytes <= t.lastStart {
			t.runs[len(t.runs)-1].count++
		} else {
			t.runs = append(t.runs, run{}) // filled in place, since a copy must wait for the stores
			r := &t.runs[len(t.runs)-1]
			r.row, r.column, r.count = row, column, 1
		}
		next = tile + 1
	}
	t.awake[0].clear()
	t.awake[0], t.awake[1] = t.awake[1], t.awake[0]
	return count
}

// share returns a task's runs. A row stays with one task, since its last two vectors may overlap.
func (t *tiles) share(task, tasks int) []run {
	boundary := func(task int) int {
		i := task * len(t.runs) / tasks
		for i > 0 && i < len(t.runs) && t.runs[i].row == t.runs[i-1].row {
			i++
		}
		return i
	}
	return t.runs[boundary(task):boundary(task+1)]
}
