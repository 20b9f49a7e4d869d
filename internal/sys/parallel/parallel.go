// Package parallel shares many short jobs among a few goroutines.
package parallel

import (
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Each calls job for 0 to count−1, on at most so many goroutines. After an error
// it begins no more, and returns the first.
func Each(count, workers int, job func(i int) error) error {
	for i := 0; workers == 1 && i < count; i++ { // starting a goroutine can take longer than all the jobs
		if err := job(i); err != nil || i == count-1 {
			return err
		}
	}
	var taken atomic.Int64
	var group errgroup.Group
	for range min(count, workers) {
		group.Go(func() error {
			for i := int(taken.Add(1)) - 1; i < count; i = int(taken.Add(1)) - 1 {
				if err := job(i); err != nil {
					taken.Store(int64(count))
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

// OnAllCores is Each for jobs that cannot fail.
func OnAllCores(count int, job func(i int)) {
	_ = Each(count, runtime.GOMAXPROCS(0), func(i int) error { job(i); return nil })
}
