package cpu

import (
	"image"
	"runtime"
	"slices"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/sys/parallel"
	"github.com/lifeplus/lifeplus/life"
)

// A row of a small world fills only a part of a vector. So a crowd steps small worlds sixteen at a time, in a team:
// each granule has the same word of all sixteen. A column of words lies in one piece, with a ghost row at
// each end, and there is a ghost column on each side.
const teamSize = vector.Granule / 4

// Crowd is many small worlds at one generation. It skips no quiet ones.
type Crowd struct {
	layout
	path        vector.Path
	count       int
	columns     int // of words, without the ghosts
	teams       []team
	generation  uint64
	xs, ys      []byte // each word's place in its world
	eastGhost   []byte // marks it, in a world whose last column has room for it
	step, ghost *vector.Program
	fade        *vector.Program // nil with two states
}

type team struct {
	now, old         plane
	fading           []plane // that plane, and then the phases
	keys, thresholds []byte
	frame, fades     vector.Frame
}

// crowdPath returns the one that crowds use here, or "".
func crowdPath() vector.Path {
	for _, path := range vector.Paths() {
		if path == vector.AVX2 || path == vector.NEON {
			return path
		}
	}
	return ""
}

// CanCrowd reports whether NewCrowd takes these worlds, and is the faster way to step them.
func CanCrowd(shape life.Shape, worlds []batch.World) bool {
	const leastWorlds, mostWords = teamSize / 2, 128 * 128 / 32
	misfit := func(w batch.World) bool {
		ours, first := w.State.Plan.Rule(), worlds[0].State.Plan.Rule()
		alike := ours.Neighborhood() == first.Neighborhood() && ours.States() == first.States()
		return !alike || !w.State.Plan.Uniform() || w.State.Generation != worlds[0].State.Generation
	}
	small := (shape.Width+31)/32*shape.Height <= mostWords
	return crowdPath() != "" && small && len(worlds) >= leastWorlds && !slices.ContainsFunc(worlds, misfit)
}

// NewCrowd starts worlds that CanCrowd takes.
func NewCrowd(shape life.Shape, worlds []batch.World) (*Crowd, error) {
	rules := make([]life.Rule, len(worlds))
	for i, w := range worlds {
		rules[i] = w.State.Rule()
	}
	c := &Crowd{path: crowdPath(), count: len(worlds), columns: (shape.Width + 31) / 32, generation: worlds[0].State.Generation}
	c.Shape, c.stride = shape.Under(rules[0]), (shape.Height+2)*vector.Granule
	c.margin = c.stride + 2*vector.Granule
	structure := rule.StructureOf(slices.Compact(slices.Clone(rules))...)
	var chances teamChances
	for first := 0; first < len(worlds); first += teamSize {
		t := team{now: c.newPlane(), old: c.newPlane()}
		for range min(c.Fading, 1) + planes.PhaseBits(c.Fading) {
			t.fading = append(t.fading, c.newPlane())
		}
		var seeds []uint64
		for _, w := range worlds[first:min(first+teamSize, len(worlds))] {
			seeds = append(seeds, w.State.Seed)
		}
		t.keys, t.thresholds = vector.Keys(seeds), chances.write(&structure, rules[first:][:len(seeds)])
		c.teams = append(c.teams, t)
	}
	c.placeWords()
	if err := c.compile(law{structure, chances, chances.blocks}); err != nil {
		return nil, err
	}
	stack := life.NewGrid(c.Width, c.Height*c.count)
	parallel.OnAllCores(c.count, func(i int) {
		if w := &worlds[i]; w.Fill != (life.Prob{}) {
			soup := world.Soup(w.State.Seed, c.generation, c.Bounds(), w.Fill, false).Cells
			stack.Copy(image.Pt(0, i*c.Height), soup, soup.Bounds())
		}
	})
	return c, c.WriteStates(life.Patch{Cells: stack})
}

// In a crowd the layout's stride is the bytes of a column, and its margin leads to row 0 of the first.
func (c *Crowd) newPlane() plane { return vector.Aligned(2*c.margin + c.columns*c.stride) }

func (c *Crowd) at(column, y int) int { return c.margin + column*c.stride + y*vector.Granule }

// length returns the bytes from the first word of the cells to the last.
func (c *Crowd) length() int { return c.at(c.columns-1, c.Height) - c.margin }

func (c *Crowd) placeWords() {
	c.xs, c.ys, c.eastGhost = vector.Aligned(c.length()), vector.Aligned(c.length()), vector.Aligned(2*vector.Granule)
	for i := range c.length() / 4 {
		wordsOf(c.xs)[i], wordsOf(c.ys)[i] = uint32(4*i/c.stride), uint32(4*i%c.stride/vector.Granule)
	}
	for i := range wordsOf(c.eastGhost) {
		wordsOf(c.eastGhost)[i] = 1 << (c.Width % 32)
	}
}

// Skip advances every world.
func (c *Crowd) Skip(steps uint64) error {
	if err := life.CanStep(c.generation, steps); err != nil {
		return err
	}
	const workPerWorker = 64 << 10 // bytes
	work := float64(steps) * float64(len(c.teams)*c.length())
	workers := int(max(1, min(float64(runtime.GOMAXPROCS(0)), work/workPerWorker)))
	err := parallel.Each(len(c.teams), workers, func(i int) error {
		for step := range steps {
			c.stepTeam(&c.teams[i], c.generation+step)
		}
		return nil
	})
	c.generation += steps
	return err
}

func (c *Crowd) stepTeam(t *team, generation uint64) {
	f := &t.frame
	whole := func(p plane) vector.Span { return vector.Span{Bytes: p, Start: c.margin} }
	f.Arrays[oldCells], f.Arrays[ownCells].Bytes = whole(t.now), c.eastGhost
	c.ghost.Run(f, c.Height*vector.Granule)
	c.setGhostRows(t.now)
	f.Noise.Generation, f.Arrays[newCells] = generation, whole(t.old)
	f.Arrays[vector.Columns].Bytes, f.Arrays[vector.Rows].Bytes = c.xs, c.ys
	f.Arrays[teamKeys].Bytes, f.Arrays[rowThresholds].Bytes = t.keys, t.thresholds
	if c.fade != nil {
		f.Arrays[fadingCells] = whole(t.fading[0])
	}
	c.step.Run(f, c.length())
	if f := &t.fades; c.fade != nil {
		f.Arrays[oldCells], f.Arrays[newCells], f.Arrays[fadedPlane] = whole(t.now), whole(t.old), whole(t.fading[0])
		for i, phase := range t.fading[1:] {
			f.Arrays[firstPhase+vector.Array(i)] = whole(phase)
		}
		c.fade.Run(f, c.length())
	}
	t.now, t.old = t.old, t.now
}

func (c *Crowd) setGhostRows(p plane) {
	for _, y := range [2]int{-1, c.Height} {
		source, inside := c.Edge.Resolve(y, c.Height)
		for column := -1; column <= c.columns; column++ {
			if ghost := p[c.at(column, y):][:vector.Granule]; inside {
				copy(ghost, p[c.at(column, source):])
			} else {
				clear(ghost)
			}
		}
	}
}

// Close does nothing, since a crowd is small enough for the collector.
func (c *Crowd) Close() {}
