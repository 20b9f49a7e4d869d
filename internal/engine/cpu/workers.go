package cpu

import (
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
)

// workers share a world's rows among the cores. A generation can take only
// microseconds, less than waking a thread, so within a batch the workers spin.
type workers struct {
	frames []vector.Frame // one for each worker
	tasks  []task
}

// task is a run of whole chunks. A worker starts on its own tasks, which are in
// its cache, and then takes what slower workers have not begun.
type task struct {
	top, bottom int
	taken       atomic.Uint64 // the number of rounds in which it was begun
	_           [40]byte      // a cache line of its own
}

const tasksPerWorker = 4

func newWorkers(l *layout, count int) workers {
	const bytesPerWorker = 32 << 10
	chunks := (l.Height + l.chunkRows - 1) / l.chunkRows
	count = max(1, min(count, chunks, l.Height*l.stride/bytesPerWorker))
	c := workers{make([]vector.Frame, count), make([]task, 1)}
	if count > 1 {
		c.tasks = make([]task, min(chunks, count*tasksPerWorker))
	}
	for i := range c.tasks {
		c.tasks[i].top = i * chunks / len(c.tasks) * l.chunkRows
		c.tasks[i].bottom = min(l.Height, (i+1)*chunks/len(c.tasks)*l.chunkRows)
	}
	columns, rows := l.coordinates()
	for i := range c.frames {
		c.frames[i].Arrays[vector.Columns].Bytes, c.frames[i].Arrays[vector.Rows].Bytes = columns, rows
	}
	return c
}

// run calls work for every task and then between, alone, so many times over.
func (c *workers) run(rounds uint64, work func(f *vector.Frame, top, bottom int), between func()) {
	if len(c.frames) == 1 {
		for range rounds {
			work(&c.frames[0], 0, c.tasks[0].bottom)
			between()
		}
		return
	}
	for i := range c.tasks {
		c.tasks[i].taken.Store(0)
	}
	var round, finished atomic.Uint64
	worker := func(w int) {
		first := w * len(c.tasks) / len(c.frames)
		for r := round.Load(); r < rounds; r = awaitChange(&round, r) {
			for i := range c.tasks {
				t := &c.tasks[(first+i)%len(c.tasks)]
				if t.taken.Load() != r || !t.taken.CompareAndSwap(r, r+1) {
					continue
				}
				work(&c.frames[w], t.top, t.bottom)
				if finished.Add(1) == uint64(len(c.tasks)) {
					finished.Store(0)
					between()
					round.Add(1)
				}
			}
		}
	}
	var group sync.WaitGroup
	for w := 1; w < len(c.frames); w++ {
		group.Go(func() { worker(w) })
	}
	worker(0)
	group.Wait()
}

// once calls work for every task.
func (c *workers) once(work func(f *vector.Frame, top, bottom int)) { c.run(1, work, func() {}) }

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
