package circuit

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/life"
)

// evaluate returns every wire's value, given those of the inputs.
func (c *Circuit) evaluate(inputs map[Wire]uint32) []uint32 {
	values := make([]uint32, len(c.Gates))
	values[One] = ^uint32(0)
	for w := One + 1; int(w) < len(values); w++ {
		if g := c.Gates[w]; g.IsInput() {
			values[w] = inputs[w]
		} else {
			values[w] = Apply(g.Truth, values[g.In[0]], values[g.In[1]], values[g.In[2]])
		}
	}
	return values
}

// square returns a 3 × 3 block of inputs, row by row, and its Rows.
func (c *Circuit) square(n life.Neighborhood) (cells [9]Wire, rows [3]Row) {
	for i := range cells {
		cells[i] = c.Input()
	}
	for y := range rows {
		rows[y] = c.Spread(n == life.Neighborhood{}, cells[3*y], cells[3*y+1], cells[3*y+2])
	}
	return cells, rows
}

func TestCircuitsDecideEveryNeighborhoodRightly(t *testing.T) {
	dice := rand.New(rand.NewPCG(7, 8))
	for range 150 {
		var weights [8]int
		kind := dice.IntN(3)
		for i := range weights {
			weights[i] = []int{100, 100 * dice.IntN(2), dice.IntN(101)}[kind]
		}
		n, _ := life.NewNeighborhood(weights)
		r := life.Rule{}.WithNeighborhood(n)
		choices := []life.Prob{{}, life.Certain(), life.MustProb("0.1"), life.MustProb("0.2")}[:2+dice.IntN(3)]
		for n := range 9 {
			r = r.With(life.Birth(n), choices[dice.IntN(len(choices))]).With(life.Survival(n), choices[dice.IntN(len(choices))])
		}
		checkRule(t, r)
	}
}

func checkRule(t *testing.T, r life.Rule) {
	c := New()
	cells, rows := c.square(r.Neighborhood())
	structure := rule.StructureOf(r)
	thresholds := structure.Thresholds(r)
	sure, groups := c.Decide(structure, rows)
	for block := range uint32(512) {
		inputs := map[Wire]uint32{}
		for i, w := range cells {
			inputs[w] = block >> i & 1
		}
		values := c.evaluate(inputs)
		got := uint64(values[sure]&1) << 32
		for i, w := range groups {
			got += uint64(values[w]&1) * thresholds[i]
		}
		count := r.Neighborhood().Count(uint8(block&15 | block>>5<<4))
		if want := r.Chance(block>>4&1 == 1, count).Threshold(); got != want {
			t.Fatalf("%s: block %09b has threshold %d, want %d", r, block, got, want)
		}
	}
}

// Each gate of Life costs the GPU about a tenth of its speed.
func TestLifeTakesSevenGatesAfterItsRows(t *testing.T) {
	c := New()
	_, rows := c.square(life.Neighborhood{})
	before := len(c.Gates)
	structure := rule.StructureOf(life.Conway())
	c.Decide(structure, rows)
	if gates := len(c.Gates) - before; gates > 7 {
		t.Errorf("%d gates", gates)
	}
}

// A tie in all but the last bits is too rare for any run of a world to meet.
func TestCompareIsStrictToTheLastBit(t *testing.T) {
	dice := rand.New(rand.NewPCG(9, 10))
	for range 100 {
		thresholds := []uint32{dice.Uint32() | 1, dice.Uint32() | 1, (dice.Uint32() | 1) << dice.IntN(32)}
		c, inputs := New(), map[Wire]uint32{}
		groups := []Wire{c.Input(), c.Input(), c.Input()}
		var numbers [32]uint32
		var want uint32
		for cell := range numbers {
			group := dice.IntN(3)
			inputs[groups[group]] |= 1 << cell
			numbers[cell] = thresholds[group] + uint32(dice.IntN(3)-1)<<dice.IntN(32)
			_, below := bits.Sub32(numbers[cell], thresholds[group], 0)
			want |= below << cell
		}
		alive, open := Zero, One
		for j := range Blocks(thresholds) {
			random := [4]Wire{c.Input(), c.Input(), c.Input(), c.Input()}
			for i := range 4 * 32 {
				inputs[random[i/32]] |= numbers[i%32] >> (31 - 4*j - i/32) & 1 << (i % 32)
			}
			var below Wire
			below, open = c.Compare(groups, thresholds, j, random, open)
			alive = c.Or(alive, below)
		}
		if got := c.evaluate(inputs)[alive]; got != want || open != Zero {
			t.Fatalf("thresholds %x: got %032b, want %032b", thresholds, got, want)
		}
	}
}

func TestFormulasComputeTheirTables(t *testing.T) {
	for table := range 256 {
		want := Truth(table)
		if want.Formula().Op > AndNot {
			t.Errorf("%#x needs an operation that x86 lacks", want)
		}
		for _, f := range []Formula{want.Formula(), want.FormulaWithSelect()} {
			l, r := f.Left, f.Right
			if f.Op == Leaf && (want == A || want == B || want == C || want == 0 || want == 0xff) {
				continue
			}
			got := [...]Truth{^want, l & r, l | r, l ^ r, l &^ r, l | ^r, l&f.Choice | r&^f.Choice}[f.Op]
			if got != want {
				t.Errorf("%+v gives %#x, want %#x", f, got, want)
			}
		}
	}
}
