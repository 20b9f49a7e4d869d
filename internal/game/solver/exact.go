package solver

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/lifeplus/lifeplus/internal/game"
)

const (
	// quickDepth is searched in a moment, so it is always attempted.
	quickDepth = 4
	// growth is a low guess at how much longer each further move takes.
	growth = 20
	// A layer with more nodes than this is not expanded in memory.
	largestExpanded = 20_000
	// chunk is the number of nodes that a worker takes at a time.
	chunk = 64
)

// deepen tries every line of one move, then two, and so on while time allows.
func (s *search) deepen(ctx context.Context, depth int) {
	var took time.Duration
	for d := 1; d <= depth; d++ {
		if deadline, ok := ctx.Deadline(); ok && d > quickDepth && growth*took > time.Until(deadline) {
			return
		}
		start := time.Now()
		s.sweep(ctx, s.frontier(ctx, d), d)
		if ctx.Err() != nil {
			return
		}
		took, s.best.Searched = time.Since(start), d
	}
}

// frontier expands the first moves breadth first, since many lines meet in the
// same position, and returns the nodes from which the search must go on.
func (s *search) frontier(ctx context.Context, depth int) []node {
	type key struct {
		game.Position
		turns int16
	}
	turnsMatter := int(s.root.turns)+depth > s.rules.MaxTurns
	layers := make([][]node, depth+2) // by moves
	layers[0] = []node{s.root}
	fewest := map[key]int16{}
	var moves []game.Move
	layer := 0
	for ; layer < depth-1 && len(layers[layer]) <= largestExpanded && ctx.Err() == nil; layer++ {
		for i := range layers[layer] {
			n := &layers[layer][i]
			moves = s.rules.AppendMoves(moves[:0], n.position, 0)
			for _, m := range moves {
				next := s.after(n, m)
				k := key{Position: next.position}
				if turnsMatter {
					k.turns = next.turns
				}
				if known, seen := fewest[k]; (!seen || next.moves < known) && s.judge(&next, &s.best) {
					fewest[k], layers[next.moves] = next.moves, append(layers[next.moves], next)
				}
			}
		}
	}
	return append(layers[layer], layers[layer+1]...)
}

// sweep searches depth first from each node, on all cores. Of equal lines the
// first in the frontier's order wins, so the answer does not depend on timing.
func (s *search) sweep(ctx context.Context, frontier []node, depth int) {
	chunks := slices.Collect(slices.Chunk(frontier, chunk))
	found := make([]Result, len(chunks))
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			w := worker{search: s, ctx: ctx, depth: int16(depth), best: s.best, plies: make([]ply, depth)}
			for i := int(taken.Add(1)) - 1; i < len(chunks) && ctx.Err() == nil; i = int(taken.Add(1)) - 1 {
				for j := range chunks[i] {
					w.descend(&chunks[i][j])
				}
				found[i] = w.best
				s.report(depth, float64(i+1)/float64(len(chunks)))
			}
		})
	}
	workers.Wait()
	for _, r := range found {
		if r.Compare(s.best.Score) > 0 {
			s.best = r
		}
	}
}

type worker struct {
	*search
	ctx   context.Context
	depth int16
	best  Result
	plies []ply // by moves made
}

// ply is memory that the search of one node needs, kept to spare the allocator.
type ply struct {
	moves   []game.Move
	reached []game.Position
	next    node
}

func (w *worker) descend(n *node) {
	left := w.depth - n.moves
	if left == 0 || left == 1 && !w.mayFinish(n.position.Counters) || left > 1 && w.ctx.Err() != nil {
		return
	}
	p := &w.plies[n.moves]
	p.moves, p.reached = w.rules.AppendMoves(p.moves[:0], n.position, 0), p.reached[:0]
	for _, m := range p.moves {
		if p.next = w.after(n, m); p.next.moves > w.depth || left > 1 && slices.Contains(p.reached, p.next.position) {
			continue
		}
		p.reached = append(p.reached, p.next.position)
		if w.judge(&p.next, &w.best) {
			w.descend(&p.next)
		}
	}
}

// mayFinish reports whether one move can lead to a stable shape as heavy as the
// best. Nearly all the time goes here, so it leaves colors and moves aside.
func (w *worker) mayFinish(shape game.Set) bool {
	least := max(1, w.best.Weight)
	for rest := shape.Reach(); ; rest &= rest - 1 {
		moved := shape ^ rest&-rest // when none is left, a pass
		if w.rules.Edge == game.Reflect {
			if maySettleReflected(moved, least) {
				return true
			}
		} else if next := moved.Next(); next.Count() >= least && next.Next().Next() == next {
			return true
		}
		if rest == 0 {
			return false
		}
	}
}

// maySettleReflected says yes wherever colors could change the answer.
func maySettleReflected(moved game.Set, least int) bool {
	next, sure := moved.NextReflected()
	if next.Count() < least {
		return false
	}
	second, secondSure := next.NextReflected()
	third, thirdSure := second.NextReflected()
	return third == next || !sure || !secondSure || !thirdSure
}
