package session

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/ui/internal/pace"
)

// Notes passes what a host has to say on to the user.
type Notes chan string

// NewNotes returns a way that has room for more notes than a user would read.
func NewNotes() Notes { return make(Notes, 16) }

// Add never waits.
func (n Notes) Add(note string) {
	select {
	case n <- note:
	default:
	}
}

// tuner times the kernels for the present world in the background, and then moves
// the world to the fastest.
type tuner struct {
	session  *Session
	host     *machine.Host
	requests chan tuning // holds the latest, if it is not yet taken
	last     tuning
	sampling atomic.Bool // the world takes no steps meanwhile
	done     chan struct{}
}

// tuning is what kernels are to be timed for.
type tuning struct {
	engine string
	job    opengl.Job
}

func startTuner(ctx context.Context, s *Session, host *machine.Host) *tuner {
	t := &tuner{session: s, host: host, requests: make(chan tuning, 1), done: make(chan struct{})}
	go t.run(ctx)
	return t
}

// follow is called on the world's goroutine.
func (t *tuner) follow(w *World) {
	request := tuning{w.Setup.Engine, machine.Job(w.Engine())}
	if request == t.last {
		return
	}
	select {
	case <-t.requests:
	default:
	}
	t.last = request
	t.requests <- request
}

func (t *tuner) run(ctx context.Context) {
	const settling = 1500 * time.Millisecond // a rule that is being dragged is not worth timing
	defer close(t.done)
	var trials *machine.Tuning
	var due <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case request := <-t.requests:
			trials, due = t.host.Tune(request.engine, request.job), time.After(settling)
			trials.Quietly = t.quietly
		case <-due:
			if trials.Done() {
				t.session.Do(Command{Run: moveIfFaster})
				continue
			}
			began := time.Now()
			trials.Trial(ctx)
			due = time.After(t.restAfter(time.Since(began)))
		}
	}
}

func (t *tuner) quietly(sample func()) {
	t.sampling.Store(true)
	time.Sleep(pace.Frame) // for the batch under way
	sample()
	t.sampling.Store(false)
	t.session.nudge()
}

// restAfter leaves a world that wants all the time nine tenths of it.
func (t *tuner) restAfter(trial time.Duration) time.Duration {
	if c := t.session.Controls(); c.Moving() && c.Speed == pace.Unlimited {
		return 9 * trial
	}
	return trial
}

// moveIfFaster leaves a world that would take long to copy, or has no room
// elsewhere, where it is. The next one of its kind opens on the faster engine.
func moveIfFaster(_ context.Context, w *World) error {
	const mostCells = 1 << 24
	if w.Engine().Shape().Cells() <= mostCells {
		w.Engine().MoveIfFaster()
	}
	return nil
}
