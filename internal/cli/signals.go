package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// untilStopped returns a context that ends on Ctrl-C, SIGTERM or a hangup, so
// that a command can save what it has.
func untilStopped() context.Context {
	// With this, a write to a closed pipe fails and does not kill.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	hangups, interrupts := make(chan os.Signal, 1), make(chan os.Signal, 1)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		// Caught for good: a closing terminal and its shell each send one.
		signal.Notify(hangups, syscall.SIGHUP)
	}
	signal.Notify(interrupts, os.Interrupt, syscall.SIGTERM)
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		<-hangups
		cancel()
	}()
	go func() {
		<-interrupts
		signal.Stop(interrupts) // a second one kills, in case stopping takes long
		cancel()
	}()
	return ctx
}
