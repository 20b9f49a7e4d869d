package history

import (
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/life"
)

// Origin says where the present world came from. If it is Reproducible, that
// start, run under the present rule and seed, leads to the present world.
type Origin struct {
	Generation uint64    // at the start
	Filled     bool      // the start is a random fill, or a clear
	Density    life.Prob // of that fill
	// Source is what the caller gave New or Replace to describe the start, such
	// as the flags that make it. It is nil for a start that has no description.
	Source []string
}

// Reproducible reports whether nothing but steps has happened since a known start.
func (o Origin) Reproducible() bool { return o.Filled || o.Source != nil }

// past is what is known of how a world came to be.
type past struct {
	origin Origin
	era    int // grows with each change that sets the generation
	about  *pattern.About
}

func (h *History) pastAt(m moment) past {
	if m.changes == h.first.changes {
		return h.firstPast
	}
	return h.change(m.changes - 1).past
}

// Origin returns the origin of the present world.
func (h *History) Origin() Origin { return h.pastAt(h.now).origin }

// About returns what was said of the present world when it was loaded. Each
// load has a pointer of its own.
func (h *History) About() *pattern.About { return h.pastAt(h.now).about }

func loaded(e engine.Engine, source []string) Origin {
	return Origin{Generation: e.State().Generation, Source: source}
}
