package opengl

import (
	"slices"
	"time"

	"github.com/lifeplus/lifeplus/internal/sys/pace"
)

// pieceTime is the work to hand the GPU at once. Desktop drivers reset one that
// is busy for two seconds, and the desktop stalls long before. It leaves room
// below 100 ms for a rule that has just become slower.
const pieceTime = 25 * time.Millisecond

// firstPiece is the cell updates of a piece before its kernel has been timed.
const firstPiece = 1 << 21

// workQueue cuts passes into pieces by measured time, and waits for the GPU
// whenever a slice of work has gathered.
type workQueue struct {
	slice  time.Duration
	now    func() time.Time
	finish func()

	began  time.Time
	queued []queuedWork
}

// queuedWork is what one kernel has been given since the last wait.
type queuedWork struct {
	gauge       *pace.Gauge
	cells, room uint64
}

// submit calls launch for so many of the units, each of so many cell updates, as
// fit in the present slice, and returns their number.
func (q *workQueue) submit(gauge *pace.Gauge, units int, cellsEach uint64, launch func(units int)) int {
	if len(q.queued) == 0 {
		q.began = q.now()
	}
	i := slices.IndexFunc(q.queued, func(w queuedWork) bool { return w.gauge == gauge })
	if i < 0 {
		i = len(q.queued)
		q.queued = append(q.queued, queuedWork{gauge: gauge, room: gauge.Fitting(q.slice)})
	}
	w := &q.queued[i]
	// A pass that nearly fits is left whole: a small rest would not fill the GPU.
	if fitting := (w.room - w.cells) / cellsEach; uint64(units) > fitting+w.room/2/cellsEach {
		units = int(max(1, fitting))
	}
	launch(units)
	w.cells += uint64(units) * cellsEach
	if w.cells+cellsEach > w.room {
		q.drain()
	}
	return units
}

// drain waits for the GPU. Each kernel is charged the whole wait, so kernels that
// take turns fill a slice together.
func (q *workQueue) drain() {
	q.finish()
	took := q.now().Sub(q.began)
	for _, w := range q.queued {
		w.gauge.Took(w.cells, took)
	}
	q.queued = q.queued[:0]
}
