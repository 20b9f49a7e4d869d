package cpu

import "github.com/lifeplus/lifeplus/internal/engine"

// tileTally counts a tile in both buffers, so that it stays right while the tile sleeps.
type tileTally struct {
	cells, colors     [2]uint16 // by the engine's parity when that buffer is the present one
	differing, fading uint16
}

// tileCounts are the sums of the tiles' tallies.
type tileCounts struct {
	cells, colors     [2]int64
	differing, fading int64
	stale             tileSet // those that have changed since they were counted
}

func (c *tileCounts) add(t tileTally, sign int64) {
	for i := range 2 {
		c.cells[i] += sign * int64(t.cells[i])
		c.colors[i] += sign * int64(t.colors[i])
	}
	c.differing += sign * int64(t.differing)
	c.fading += sign * int64(t.fading)
}

func (e *Engine) tallyTiles() engine.Tally {
	t, c := e.tiles, &e.tiles.counts
	for tile := range c.stale.all {
		c.add(t.each[tile].tally, -1)
		t.each[tile].tally = e.countTile(tile%t.across, tile/t.across)
		c.add(t.each[tile].tally, 1)
	}
	c.stale.clear()
	return engine.Tally{
		Population: uint64(c.cells[e.parity]), O: uint64(c.colors[e.parity]),
		Fading: uint64(c.fading), Changed: uint64(c.differing),
	}
}

func (e *Engine) countTile(column, row int) (t tileTally) {
	own := e.tiles.ownCells[column*e.tileBytes:][:e.tileBytes]
	for y := row * tileRows; y < min(e.Height, (row+1)*tileRows); y++ {
		at := e.margin + y*e.stride + e.tiles.start(column)
		count := func(into *[2]uint16, now, old plane) uint16 {
			present, differing := countBits(now[at:][:e.tileBytes], old[at:][:e.tileBytes], own)
			before, _ := countBits(old[at:][:e.tileBytes], old[at:][:e.tileBytes], own)
			into[e.parity] += uint16(present)
			into[e.parity^1] += uint16(before)
			return uint16(differing)
		}
		t.differing += count(&t.cells, e.now.cells, e.old.cells)
		if e.Fading > 0 {
			fading, _ := countBits(e.fading[at:][:e.tileBytes], e.fading[at:][:e.tileBytes], own)
			t.fading += uint16(fading)
		}
		if e.TwoColors {
			count(&t.colors, e.now.colors, e.old.colors)
		}
	}
	return t
}
