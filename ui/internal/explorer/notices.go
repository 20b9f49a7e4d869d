package explorer

import (
	"slices"
	"time"
)

// Notice is a message that shows for a while.
type Notice struct {
	Text    string
	Warning bool
	Until   time.Time
	Offer   *Offer // or nil
}

// Offer is something that one click on a notice does to the present world.
type Offer struct {
	Label  string
	Accept func()
}

// Notices are the messages of late, oldest first.
type Notices struct{ list []Notice }

// Say adds a message.
func (n *Notices) Say(text string) { n.add(text, false) }

// Warn adds an error, unless it is nil.
func (n *Notices) Warn(err error) {
	if err != nil {
		n.add(err.Error(), true)
	}
}

func (n *Notices) add(text string, warning bool) {
	const kept, perLetter = 4, 50 * time.Millisecond
	stay := 3*time.Second + time.Duration(min(len(text), 300))*perLetter
	if warning {
		stay *= 2
	}
	n.list = slices.DeleteFunc(n.list, func(old Notice) bool { return old.Text == text })
	notice := Notice{Text: text, Warning: warning, Until: time.Now().Add(stay)}
	n.list = append(n.list[max(0, len(n.list)-kept+1):], notice)
}

// Offer adds a message with a button, which stays long enough to think it over.
func (n *Notices) Offer(text string, offer Offer) {
	n.Say(text)
	last := &n.list[len(n.list)-1]
	last.Offer, last.Until = &offer, time.Now().Add(time.Minute)
}

func (n *Notices) withdrawOffers() {
	n.list = slices.DeleteFunc(n.list, func(old Notice) bool { return old.Offer != nil })
}

// Current returns those that have not run out.
func (n *Notices) Current(now time.Time) []Notice {
	n.list = slices.DeleteFunc(n.list, func(old Notice) bool { return !now.Before(old.Until) })
	return n.list
}

// Dismiss drops them all.
func (n *Notices) Dismiss() { n.list = nil }
