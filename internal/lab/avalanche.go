package lab

import (
	"math/bits"
	"slices"

	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/life"
)

// Avalanches counts a run's avalanches. Class n holds those from 2^n to below
// 2^(n+1), and the last has no upper end.
type Avalanches struct {
	Durations [16]uint64 // in steps
	Sizes     [24]uint64 // in cells that differ from two steps before, over all those steps
}

// sandpile drives copies of the worlds: whenever one has period 1 or 2, a random cell is flipped.
type sandpile struct {
	trial        *trial
	copies       batch.Batch
	before, past *life.Grid
	piles        []pile
}

type pile struct {
	Avalanches
	flipped     bool
	steps, size uint64 // since the flip
}

func newSandpile(t *trial) (*sandpile, error) {
	copies, cells, err := t.open(slices.Clone(t.worlds))
	return &sandpile{t, copies, cells, cells, make([]pile, len(t.worlds))}, err
}

func (s *sandpile) Due() uint64 { return 1 }

func (s *sandpile) Stepped(uint64) error {
	t := s.trial
	if err := s.copies.Skip(1); err != nil {
		return err
	}
	now, err := s.copies.Read()
	if err != nil {
		return err
	}
	flipped := false
	for i := range s.piles {
		cells := Part(now, t.shape, i)
		if s.piles[i].settles(Differences(cells, Part(s.past, t.shape, i))) {
			noise := life.Noise{Seed: t.worlds[i].State.Seed, Generation: t.generation, Stream: life.StreamFill}
			random := noise.Block(0, 0, 0)
			x, y := int(random[0])%t.shape.Width, int(random[1])%t.shape.Height
			cells.Set(x, y, !cells.At(x, y))
			flipped = true
		}
	}
	if s.past, s.before = s.before, now; !flipped {
		return nil
	}
	return s.copies.Write(now)
}

// settles counts a step, and reports whether the next avalanche is due.
func (p *pile) settles(restless uint64) bool {
	if p.steps, p.size = p.steps+1, p.size+restless; restless > 0 || p.steps < 2 {
		return false
	}
	if p.flipped {
		countIn(p.Durations[:], p.steps-2)
		countIn(p.Sizes[:], p.size)
	}
	p.flipped, p.steps, p.size = true, 0, 0
	return true
}

func countIn(classes []uint64, value uint64) { classes[min(bits.Len64(value|1), len(classes))-1]++ }

func (s *sandpile) report(world int, r *Result) { r.Avalanches = s.piles[world].Avalanches }
