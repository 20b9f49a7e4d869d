package cpu

import (
	"math"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
)

// workers share a world's rows among the cores. A round can take only
// microseconds, less than waking a thread, so within a batch the workers spin.
type workers struct {
	each     []worker
	tasks    []task
	shortest int // the rows of the smallest task
	bytes    int // of a plane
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
	top, bottom int           // its rows, where a round takes all rows
	taken       atomic.Uint64 // the number of rounds in which it was begun
	_           [40]byte      // a cache line of its own
}

const tasksPerWorker = 4

func newWorkers(l *layout, count int) workers {
	const bytesPerWorker, leastSlopes = 16 << 10, 4
	const ampleSlopes = 256    // for a sweep's rounds to be deep, and mostly strips
	unit := vector.Granule / 4 // rows that are whole granules
	if l.aligned() {
		unit = 1
	}
	units, bytes := l.Height/unit, l.Height*l.stride
	count = max(1, min(count, bytes/bytesPerWorker, bytes/(leastSlopes*l.slope()+unit*l.stride)))
	c := workers{each: make([]worker, count), tasks: make([]task, 1), bytes: bytes}
	if count > 1 {
		c.tasks = make([]task, count*max(1, min(tasksPerWorker, bytes/(count*ampleSlopes*l.slope()))))
	}
	for i := range c.tasks {
		c.tasks[i].top, c.tasks[i].bottom = i*units/len(c.tasks)*unit, (i+1)*units/len(c.tasks)*unit
	}
	c.tasks[len(c.tasks)-1].bottom, c.shortest = l.Height, units/len(c.tasks)*unit
	columns, rows := l.coordinates()
	for i := range c.each {
		arrays := &c.each[i].cells.Arrays
		arrays[vector.Columns].Bytes, arrays[vector.Rows].Bytes = columns, rows
	}
	return c
}

// crew returns how many workers are worth waking, for as much work as stepping so many bytes without chance.
func (c *workers) crew(work float64) int {
	const workPerWorker = 256 << 10
	return int(max(1, min(float64(len(c.each)), work/workPerWorker)))
}

// run calls work for every task and then between, alone, until that says to stop.
func (c *workers) run(crew int, work func(w *worker, task int), between func() (more bool)) {
	if crew == 1 {
		for more := true; more; more = between() {
			for i := range c.tasks {
				work(&c.each[0], i)
			}
		}
		return
	}
	for i := range c.tasks {
		c.tasks[i].taken.Store(0)
	}
	const stop = math.MaxUint64
	var round, finished atomic.Uint64
	follow := func(w int) {
		first := w * len(c.tasks) / crew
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
	for w := 1; w < crew; w++ {
		group.Go(func() { follow(w) })
	}
	follow(0)
	group.Wait()
}

// overRows calls work for every task's rows, so many times over.
func (c *workers) overRows(rounds uint64, work func(w *worker, top, bottom int)) {
	if rounds == 0 {
		return
	}
	crew := c.crew(float64(rounds) * float64(c.bytes))
	c.run(crew, func(w *worker, i int) { work(w, c.tasks[i].top, c.tasks[i].bottom) }, func() bool {
		rounds--
		return rounds > 0
	})
}

// once calls work for every task's rows.
func (c *workers) once(work func(w *worker, top, bottom int)) { c.overRows(1, work) }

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
