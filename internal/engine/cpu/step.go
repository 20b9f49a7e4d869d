package cpu

import (
	"cmp"

	"github.com/lifeplus/lifeplus/life"
)

// Fill replaces all cells by random ones.
func (e *Engine) Fill(density life.Prob) error {
	if err := e.usable(); err != nil {
		return err
	}
	e.settled, e.retry = false, backoff{}
	if density == (life.Prob{}) && e.tiles != nil {
		e.clearUsed()
		return nil
	}
	fill, thresholds, err := e.fillProgram(density)
	if err != nil {
		return err
	}
	e.goDense()
	s := sweep{Engine: e, chunk: e.chunkRows * e.stride, draws: true, thresholds: thresholds}
	s.work = func(w *worker, at piece) { fill.Run(&w.cells, at.length) }
	s.take(1)
	e.now, e.old = e.old, e.now
	e.workers.once(func(_ *worker, top, bottom int) {
		for _, p := range e.inPlace() {
			clear(p[e.margin+top*e.stride : e.margin+bottom*e.stride])
		}
	})
	clear(e.old.cells) // nothing has just died
	if e.options.keepTiled {
		e.retry.done = firstTry
	}
	return nil
}

// Step advances the world. It steps all rows while most of them are busy, and
// otherwise only the tiles that can change.
func (e *Engine) Step(steps uint64) error {
	if err := cmp.Or(e.usable(), e.State().CanStep(steps)); err != nil {
		return err
	}
	e.weigh(steps)
	for leg := range e.Legs(steps) {
		if e.follow(leg.Stage) {
			e.settled, e.tilesFollow = false, false
		}
		for left := leg.Steps; left > 0; {
			taken, err := e.stepSome(left, leg.Ages)
			if err != nil {
				return err
			}
			left -= taken
		}
	}
	return nil
}

// stepSome takes steps, at most so many, for as long as one way of stepping is the best.
func (e *Engine) stepSome(most uint64, ages bool) (taken uint64, err error) {
	switch {
	case e.settled:
		return most, e.jump(most, ages)
	case e.tiled:
		return e.stepTiles(most, ages)
	case e.retry.left() == 0 && e.tiles != nil:
		e.retry.again(lastTileTry)
		e.goTiled()
		return 0, nil
	case e.options.EveryCell:
		return most, e.stepRows(most, ages)
	case e.retry.left() == 0:
		e.retry.again(lastRestTry)
		e.settled, err = e.atRest()
		return 0, err
	}
	taken = min(most, e.retry.left())
	e.retry.done += taken
	return taken, e.stepRows(taken, ages)
}

// The steps between two looks for quiet in a busy world. A look at tiles costs
// about a step, and one at a whole small world less than one.
const (
	firstTry    = 64
	lastTileTry = 1024
	lastRestTry = 128
)

// backoff spaces tries ever further apart. The zero value waits for the first.
type backoff struct{ done, wait uint64 }

func (b *backoff) left() uint64 { return max(b.wait, firstTry) - b.done }

func (b *backoff) again(last uint64) { *b = backoff{wait: min(4*max(b.wait, firstTry), last)} }

// Settled reports whether the world is known to have period 1 or 2 for good.
func (e *Engine) Settled() bool {
	asleep := e.settled || e.tiled && e.tilesFollow && e.tiles.asleep()
	return asleep && e.State().Plan.Uniform() && e.pass.stage == e.Stage()
}

// swap makes the other buffer the present one, so many steps later.
func (e *Engine) swap(steps uint64) {
	if steps%2 == 1 {
		e.now, e.old = e.old, e.now
		e.parity ^= 1
	}
	e.steps += steps
	e.Advance(steps)
}

// CopyGrid copies the cells so many times, as a measure of what memory allows.
func (e *Engine) CopyGrid(times uint64) error {
	e.workers.overRows(times, func(_ *worker, top, bottom int) {
		from, to := e.margin+top*e.stride, e.margin+bottom*e.stride
		copy(e.old.cells[from:to], e.now.cells[from:to])
	})
	return nil
}
