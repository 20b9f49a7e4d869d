package life

import (
	"fmt"
	"slices"
	"strings"
)

// Rule is a whole rule: a neighborhood, a number of states, and for each entry the chance that its cells
// are alive after a step.
// It is a value: rules compare with ==, and methods return changed copies. The zero value is B/S.
type Rule struct {
	neighborhood Neighborhood
	fading       uint8 // the states beyond empty and alive
	// A count repeats the chance that most of its arrangements have. See elect.
	chances [AllEntries]chance
}

var conway = MustRule("B3/S23")

// Conway returns B3/S23.
func Conway() Rule { return conway }

// Neighborhood returns the neighbors' weights.
func (r Rule) Neighborhood() Neighborhood { return r.neighborhood }

// Prob returns an entry's chance, or 0 if that is a formula. For a count that is Split,
// it is the chance of most of its cells.
func (r Rule) Prob(e Entry) Prob { return r.chances[e].number() }

func (c chance) number() Prob {
	if c.data().threshold == 0 {
		return Prob{}
	}
	return Prob{c}
}

// Chance is Prob for the entry of a cell with that state and neighbor count.
func (r Rule) Chance(alive bool, count int) Prob { return r.Prob(entryOf(alive, count)) }

// ChanceAmid is Prob for a cell whose neighbor i, in the order of Neighbors, is alive if bit i of around is set.
func (r *Rule) ChanceAmid(alive bool, around uint8) Prob {
	if r.neighborhood == (Neighborhood{}) {
		return r.chances[ArrangementOf(alive, around)].number()
	}
	return r.chances[EntryOf(r.neighborhood, alive, around)].number()
}

// With gives an entry a number. A count gives it to all its arrangements.
func (r Rule) With(e Entry, p Prob) Rule {
	r.set(e, p.chance)
	return r
}

// WithNeighborhood changes the weights. Only neighbors that all weigh 1 have arrangements, so under any others
// a count's become alike. A count that can no longer occur loses its formula, but keeps a number for its return.
func (r Rule) WithNeighborhood(n Neighborhood) Rule {
	r.neighborhood = n
	for count := range Entry(Entries) {
		if !count.Occurs(n) {
			r.set(count, r.Prob(count).chance)
		} else if n != (Neighborhood{}) {
			r.set(count, r.chances[count])
		}
	}
	return r
}

// MaxStates is the most states that a rule can have.
const MaxStates = 256

// States returns how many there are. State 0 is empty, state 1 is alive, and the others are fading:
// a live cell that does not survive passes through them in turn, and only then is empty again.
func (r Rule) States() int { return 2 + int(r.fading) }

// WithStates changes their number. A rule that gains its first fading state fades with chance 1.
func (r Rule) WithStates(states int) (Rule, error) {
	switch {
	case states < 2 || states > MaxStates:
		return Rule{}, fmt.Errorf("a rule has 2 to %d states, not %d", MaxStates, states)
	case states == 2:
		r.chances[Fading] = chance{}
	case r.fading == 0:
		r.chances[Fading] = certain.chance
	}
	r.fading = uint8(states - 2)
	return r, nil
}

func (r *Rule) set(e Entry, c chance) {
	if e == Fading && r.fading == 0 {
		return
	}
	if e != e.ByCount() && r.neighborhood == (Neighborhood{}) {
		r.chances[e] = c
		r.elect(e.ByCount())
		return
	}
	r.chances[e.ByCount()] = c
	for _, a := range e.Arrangements() {
		r.chances[a] = c
	}
}

// elect gives a count the chance that most of its cells have, if neighbors lie at random.
func (r *Rule) elect(count Entry) {
	most := 0
	for _, candidate := range count.Arrangements() {
		votes := 0
		for _, a := range count.Arrangements() {
			if r.chances[a] == r.chances[candidate] {
				votes += a.Ways()
			}
		}
		if votes > most {
			most, r.chances[count] = votes, r.chances[candidate]
		}
	}
}

// Split reports whether the arrangements of an entry's count differ in their chances.
func (r Rule) Split(e Entry) bool { return r.split(e) }

func (r *Rule) split(e Entry) bool {
	return slices.ContainsFunc(e.Arrangements(), func(a Entry) bool { return r.chances[a] != r.chances[e] })
}

// Arranged reports whether any count is Split, so that the rule is written with letters.
func (r Rule) Arranged() bool {
	for a := Entry(Entries); a < Fading; a++ {
		if r.chances[a] != r.chances[a.ByCount()] {
			return true
		}
	}
	return false
}

// Entries returns those that can occur, births first: each count, or its arrangements if it is Split.
// Fading is the last, if there are such states.
func (r Rule) Entries() (entries []Entry) {
	for _, count := range EntriesOf(r.neighborhood) {
		if r.split(count) {
			entries = append(entries, count.Arrangements()...)
		} else {
			entries = append(entries, count)
		}
	}
	if r.fading > 0 {
		entries = append(entries, Fading)
	}
	return entries
}

// EntryOf returns the one of Entries that governs a cell, whose neighbors are as for ChanceAmid.
func (r *Rule) EntryOf(alive bool, around uint8) Entry {
	if count := EntryOf(r.neighborhood, alive, around); !r.split(count) {
		return count
	}
	return ArrangementOf(alive, around)
}

// Deterministic reports whether every chance is the number 0 or 1.
func (r Rule) Deterministic() bool {
	return !slices.ContainsFunc(r.Entries(), func(e Entry) bool {
		c := r.chances[e].data()
		return c.knobs != "" || c.threshold%certainThreshold != 0
	})
}

// Rounded returns the rule with each number rounded to 0 or 1. A half becomes 1, and a formula 0.
func (r Rule) Rounded() Rule {
	return r.replaced(func(c chance) chance {
		if c.data().threshold >= certainThreshold/2 {
			return certain.chance
		}
		return chance{}
	})
}

func (r Rule) replaced(by func(chance) chance) Rule {
	for a := Entry(Entries); a < AllEntries; a++ {
		r.chances[a] = by(r.chances[a])
	}
	for count := range Entry(Entries) {
		r.elect(count)
	}
	return r
}

// String returns the rule's one printed form, such as "B3=0.5/S23,4=0.75", "B2-a,3=p/S12" or "B2/S/C3=0.9".
func (r Rule) String() string {
	text := "B" + r.half(false) + "/S" + r.half(true)
	if r.fading > 0 {
		text += "/C" + r.item(Fading)
	}
	return text + r.neighborhood.String()
}

// half has an item for each chance but 0: first the certain one, and then by their lowest counts.
func (r *Rule) half(alive bool) string {
	var items []string
	written := []chance{{}}
	for _, e := range r.Entries() {
		c := r.chances[e]
		if e == Fading || e.Alive() != alive || slices.Contains(written, c) {
			continue
		}
		written = append(written, c)
		if c == certain.chance {
			items = slices.Insert(items, 0, r.item(e))
		} else {
			items = append(items, r.item(e))
		}
	}
	return strings.Join(items, ",")
}

// item writes the counts and letters that share an entry's half and chance, with that chance.
func (r *Rule) item(e Entry) string {
	if e == Fading {
		return strings.TrimSuffix(fmt.Sprint(r.States(), "=", r.chances[e].data().text), "=1")
	}
	text := ""
	for count := range r.neighborhood.MaxCount() + 1 {
		text += entryOf(e.Alive(), count).Spell(func(a Entry) bool { return r.chances[a] == r.chances[e] })
	}
	return strings.TrimSuffix(text+"="+r.chances[e].data().text, "=1")
}
