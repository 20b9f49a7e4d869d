package circuit

import (
	"math"
	"math/bits"
	"slices"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/life"
)

// A rule by arrangement is a function of nine cells, too many for the search of
// synthesis.go. Its gates are a tree of questions, which shares what it has made.

// cases is a set of the 512 ways that a cell and its neighbors can be: bit i of an
// index is neighbor i, and bit 8 the cell.
type cases [8]uint64

func (a cases) and(b cases) cases {
	for i := range a {
		a[i] &= b[i]
	}
	return a
}

func (a cases) not() cases {
	for i := range a {
		a[i] = ^a[i]
	}
	return a
}

func (a *cases) meets(b *cases) bool {
	for i := range a {
		if a[i]&b[i] != 0 {
			return true
		}
	}
	return false
}

func (a *cases) within(b *cases) bool {
	for i := range a {
		if a[i]&^b[i] != 0 {
			return false
		}
	}
	return true
}

func (a cases) count() (n float64) {
	for _, word := range a {
		n += float64(bits.OnesCount64(word))
	}
	return n
}

func casesWhere(holds func(index int) bool) (set cases) {
	for index := range 512 {
		if holds(index) {
			set[index/64] |= 1 << (index % 64)
		}
	}
	return set
}

// tree grows the gates of one decision.
type tree struct {
	*decision
	set       []cases // where each wire is
	questions []Wire
	triples   []triple // of questions
}

type triple struct {
	in   [3]Wire
	rows [8]cases // of a gate's table
}

// searchArranged tries some sets of questions, and keeps the fewest gates. Counts
// pay where most of a rule is by counts, and the cells alone where little is.
func searchArranged(s rule.Structure) (best *decision) {
	const mostGates = 400 // beyond which another try takes long, and the draws cost more than the gates
	fewest := math.MaxInt
	for _, ask := range []func(*tree){(*tree).askEdgesAndCorners, (*tree).askCount, func(*tree) {}} {
		t := newTree(ask)
		for group := range s.Groups {
			t.outputs = append(t.outputs, t.cellsWith(&s.Fates, rule.Fate(group)))
		}
		t.outputs = append(t.outputs, t.cellsWith(&s.Fates, rule.Always))
		gates := len(slices.DeleteFunc(t.Needed(t.outputs), func(needed bool) bool { return !needed }))
		if gates < fewest {
			best, fewest = t.decision, gates
		}
		if fewest > mostGates {
			break
		}
	}
	return best
}

func newTree(ask func(*tree)) *tree {
	t := &tree{decision: newDecision()}
	up, mid, down := t.rows[0], t.rows[1], t.rows[2]
	t.questions = []Wire{up[0], up[2], up[1], mid[0], mid[1], down[0], down[2], down[1], mid[2]}
	t.set = make([]cases, len(t.Gates))
	t.set[One] = cases{}.not()
	for i, w := range t.questions {
		t.set[w] = casesWhere(func(index int) bool { return index>>i&1 != 0 })
	}
	ask(t)
	t.catchUp()
	for k, c := range t.questions {
		for j, b := range t.questions[:k] {
			for _, a := range t.questions[:j] {
				in := triple{in: [3]Wire{a, b, c}}
				for row := range in.rows {
					in.rows[row] = t.apply(Gate{in.in, 1 << row})
				}
				t.triples = append(t.triples, in)
			}
		}
	}
	return t
}

func (t *tree) askCount() {
	t.askDigits(t.questions[:8]...)
}

// askEdgesAndCorners is askCount by way of the counts of each, which tell many letters apart.
func (t *tree) askEdgesAndCorners() {
	q := t.questions
	edges, corners := t.askDigits(q[1], q[3], q[4], q[6]), t.askDigits(q[0], q[2], q[5], q[7])
	var sum columns
	for i := range edges {
		sum.put(edges[i], 1<<i)
		sum.put(corners[i], 1<<i)
	}
	t.questions = append(t.questions, t.total(sum)[:4]...)
}

func (t *tree) askDigits(cells ...Wire) []Wire {
	digits := t.total(columns{slices.Clone(cells)})[:bits.Len(uint(len(cells)))]
	t.questions = append(t.questions, digits...)
	return digits
}

func (t *tree) apply(g Gate) (set cases) {
	for i := range set {
		set[i] = Apply(g.Truth, t.set[g.In[0]][i], t.set[g.In[1]][i], t.set[g.In[2]][i])
	}
	return set
}

// catchUp works out where the new gates are set.
func (t *tree) catchUp() {
	for _, g := range t.Gates[len(t.set):] {
		t.set = append(t.set, t.apply(g))
	}
}

func (t *tree) cellsWith(fates *[life.AllEntries]rule.Fate, fate rule.Fate) Wire {
	on := casesWhere(func(index int) bool { return fates[life.ArrangementOf(index >= 256, uint8(index))] == fate })
	return t.find(on, on.not())
}

// find returns a wire that is set in the cases of on and clear in those of off.
func (t *tree) find(on, off cases) Wire {
	t.catchUp()
	for w := range t.set {
		switch set := &t.set[w]; {
		case on.within(set) && !off.meets(set):
			return Wire(w)
		case off.within(set) && !on.meets(set):
			return t.Not(Wire(w))
		}
	}
	if w, found := t.oneGate(&on, &off); found {
		return w
	}
	question := t.bestQuestion(on, off)
	yes, no := t.set[question], t.set[question].not()
	return t.Mux(question, t.find(on.and(yes), off.and(yes)), t.find(on.and(no), off.and(no)))
}

func (t *tree) oneGate(on, off *cases) (Wire, bool) {
next:
	for i := range t.triples {
		in, table := &t.triples[i], Truth(0)
		for row := range in.rows {
			if !on.meets(&in.rows[row]) {
				continue
			}
			if off.meets(&in.rows[row]) {
				continue next
			}
			table |= 1 << row
		}
		return t.Gate(table, in.in[0], in.in[1], in.in[2]), true
	}
	return Zero, false
}

// bestQuestion returns the one whose answers leave on and off least mixed.
func (t *tree) bestQuestion(on, off cases) (best Wire) {
	least, ons, offs := math.Inf(1), on.count(), off.count()
	for _, w := range t.questions {
		a, b := on.and(t.set[w]).count(), off.and(t.set[w]).count()
		mixed := math.Sqrt(a*b) + math.Sqrt((ons-a)*(offs-b))
		if divides := a+b > 0 && a+b < ons+offs; divides && mixed < least {
			best, least = w, mixed
		}
	}
	return best
}
