package lab

import (
	"image"
	"math/bits"
	"slices"

	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/sys/parallel"
	"github.com/lifeplus/lifeplus/life"
)

// lifetimes sets each world beside an ideal one, which has no noise.
type lifetimes struct {
	trial  *trial
	ideals batch.Batch
	homes  []image.Rectangle // around each world's first cells
	intact []uint64          // the last generation at which each was like its ideal
}

func newLifetimes(t *trial) (*lifetimes, error) {
	worlds := slices.Clone(t.worlds)
	for i := range worlds {
		worlds[i].State.Plan = knobs.Plain(worlds[i].State.Rule().Rounded())
	}
	ideals, cells, err := t.open(worlds)
	if err != nil {
		return nil, err
	}
	l := &lifetimes{t, ideals, make([]image.Rectangle, len(worlds)), make([]uint64, len(worlds))}
	for i := range worlds {
		for _, p := range liveCells(Part(cells.Cells, t.shape, i)) {
			l.homes[i] = l.homes[i].Union(image.Rect(p.X-1, p.Y-1, p.X+2, p.Y+2))
		}
	}
	return l, nil
}

func liveCells(g *life.Grid) (cells []image.Point) {
	for i, eight := range g.Bits {
		for ; eight != 0; eight &= eight - 1 {
			cells = append(cells, image.Pt(i%g.Stride*8+bits.TrailingZeros8(eight), i/g.Stride))
		}
	}
	return cells
}

func (l *lifetimes) Due() uint64 { return 1 }

func (l *lifetimes) Stepped(uint64) error {
	t := l.trial
	if err := l.ideals.Skip(1); err != nil {
		return err
	}
	ideals, err := l.ideals.Read()
	if err != nil {
		return err
	}
	cells, err := t.batch.Read()
	if err != nil {
		return err
	}
	parallel.OnAllCores(len(l.intact), func(i int) {
		if resembles(Part(cells, t.shape, i), Part(ideals, t.shape, i), l.homes[i], t.shape.Edge) {
			l.intact[i] = t.generation
		}
	})
	return nil
}

// resembles compares the ideal's live cells and their neighbors. While any are
// at home it takes only those, so that a gun is not judged by its gliders.
func resembles(cells, ideal *life.Grid, home image.Rectangle, edge life.Edge) bool {
	live := liveCells(ideal)
	if slices.ContainsFunc(live, func(p image.Point) bool { return p.In(home) }) {
		live = slices.DeleteFunc(live, func(p image.Point) bool { return !p.In(home) })
	}
	for _, p := range live {
		for i := range 9 {
			x, insideX := edge.Resolve(p.X+i%3-1, ideal.Width)
			y, insideY := edge.Resolve(p.Y+i/3-1, ideal.Height)
			if insideX && insideY && cells.At(x, y) != ideal.At(x, y) {
				return false
			}
		}
	}
	return len(live) > 0
}

func (l *lifetimes) report(world int, r *Result) {
	if r.LostAt = l.intact[world] + 1; r.LostAt > l.trial.end() {
		r.LostAt = Never
	}
}
