package cpu

import (
	"github.com/lifeplus/lifeplus/internal/engine/circuit"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
)

// A staged kernel takes its chances from thresholds in memory.
var _ chances = (*thresholds)(nil)

// where returns the cells of the groups, each under the mask that it is given.
func (t *thresholds) where(
	k *vector.Kernel, groups []circuit.Wire, mask func(g knobs.Group, first int) circuit.Wire,
) circuit.Wire {
	var whole []circuit.Wire
	some := circuit.Zero
	for i, g := range t.groups() {
		if m := mask(g, t.firsts[i]); m == circuit.One {
			whole = append(whole, groups[i])
		} else {
			some = k.Gate(circuit.A&circuit.B|circuit.C, groups[i], m, some)
		}
	}
	return k.Or(append(whole, some)...)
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
	with := func(line int) circuit.Wire {
		return t.where(k, groups, func(g knobs.Group, first int) circuit.Wire {
			if g.Constant != 0 {
				return wireOf(line == openLine)
			}
			return t.shelfOf(g).load(k, first+line)
		})
	}
	return with(sureLine), with(openLine)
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
	bit := func(n int) circuit.Wire {
		return t.where(k, groups, func(g knobs.Group, first int) circuit.Wire {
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
	}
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
