package cpu

import (
	"github.com/lifeplus/lifeplus/internal/engine/circuit"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
)

// A staged kernel takes its chances from thresholds in memory.
var _ chances = (*thresholds)(nil)

// where returns, for each of so many kinds of mask, the cells of the groups under the mask that each is given.
// It goes group by group, so that each needs a register only once.
func (t *thresholds) where(
	k *vector.Kernel, groups []circuit.Wire, kinds int, mask func(g knobs.Group, first, kind int) circuit.Wire,
) []circuit.Wire {
	whole, some := make([][]circuit.Wire, kinds), make([]circuit.Wire, kinds)
	for i, g := range t.groups() {
		for kind := range kinds {
			if m := mask(g, t.firsts[i], kind); m == circuit.One {
				whole[kind] = append(whole[kind], groups[i])
			} else {
				some[kind] = k.Gate(circuit.A&circuit.B|circuit.C, groups[i], m, some[kind])
			}
		}
	}
	for kind := range some {
		some[kind] = k.Or(append(whole[kind], some[kind])...)
	}
	return some
}

func wireOf(set bool) circuit.Wire {
	if set {
		return circuit.One
	}
	return circuit.Zero
}

func (t *thresholds) sort(k *vector.Kernel, groups []circuit.Wire) (sure, open circuit.Wire) {
	k.Repeat(t.rows.array, t.rows.period)
	if t.lanes.lines > 0 {
		k.Repeat(t.lanes.array, t.lanes.period)
	}
	with := t.where(k, groups, bitLines, func(g knobs.Group, first, line int) circuit.Wire {
		if g.Constant != 0 {
			return wireOf(line == openLine)
		}
		return t.shelfOf(g).load(k, first+line)
	})
	return with[sureLine], with[openLine]
}

func (t *thresholds) ofWords(k *vector.Kernel) (words []circuit.Wire) {
	for i, g := range t.groups() {
		if g.Across {
			words = append(words, t.lanes.load(k, t.firsts[i]+bitLines))
		}
	}
	return words
}

func (t *thresholds) queued(offset func(int) int) chances {
	queued := *t
	queued.inQueue = offset
	return &queued
}

func (t *thresholds) compare(
	k *vector.Kernel, groups []circuit.Wire, j int, random [4]circuit.Wire, open circuit.Wire,
) (_, _ circuit.Wire) {
	k.Repeat(t.rows.array, t.rows.period)
	if len(groups) == 1 {
		groups = []circuit.Wire{circuit.One} // only open cells matter
	}
	lowest := 28 - 4*j
	bits := t.where(k, groups, 4, func(g knobs.Group, first, i int) circuit.Wire {
		n := lowest + i
		switch {
		case g.Constant != 0:
			return wireOf(g.Constant>>n&1 != 0)
		case g.Across && t.inQueue != nil:
			return k.LaneBit(lines, t.inQueue(first/(bitLines+1)), n)
		case g.Across:
			return k.LaneBit(t.lanes.array, t.lanes.start(0, first+bitLines), n)
		}
		return t.rows.load(k, first+bitLines+n)
	})
	bit := func(n int) circuit.Wire { return bits[n-lowest] }
	var ended []circuit.Wire
	for i, g := range t.groups() {
		if g.Constant != 0 && g.Constant&circuit.BitsAfter(j) == 0 {
			ended = append(ended, groups[i])
		}
	}
	more := circuit.Zero
	if j+1 < t.grouping.Blocks {
		more = k.And(t.rows.load(k, j), k.Not(k.Or(ended...)))
	}
	return k.CompareBits(bit, more, j, random, open)
}
