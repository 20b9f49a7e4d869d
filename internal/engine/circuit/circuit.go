// Package circuit turns a rule into logic gates. Run on machine words, a gate
// serves one cell for each bit. The shaders and the CPU's machine code are both
// generated from these circuits, so the bit-sliced step is written once.
//
// Adders count the neighbors, and a search finds few three-input gates that apply the rule. A rule by arrangement
// is a function of nine cells instead. For that the package grows trees of questions, about single cells and about
// counts, and keeps the smallest of three.
package circuit

// Wire is the output of a gate, or an input.
type Wire int32

// The constant wires.
const (
	Zero Wire = iota
	One
)

// Truth is the truth table of a gate: bit a + 2b + 4c is its output for the
// inputs a, b and c. Go's bit operators on A, B and C give any table.
type Truth uint8

// The tables that pass one input through.
const (
	A Truth = 0xaa
	B Truth = 0xcc
	C Truth = 0xf0
)

// The tables of a full adder.
const (
	Parity   = A ^ B ^ C
	Majority = A&B | A&C | B&C
)

// Gate is any function of up to three wires, which is one instruction on recent
// GPUs and in AVX-512. Unused inputs are Zero and come last.
type Gate struct {
	In    [3]Wire
	Truth Truth
}

// IsInput reports whether the wire comes from outside, or is a constant.
func (g Gate) IsInput() bool { return g.In[0] == Zero }

// Circuit is a list of gates, indexed by Wire, each after its inputs.
type Circuit struct {
	Gates []Gate
	known map[Gate]Wire
}

// New returns a circuit that has only the constants.
func New() *Circuit { return &Circuit{make([]Gate, 2), map[Gate]Wire{}} }

// Input adds a wire whose value comes from outside.
func (c *Circuit) Input() Wire {
	c.Gates = append(c.Gates, Gate{})
	return Wire(len(c.Gates) - 1)
}

// Gate returns a wire for the function. Constants, inverters and repeated
// inputs are folded away, and a gate that already exists is shared.
func (c *Circuit) Gate(table Truth, x, y, z Wire) Wire {
	var g Gate
	var values [3]Truth
	used := 0
	for i, w := range [3]Wire{x, y, z} {
		if inverter := c.Gates[w]; !inverter.IsInput() && inverter.In[1] == Zero {
			w, values[i] = inverter.In[0], 0xff
		}
		if w <= One {
			values[i] = -Truth(w)
			continue
		}
		slot := 0
		for slot < used && g.In[slot] != w {
			slot++
		}
		g.In[slot], used = w, max(used, slot+1)
		values[i] ^= variables[slot]
	}
	g.Truth = Apply(table, values[0], values[1], values[2])
	for slot := range used {
		if !g.Truth.DependsOn(slot) {
			g.In[slot] = Zero
			return c.Gate(g.Truth, g.In[0], g.In[1], g.In[2])
		}
	}
	switch {
	case used == 0:
		return Wire(g.Truth & 1)
	case g.Truth == A:
		return g.In[0]
	}
	if _, ok := c.known[g]; !ok {
		c.known[g] = Wire(len(c.Gates))
		c.Gates = append(c.Gates, g)
	}
	return c.known[g]
}

var variables = [3]Truth{A, B, C}

// DependsOn reports whether input 0, 1 or 2 can change the output.
func (t Truth) DependsOn(input int) bool {
	v := variables[input]
	return (t&v)>>(1<<input) != t&^v
}

// Apply evaluates a gate on each bit of its inputs.
func Apply[T ~uint8 | ~uint32 | ~uint64](t Truth, a, b, c T) (out T) {
	for i, where := range minterms(a, b, c) {
		if t>>i&1 != 0 {
			out |= where
		}
	}
	return out
}

// minterms returns, for each row of a truth table, the bits that select it.
func minterms[T ~uint8 | ~uint32 | ~uint64](a, b, c T) [8]T {
	return [8]T{^a &^ b &^ c, a &^ b &^ c, b &^ a &^ c, a & b &^ c, c &^ a &^ b, a & c &^ b, b & c &^ a, a & b & c}
}

// Not returns the complement.
func (c *Circuit) Not(a Wire) Wire { return c.Gate(^A, a, Zero, Zero) }

// And returns a & b.
func (c *Circuit) And(a, b Wire) Wire { return c.Gate(A&B, a, b, Zero) }

// Mux returns yes where choice is set, and no elsewhere.
func (c *Circuit) Mux(choice, yes, no Wire) Wire { return c.Gate(A&B|C&^A, choice, yes, no) }

// Or returns the union of any number of wires.
func (c *Circuit) Or(wires ...Wire) Wire {
	union := Zero
	for ; len(wires) >= 2; wires = wires[2:] {
		union = c.Gate(A|B|C, union, wires[0], wires[1])
	}
	if len(wires) == 1 {
		union = c.Gate(A|B, union, wires[0], Zero)
	}
	return union
}

// Needed marks the wires that the outputs depend on.
func (c *Circuit) Needed(outputs []Wire) []bool {
	needed := make([]bool, len(c.Gates))
	for _, w := range outputs {
		needed[w] = true
	}
	for w := len(c.Gates) - 1; w > int(One); w-- {
		if needed[w] {
			for _, in := range c.Gates[w].In {
				needed[in] = true
			}
		}
	}
	return needed
}
