package lab

import (
	"crypto/sha256"
	"image"
	"math/bits"
	"slices"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/life"
)

// Avalanches counts a run's avalanches. Class n holds those from 2^n to below
// 2^(n+1), and the last has no upper end.
type Avalanches struct {
	Durations [16]uint64 // in steps
	Sizes     [24]uint64 // in cells that differ from two steps before, over all those steps
}

// sandpile drives copies of the worlds: whenever one has come to rest, a cell beside a live one is flipped.
// Rest is any cycle, so that neither an oscillator nor a glider on a torus ends the count.
type sandpile struct {
	trial        *trial
	copies       batch.Batch
	before, past *life.Grid
	piles        []pile
}

// pile is one of the copies. Steps count from its last flip.
type pile struct {
	Avalanches
	certain bool // its rule has no chance, so one return proves a cycle
	flipped bool

	seen  map[[sha256.Size]byte]int // the latest step at which it had these contents
	sizes []uint64                  // of the avalanche, up to each step

	// The cycle that it seems to be in: its period, the step at which it began, and the cells that it stirs.
	period, began int
	stirred       []byte
	background    []byte // those of the last rest, which are no part of the avalanche
}

func newSandpile(t *trial) (*sandpile, error) {
	copies, stack, err := t.open(slices.Clone(t.worlds))
	if err != nil {
		return nil, err
	}
	s := &sandpile{t, copies, stack.Cells, stack.Cells, make([]pile, len(t.worlds))}
	for i, w := range t.worlds {
		p := &s.piles[i]
		p.certain, p.stirred = w.State.Rule().Deterministic(), make([]byte, len(Part(stack.Cells, t.shape, i).Bits))
		p.begin(contents(stack, t.shape, i))
	}
	return s, nil
}

func (s *sandpile) Due() uint64 { return 1 }

func (s *sandpile) Stepped(uint64) error {
	t := s.trial
	if err := s.copies.Skip(1); err != nil {
		return err
	}
	now, err := s.copies.ReadStates()
	if err != nil {
		return err
	}
	flipped := false
	for i := range s.piles {
		p, cells := &s.piles[i], Part(now.Cells, t.shape, i)
		if !p.rests(contents(now, t.shape, i), cells.Bits, Part(s.past, t.shape, i).Bits) {
			continue
		}
		if p.flipped {
			countIn(p.Durations[:], uint64(p.began))
			countIn(p.Sizes[:], p.sizes[p.began+1])
		}
		p.flipped, flipped = s.disturb(now, i), true
		p.begin(contents(now, t.shape, i))
	}
	s.past, s.before = s.before, now.Cells
	if !flipped {
		return nil
	}
	return s.copies.WriteStates(now)
}

// disturb flips a cell of copy i, and reports true. But flips wear a small world's ash away, and in an empty one
// each would count as a tiny avalanche. So that gets a fresh soup, whose settling is none.
func (s *sandpile) disturb(stack life.Patch, i int) bool {
	t := s.trial
	w, cells := t.worlds[i], Part(stack.Cells, t.shape, i)
	set := func(at image.Point, alive bool) {
		if cells.Set(at.X, at.Y, alive); stack.States != nil {
			contents(stack, t.shape, i)[at.Y*t.shape.Width+at.X] = map[bool]byte{true: 1}[alive]
		}
	}
	if cells.Count() == 0 && w.Fill != (life.Prob{}) {
		for _, at := range liveCells(world.Soup(w.State.Seed, t.generation, t.shape.Bounds(), w.Fill, false).Cells) {
			set(at, true)
		}
		return false
	}
	noise := life.Noise{Seed: w.State.Seed, Generation: t.generation, Stream: life.StreamFill}
	at := target(cells, t.shape.Edge, noise.Block(0, 0, 0))
	set(at, !cells.At(at.X, at.Y))
	return true
}

// target draws one of the nine cells round a live one, or in an empty world any cell.
func target(cells *life.Grid, edge life.Edge, random [4]uint32) image.Point {
	below := func(i, n int) int { return int(uint64(random[i]) % uint64(n)) }
	live := liveCells(cells)
	if len(live) == 0 {
		return image.Pt(below(0, cells.Width), below(1, cells.Height))
	}
	near := live[below(2, len(live))]
	x, insideX := edge.Resolve(near.X+below(0, 3)-1, cells.Width)
	y, insideY := edge.Resolve(near.Y+below(1, 3)-1, cells.Height)
	if !insideX || !insideY {
		return near
	}
	return image.Pt(x, y)
}

func (p *pile) begin(contents []byte) {
	p.seen, p.sizes = map[[sha256.Size]byte]int{sha256.Sum256(contents): 0}, append(p.sizes[:0], 0)
	p.period, p.background = 0, slices.Clone(p.stirred)
}

// rests counts a step, and reports whether the next avalanche is due. past has the cells two steps before.
func (p *pile) rests(contents, cells, past []byte) bool {
	const remembered = 1 << 14 // steps, which is the longest period
	step, key := len(p.sizes), sha256.Sum256(contents)
	earlier, returned := p.seen[key]
	if len(p.seen) == remembered {
		clear(p.seen)
	}
	p.seen[key] = step
	switch {
	case !returned:
		p.period = 0
	case step-earlier != p.period:
		p.period, p.began = step-earlier, earlier
		clear(p.stirred)
	}
	size := p.sizes[step-1]
	for i, eight := range cells {
		size += uint64(bits.OnesCount8((eight ^ past[i]) &^ p.background[i]))
		if p.period > 2 {
			p.stirred[i] |= eight ^ past[i]
		}
	}
	p.sizes = append(p.sizes, size)
	proof := 2 * p.period // one round to return, and one to see what it stirs
	if !p.certain {
		proof = max(proof, measure.Window)
	}
	return p.period > 0 && step >= p.began+proof
}

func countIn(classes []uint64, value uint64) { classes[min(bits.Len64(value|1), len(classes))-1]++ }

func (s *sandpile) report(world int, r *Result) { r.Avalanches = s.piles[world].Avalanches }
