package run

// Every returns a watcher that calls look with the steps done whenever they are
// a multiple of interval, or after every batch if that is 0.
func Every(interval uint64, look func(done uint64) error) Watcher {
	return &every{interval: interval, look: look}
}

// Progress returns a watcher that tells the steps done after every batch.
func Progress(tell func(done uint64)) Watcher {
	return Every(0, func(done uint64) error {
		tell(done)
		return nil
	})
}

type every struct {
	interval, done uint64
	look           func(done uint64) error
}

func (e *every) Due() uint64 {
	if e.interval == 0 {
		return Never
	}
	return e.interval - e.done%e.interval
}

func (e *every) Stepped(steps uint64) error {
	e.done += steps
	if e.interval > 0 && e.done%e.interval != 0 {
		return nil
	}
	return e.look(e.done)
}
