package circuit

import (
	"iter"
	"sync"
)

// Op is an operation on bits that processors have.
type Op uint8

// The operations. A Leaf is an input or a constant.
const (
	Leaf Op = iota
	And
	Or
	Xor
	AndNot // Left &^ Right
	OrNot  // Left | ^Right
	Select // Left where Choice is set, and Right elsewhere
)

// Formula is the last operation of a shortest way to compute a table.
type Formula struct {
	Op                  Op
	Left, Right, Choice Truth
}

// Formula returns how to compute t from two simpler tables, by And, Or, Xor or AndNot.
func (t Truth) Formula() Formula { return formulas()[t] }

// FormulaWithSelect is Formula for processors that also have OrNot and Select.
func (t Truth) FormulaWithSelect() Formula { return formulasWithSelect()[t] }

// In both sets, an adder's two outputs share A ^ B, which saves an operation.
var (
	formulas = sync.OnceValue(func() *[256]Formula {
		best := shortestFormulas(AndNot)
		best[Parity] = Formula{Op: Xor, Left: A ^ B, Right: C}
		best[(A^B)&C] = Formula{Op: And, Left: A ^ B, Right: C}
		best[Majority] = Formula{Op: Or, Left: A & B, Right: (A ^ B) & C}
		return best
	})
	formulasWithSelect = sync.OnceValue(func() *[256]Formula {
		best := shortestFormulas(Select)
		best[Parity] = Formula{Op: Xor, Left: A ^ B, Right: C}
		best[Majority] = Formula{Op: Select, Left: C, Right: A, Choice: A ^ B}
		return best
	})
)

// shortestFormulas uses the operations up to last.
func shortestFormulas(last Op) *[256]Formula {
	var best [256]Formula
	seen := map[Truth]bool{A: true, B: true, C: true, 0: true, 0xff: true}
	byCost := [][]Truth{{A, B, C, 0xff}}
	for cost := 1; len(seen) < len(best); cost++ {
		var found []Truth
		try := func(t Truth, f Formula) {
			if f.Op <= last && !seen[t] {
				seen[t], best[t] = true, f
				found = append(found, t)
			}
		}
		for l, r := range pairs(byCost, cost-1) {
			for i, t := range [...]Truth{l & r, l | r, l ^ r, l &^ r, l | ^r} {
				try(t, Formula{Op: And + Op(i), Left: l, Right: r})
			}
		}
		for spent, choices := range byCost {
			for l, r := range pairs(byCost, cost-1-spent) {
				for _, choice := range choices {
					try(l&choice|r&^choice, Formula{Select, l, r, choice})
				}
			}
		}
		byCost = append(byCost, found)
	}
	return &best
}

// pairs yields the pairs of tables that together take so many operations.
func pairs(byCost [][]Truth, cost int) iter.Seq2[Truth, Truth] {
	return func(yield func(Truth, Truth) bool) {
		for left := range cost + 1 {
			for _, l := range byCost[left] {
				for _, r := range byCost[cost-left] {
					if !yield(l, r) {
						return
					}
				}
			}
		}
	}
}
