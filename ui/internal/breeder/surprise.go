//go:build cgo && !nogui

package breeder

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/discover"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/life"
)

// surprise is a short search in the background.
type surprise struct {
	news   atomic.Pointer[news]
	cancel context.CancelFunc
	ended  chan struct{}
}

type news struct {
	finds []discover.Find
	done  float64
	ended bool
	err   error
}

func startSurprise(host *machine.Host, like life.Rule, seed uint64, wake func()) *surprise {
	const tries = 600
	ctx, cancel := context.WithCancel(context.Background())
	s := &surprise{cancel: cancel, ended: make(chan struct{})}
	s.news.Store(&news{})
	go func() {
		defer close(s.ended)
		defer wake()
		// One world at a time leaves the GPU and the other cores to the big world.
		runner := &lab.Runner{Host: host, Engine: engine.CPU, Batch: 1}
		plan := discover.Plan{Tries: tries, Seed: seed, Neighborhood: like.Neighborhood(), Fading: like.States() - 2}
		search := discover.Search{Plan: plan, Shard: sweep.Whole()}
		err := search.Explore(ctx, runner, func(done float64) error {
			s.news.Store(&news{finds: slices.Clone(search.Finds), done: done})
			wake()
			return nil
		})
		s.news.Store(&news{finds: search.Finds, done: 1, ended: true, err: err})
	}()
	return s
}

// stop returns once the search has, which is within one small world's run.
func (s *surprise) stop() {
	s.cancel()
	<-s.ended
}
