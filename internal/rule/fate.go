package rule

import "slices"

// Fate is Never, Always, or the index of a group of entries with one probability.
type Fate int8

// The fates that need no random number.
const (
	Never  Fate = -1
	Always Fate = -2
)

// Fates has the fate of every entry. In a rule by counts, an arrangement has its count's.
type Fates [AllEntries]Fate

// Arranged reports whether letters make a difference.
func (f *Fates) Arranged() bool {
	for e := Entry(Entries); e < AllEntries; e++ {
		if f[e] != f[e.ByCount()] {
			return true
		}
	}
	return false
}

// Complete gives each arrangement the fate of its count.
func (f *Fates) Complete() {
	for e := Entry(Entries); e < AllEntries; e++ {
		f[e] = f[e.ByCount()]
	}
}

// MayLive reports whether a cell with the entry's count can be alive after a step.
func (f *Fates) MayLive(e Entry) bool {
	return slices.ContainsFunc(e.Arrangements(), func(a Entry) bool { return f[a] != Never })
}
