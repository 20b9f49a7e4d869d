package cpu

import (
	"math"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
)

// workers share a world's rows among the cores. A generation can take only
// microseconds, less than waking a thread, so within a batch the workers spin.
type workers struct {
	each  []worker
	tasks []task
}

// worker is what one goroutine needs to run kernels. Each kind of kernel has a
// frame of its own, so that none has to put another's arrays back.
type worker struct {
	cells, ages, fades, draws vector.Frame
	queue                     queue
	findings                  []byte // of a probe
}

// task is a share of a round. A worker starts on its own tasks, which are in
// its cache, and then takes what slower workers have not begun.
type task struct {
	top, bottom int           // its whole chunks, where a round takes all rows
	taken       atomic.Uint64 // the number of rounds in which it was begun
	_           [40]byte      // a cache line of its own
}

const tasksPerWorker = 4

func newWorkers(l *layout, count int) workers {
	const bytesPerWorker = 32 << 10
	chunks := (l.Height + l.chunkRows - 1) / l.chunkRows
	count = max(1, min(count, chunks, l.Height*l.stride/bytesPerWorker))
	c := workers{make([]worker, count), make([]task, 1)}
	if count > 1 {
		c.tasks = make([]task, min(chunks, count*tasksPerWorker))
	}
	for i := range c.tasks {
		c.tasks[i].top = i * chunks / len(c.tasks) * l.chunkRows
		c.tasks[i].bottom = min(l.Height, (i+1)*chunks/len(c.tasks)*l.chunkRows)
	}
	columns, rows := l.coordinates()
	for i := range c.each {
		arrays := &c.each[i].cells.Arrays
		arrays[vector.Columns].Bytes, arrays[vector.Rows].Bytes = columns, rows
	}
	return c
}

// run calls work for every task and then between, alone, until that says to stop.
func (c *workers) run(work func(w *worker, task int), between func() (more bool)) {
	if len(c.each) == 1 {
		for more := true; more; more = between() {
			work(&c.each[0], 0)
		}
		return
	}
	for i := range c.tasks {
		c.tasks[i].taken.Store(0)
	}
	const stop = math.MaxUint64
	var round, finished atomic.Uint64
	follow := func(w int) {
		first := w * len(c.tasks) / len(c.each)
		for r := round.Load(); r != stop; r = awaitChange(&round, r) {
			for i := range c.tasks {
				i = (first + i) % len(c.tasks)
				if taken := &c.tasks[i].taken; taken.Load() != r || !taken.CompareAndSwap(r, r+1) {
					continue
				}
				work(&c.each[w], i)
				if finished.Add(1) < uint64(len(c.tasks)) {
					continue
				}
				finished.Store(0)
				if between() {
					round.Add(1)
				} else {
					round.Store(stop)
				}
			}
		}
	}
	var group sync.WaitGroup
	for w := 1; w < len(c.each); w++ {
		group.Go(func() { follow(w) })
	}
	follow(0)
	group.Wait()
}

// overRows calls work for every task's rows, and then between, so many times over.
func (c *workers) overRows(rounds uint64, work func(w *worker, top, bottom int), between func()) {
	if rounds == 0 {
		return
	}
	c.run(func(w *worker, i int) { work(w, c.tasks[i].top, c.tasks[i].bottom) }, func() bool {
		between()
		rounds--
		return rounds > 0
	})
}

// once calls work for every task's rows.
func (c *workers) once(work func(w *worker, top, bottom int)) { c.overRows(1, work, func() {}) }

func awaitChange(counter *atomic.Uint64, old uint64) uint64 {
	for spins := 1; ; spins++ {
		if now := counter.Load(); now != old {
			return now
		}
		if spins%4096 == 0 {
			runtime.Gosched()
		}
	}
}
