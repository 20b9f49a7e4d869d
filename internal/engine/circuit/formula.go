package circuit

import "sync"

// Op is a two-input operation that every processor has.
type Op uint8

// The operations. A Leaf is an input or a constant.
const (
	Leaf Op = iota
	And
	Or
	Xor
	AndNot // Left &^ Right
)

// Formula is the last operation of a shortest way to compute a table.
type Formula struct {
	Op          Op
	Left, Right Truth
}

// Formula returns how to compute t from two simpler tables.
func (t Truth) Formula() Formula { return formulas()[t] }

var formulas = sync.OnceValue(func() *[256]Formula {
	var best [256]Formula
	seen := map[Truth]bool{A: true, B: true, C: true, 0: true, 0xff: true}
	byCost := [][]Truth{{A, B, C, 0xff}}
	for cost := 1; len(seen) < len(best); cost++ {
		var found []Truth
		for left := range cost {
			for _, l := range byCost[left] {
				for _, r := range byCost[cost-1-left] {
					for i, t := range [...]Truth{l & r, l | r, l ^ r, l &^ r} {
						if !seen[t] {
							seen[t], best[t] = true, Formula{And + Op(i), l, r}
							found = append(found, t)
						}
					}
				}
			}
		}
		byCost = append(byCost, found)
	}
	// An adder's two outputs share A ^ B, which saves an operation.
	best[Parity] = Formula{Xor, A ^ B, C}
	best[(A^B)&C] = Formula{And, A ^ B, C}
	best[Majority] = Formula{Or, A & B, (A ^ B) & C}
	return &best
})
