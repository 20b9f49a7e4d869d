// Package batch steps many one-color worlds of one shape together, each with
// its own rule (and so its own number of states) and seed, and counts them at every step.
package batch

import (
	"math/big"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/life"
)

// World is how one world of a batch starts: a random fill in this state.
type World struct {
	State engine.State
	Fill  life.Prob
	Steps uint64 // how many it is to take, or 0 if that is not known; it changes no result
	// Magnetic asks for the sums of the excess, which cost time.
	Magnetic bool
}

// Batch is a set of worlds. Its results depend neither on the engine nor on
// which worlds share it.
type Batch interface {
	// Step advances every world and returns what each did in these steps.
	Step(steps uint64) ([]Sums, error)
	// Skip is Step without the counting.
	Skip(steps uint64) error
	// Read returns the live cells of all worlds, stacked from the top in their order.
	Read() (*life.Grid, error)
	// Write replaces the cells of all worlds by a grid like Read's, and leaves none fading.
	Write(*life.Grid) error
	// ReadStates is Read with the fading cells too. Its States are nil if no world has more than two.
	ReadStates() (life.Patch, error)
	// WriteStates replaces the cells of all worlds by a patch like that of ReadStates.
	WriteStates(life.Patch) error
	Close()
}

// Sums are exact totals over some steps, of the world just after each.
type Sums struct {
	Population, Squares, Fourths big.Int // of the population, and of its powers 2 and 4
	Changed                      big.Int // births and deaths
	Fading                       big.Int // cells in the states from 2 up
	// Of the excess, |live cells − empty cells|, and of its fourth power; 0 unless the world is Magnetic.
	Excess, ExcessFourths big.Int
	// The last of these steps, from 1, that left a cell alive or changed one; 0 if none did.
	LastAlive, LastChanged uint64
}

// counter is what the counting of one world needs.
type counter struct {
	cells    uint64
	magnetic bool
	scratch  [2]big.Int // saves allocating
}

// add counts step number step.
func (s *Sums) add(step uint64, t engine.Tally, c *counter) {
	if c.magnetic {
		s.addExcess(t.Population, c)
	}
	n, square := c.scratch[0].SetUint64(t.Population), &c.scratch[1]
	s.Population.Add(&s.Population, n)
	s.Squares.Add(&s.Squares, square.Mul(n, n))
	s.Fourths.Add(&s.Fourths, n.Mul(square, square))
	s.Changed.Add(&s.Changed, n.SetUint64(t.Changed))
	if t.Fading > 0 {
		s.Fading.Add(&s.Fading, n.SetUint64(t.Fading))
	}
	if t.Population > 0 {
		s.LastAlive = step
	}
	if t.Changed > 0 {
		s.LastChanged = step
	}
}

// addRepeated counts so many steps that are alike, of which step is the last.
func (s *Sums) addRepeated(step uint64, t engine.Tally, times uint64, c *counter) {
	var one Sums
	one.add(step, t, c)
	totals := []*big.Int{&one.Population, &one.Squares, &one.Fourths, &one.Changed, &one.Fading, &one.Excess, &one.ExcessFourths}
	for _, sum := range totals {
		sum.Mul(sum, new(big.Int).SetUint64(times))
	}
	one.LastAlive, one.LastChanged = max(one.LastAlive, s.LastAlive), max(one.LastChanged, s.LastChanged)
	s.Extend(0, &one)
}

func (s *Sums) addExcess(population uint64, c *counter) {
	excess := max(2*population, c.cells) - min(2*population, c.cells)
	n, power := c.scratch[0].SetUint64(excess), &c.scratch[1]
	s.Excess.Add(&s.Excess, n)
	power.Mul(n, n)
	s.ExcessFourths.Add(&s.ExcessFourths, n.Mul(power, power))
}

// Equal reports whether two sums are the same.
func (s Sums) Equal(t Sums) bool {
	return s.Population.Cmp(&t.Population) == 0 && s.Squares.Cmp(&t.Squares) == 0 && s.Fourths.Cmp(&t.Fourths) == 0 &&
		s.Excess.Cmp(&t.Excess) == 0 && s.ExcessFourths.Cmp(&t.ExcessFourths) == 0 &&
		s.Changed.Cmp(&t.Changed) == 0 && s.Fading.Cmp(&t.Fading) == 0 &&
		s.LastAlive == t.LastAlive && s.LastChanged == t.LastChanged
}

// Extend adds the sums of later steps to those of the steps before them.
func (s *Sums) Extend(before uint64, later *Sums) {
	s.Population.Add(&s.Population, &later.Population)
	s.Squares.Add(&s.Squares, &later.Squares)
	s.Fourths.Add(&s.Fourths, &later.Fourths)
	s.Changed.Add(&s.Changed, &later.Changed)
	s.Fading.Add(&s.Fading, &later.Fading)
	s.Excess.Add(&s.Excess, &later.Excess)
	s.ExcessFourths.Add(&s.ExcessFourths, &later.ExcessFourths)
	if later.LastAlive > 0 {
		s.LastAlive = before + later.LastAlive
	}
	if later.LastChanged > 0 {
		s.LastChanged = before + later.LastChanged
	}
}
