package explorer

import "github.com/lifeplus/lifeplus/internal/format/pattern"

// A loan is a setting that the program has changed to suit one world. The user's
// own comes back with another world, unless they have chosen anew meanwhile.
type loan[T comparable] struct {
	load      *pattern.About // that it is for; nil if nothing is lent
	own, lent T
}

// lend notes that a setting changes from its present value to lent.
func (l *loan[T]) lend(load *pattern.About, present, lent T) {
	if l.load == nil || present != l.lent {
		l.own = present
	}
	l.load, l.lent = load, lent
}

// due ends a loan to any other load, and reports whether own is to be put back.
func (l *loan[T]) due(load *pattern.About, present T) bool {
	if l.load == nil || l.load == load {
		return false
	}
	l.load = nil
	return present == l.lent
}
