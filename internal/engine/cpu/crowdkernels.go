package cpu

import (
	"math"

	"github.com/lifeplus/lifeplus/internal/engine/circuit"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

const teamKeys = columnTerms

func (c *Crowd) compile(r law) (err error) {
	program := func(kernel string, key programKey, build func() *vector.Kernel) (p *vector.Program) {
		if key.kernel, key.layout, key.path = kernel, c.layout, c.path; err == nil {
			p, err = cachedProgram(key, build)
		}
		return p
	}
	stepKey := programKey{grouping: knobs.Grouping{Structure: r.Structure, Blocks: r.blocks}}
	c.step = program("crowd", stepKey, func() *vector.Kernel { return c.stepKernel(r, c.rowsOfTeam) })
	c.ghost = program("crowd's ghosts", programKey{}, c.ghostKernel)
	if c.Fading > 0 {
		c.fade = program("crowd's fading", programKey{}, func() *vector.Kernel { return c.fadeKernel(1, false) })
	}
	return err
}

func (c *Crowd) rowsOfTeam(k *vector.Kernel, a vector.Array, summed bool) (rows [3]circuit.Row) {
	k.SeedsFrom(teamKeys)
	for i := range rows {
		offset := (i - 1) * vector.Granule
		west, east := k.SidesApart(a, offset, c.stride)
		rows[i] = k.Spread(summed, west, k.Load(a, offset), east)
	}
	return rows
}

// ghostKernel runs down the first column, and sets the ghosts at both ends of each row.
func (c *Crowd) ghostKernel() *vector.Kernel {
	k := vector.NewKernel()
	k.Repeat(ownCells, vector.Granule)
	west, east := k.LaneBit(oldCells, (c.columns-1)*c.stride, (c.Width-1)%32), k.LaneBit(oldCells, 0, 0)
	switch c.Edge {
	case life.Mirror:
		west, east = east, west
	case life.Dead:
		west, east = circuit.Zero, circuit.Zero
	}
	beyond := c.Width / 32 * c.stride
	k.StoreAt(oldCells, -c.stride, west)
	k.StoreAt(oldCells, beyond, k.Mux(k.Load(ownCells, 0), east, k.Load(oldCells, beyond)))
	return k
}

// teamChances are in memory, since each world may have its own. A group has the lines that a row of plots has.
type teamChances struct{ blocks int }

const (
	teamLines     = bitLines + 32
	teamLineBytes = 2 * vector.Granule // as an array that repeats needs
)

// write returns the thresholds of a team's rules.
func (t *teamChances) write(s *rule.Structure, rules []life.Rule) []byte {
	bytes := vector.Aligned(max(1, s.Groups) * teamLines * teamLineBytes)
	for world, r := range rules {
		for group, threshold := range s.Thresholds(r) {
			set := func(line int, on bool) {
				if on {
					wordsOf(bytes[(group*teamLines+line)*teamLineBytes:])[world] = math.MaxUint32
				}
			}
			set(sureLine, threshold == 1<<32)
			set(openLine, uint32(threshold) != 0)
			for n := range 32 {
				set(bitLines+n, threshold>>n&1 != 0)
			}
			t.blocks = max(t.blocks, circuit.Blocks([]uint32{uint32(threshold)}), 1)
		}
	}
	return bytes
}

func (teamChances) where(k *vector.Kernel, groups []circuit.Wire, line int) (cells circuit.Wire) {
	k.Repeat(rowThresholds, vector.Granule)
	for i, group := range groups {
		mask := k.Load(rowThresholds, (i*teamLines+line)*teamLineBytes)
		cells = k.Gate(circuit.A&circuit.B|circuit.C, group, mask, cells)
	}
	return cells
}

func (t teamChances) sort(k *vector.Kernel, groups []circuit.Wire) (sure, open circuit.Wire) {
	return t.where(k, groups, sureLine), t.where(k, groups, openLine)
}

func (t teamChances) compare(
	k *vector.Kernel, groups []circuit.Wire, j int, random [4]circuit.Wire, open circuit.Wire,
) (_, _ circuit.Wire) {
	bit := func(n int) circuit.Wire { return t.where(k, groups, bitLines+n) }
	return k.CompareBits(bit, wireOf(j+1 < t.blocks), j, random, open)
}

// A crowd has no queue.
func (teamChances) ofWords(*vector.Kernel) []circuit.Wire { return nil }
func (t teamChances) queued(func(int) int) chances        { return t }
