package cli

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
)

// progress shows how far long work has come: as a bar on a terminal, and in a
// log as a line now and then. Quick work shows nothing.
type progress struct {
	out         io.Writer
	label       string
	terminal    bool
	began, next time.Time
	bar         *progressbar.ProgressBar
}

func newProgress(cmd *cobra.Command, label string) *progress {
	p := &progress{out: cmd.ErrOrStderr(), label: label, began: time.Now()}
	if terminal := terminalOf(p.out); terminal != nil {
		p.out, p.terminal = terminal, true
		p.next = p.began.Add(500 * time.Millisecond)
	} else {
		p.next = p.began.Add(2 * time.Second)
	}
	return p
}

// set takes the share of the work that is done, from 0 to 1.
func (p *progress) set(done float64) {
	const ticks = 1000
	now := time.Now()
	if now.Before(p.next) || done <= 0 {
		return
	}
	spent := now.Sub(p.began)
	left := time.Duration(min(float64(spent)*(1-done)/done, 1<<62)).Round(time.Second)
	if !p.terminal {
		fmt.Fprintf(p.out, "%s: %.0f%%, %s left\n", p.label, 100*done, left)
		p.next = now.Add(min(spent, time.Minute))
		return
	}
	if p.bar == nil {
		p.bar = progressbar.NewOptions(ticks, progressbar.OptionSetWriter(p.out), progressbar.OptionSetWidth(30),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false))
	}
	p.bar.Describe(fmt.Sprintf("%s, %s left", p.label, left))
	_ = p.bar.Set(min(int(done*ticks), ticks-1)) // a failed write to the terminal has nowhere to be reported
	p.next = now.Add(100 * time.Millisecond)
}

// close takes the bar off the terminal. A later set brings it back.
func (p *progress) close() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

// depthProgress shows a bar for each depth of a search, from any goroutine.
type depthProgress struct {
	cmd   *cobra.Command
	lock  sync.Mutex
	depth int
	bar   *progress
}

func (p *depthProgress) set(depth int, done float64) {
	p.lock.Lock()
	defer p.lock.Unlock()
	if depth != p.depth {
		p.close()
		p.depth, p.bar = depth, newProgress(p.cmd, fmt.Sprint("depth ", depth))
	}
	p.bar.set(done)
}

func (p *depthProgress) close() {
	if p.bar != nil {
		p.bar.close()
	}
}
