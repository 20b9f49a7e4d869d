package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// untilStopped returns a context that ends on Ctrl-C, SIGTERM or a hangup, so
// that a command can save what it has. Signals often come in pairs, as from a
// scheduler and its shell, so only a user who has been warned can cut that short.
func untilStopped() context.Context {
	// With this, a write to a closed pipe fails and does not kill.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		<-signals
		cancel()
		stopped := time.Now()
		for next := range signals {
			if next == os.Interrupt && time.Since(stopped) > time.Second {
				signal.Reset(os.Interrupt)
				fmt.Fprintln(os.Stderr, "\nlifeplus: still stopping; one more Ctrl-C abandons what is not saved")
			}
		}
	}()
	return ctx
}
