package run

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestEachWatcherLooksWhenItIsDue(t *testing.T) {
	var generation uint64
	var looks []string
	loop := Loop{Batch: func(steps uint64) error { generation += steps; return nil }}
	for _, interval := range []uint64{30, 45} {
		loop.Watch(Every(interval, func(done uint64) error {
			looks = append(looks, fmt.Sprint(interval, "@", generation))
			if done == 60 {
				return ErrDone
			}
			return nil
		}))
	}
	if err := errors.Join(loop.Run(t.Context(), 50), loop.Run(t.Context(), 50)); err != nil {
		t.Fatal(err)
	}
	if got := strings.Join(looks, " "); got != "30@30 45@45 30@60 45@90" || generation != 100 {
		t.Errorf("looked %s, and ended at %d", got, generation)
	}
}

func TestARunStopsAfterTheBatchInWhichItIsAskedTo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	failure := errors.New("full disk")
	for want, stop := range map[error]func() error{
		context.Canceled: func() error { cancel(); return nil }, //nolint:unparam // the other one fails
		failure:          func() error { return failure },
	} {
		var generation uint64
		loop := Loop{Batch: func(steps uint64) error { generation += steps; return nil }}
		loop.Watch(Every(7, func(uint64) error { return stop() }))
		if err := loop.Run(map[error]context.Context{context.Canceled: ctx, failure: t.Context()}[want], 100); !errors.Is(err, want) || generation != 7 {
			t.Errorf("stopped at %d with %v, want %v", generation, err, want)
		}
	}
}
