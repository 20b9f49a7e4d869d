package discover

import "fmt"

// Kind is a kind of order.
type Kind string

// The kinds. Plain is the lack of any.
const (
	Plain     Kind = ""
	Movers    Kind = "movers"
	Patches   Kind = "patches"
	Labyrinth Kind = "labyrinth"
	Lattice   Kind = "lattice"
	Domains   Kind = "domains"
	Colony    Kind = "colony"
)

// test is the trait by which a kind is known, and the least that it takes.
type test struct {
	kind  Kind
	trait func(Traits) Share
	least Share
	about string
}

// tests are in order of precedence, since movers are patchy too and stripes repeat.
var tests = []test{
	{Colony, func(t Traits) Share { return t.Colony }, 1000, "A colony that stays restless and stops growing."},
	{Movers, func(t Traits) Share { return t.Motion }, 100, "Shapes that travel."},
	{Patches, func(t Traits) Share { return t.Patchiness }, 300, "Restless and frozen regions side by side."},
	{Labyrinth, Traits.maze, 2500, "Stripes one cell wide."},
	{Lattice, func(t Traits) Share { return t.Lattice }, 2500, "Spots or checks that repeat in two directions."},
	{Domains, func(t Traits) Share { return t.Domains }, 400, "Dense and sparse regions side by side."},
}

// maze is the stripe order of a world about half full. The gaps in a lattice of spots look like stripes too.
func (t Traits) maze() Share {
	if t.Density < 3800 || t.Density > 6200 {
		return 0
	}
	return t.Stripes
}

// Kinds returns all but Plain.
func Kinds() (kinds []Kind) {
	for _, t := range tests {
		kinds = append(kinds, t.kind)
	}
	return kinds
}

func (k Kind) test() test {
	for _, t := range tests {
		if t.kind == k {
			return t
		}
	}
	return test{trait: Traits.promise, least: one, about: "No order that the measures know."}
}

// About describes the kind in a sentence.
func (k Kind) About() string { return k.test().about }

// Score returns the trait by which a kind is known.
func (t Traits) Score(k Kind) Share { return k.test().trait(t) }

// Shows reports whether a world passes a kind's test, whatever others it passes.
func (t Traits) Shows(k Kind) bool { return t.Score(k) >= k.test().least }

// Kind returns the first kind that a world shows.
func (t Traits) Kind() Kind {
	if kind := t.leaning(); t.Shows(kind) {
		return kind
	}
	return Plain
}

// promise returns how near a world comes to showing some kind, where 1 is enough.
func (t Traits) promise() Share {
	test := t.leaning().test()
	return test.trait(t) * one / test.least
}

// leaning returns the kind that a world shows, or else comes nearest to showing.
func (t Traits) leaning() Kind {
	nearest := tests[0]
	for _, test := range tests {
		if t.Shows(test.kind) {
			return test.kind
		}
		if test.trait(t)*nearest.least > nearest.trait(t)*test.least {
			nearest = test
		}
	}
	return nearest.kind
}

// niche names the worlds that compete with this one. Patches are what is
// sought most, so theirs are the finest.
func (t Traits) niche() string {
	class := func(s, classes Share) Share { return min(s*classes/one, classes-1) }
	switch kind := t.Kind(); kind {
	case Plain:
		return fmt.Sprintf("toward %s-%d%d", t.leaning(), class(t.Density, 3), class(t.Activity, 2))
	case Colony:
		return fmt.Sprintf("%s-%d%d", kind, min(t.Density/100, 4), class(t.Activity*one/max(1, t.Restless), 3))
	case Patches:
		return fmt.Sprintf("%s-%d%d%d", kind, class(t.Density, 5), class(t.Activity, 4), class(t.Restless, 4))
	default:
		return fmt.Sprintf("%s-%d%d%d", kind, class(t.Density, 3), class(t.Activity, 2), class(t.Restless, 3))
	}
}
