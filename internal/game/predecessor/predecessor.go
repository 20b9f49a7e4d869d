package predecessor

import (
	"context"
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/sys/words"
)

// Query asks for the predecessors of a position.
type Query struct {
	Target      game.Position
	Edge        game.Edge
	ByColor     bool // the colors must come out right too, and each coloring counts
	MaxCounters int  // from 0 to 64
	Listed      int  // how many to list
	// Progress, if set, is told the share done of a search by color.
	Progress func(done float64)
}

// mostListed keeps a list within a few hundred megabytes, as text too.
const mostListed = 1_000_000

// Validate reports limits that are out of range.
func (q Query) Validate() error {
	switch {
	case q.MaxCounters < 0 || q.MaxCounters > 64:
		return fmt.Errorf("the limit on counters must be from 0 to 64, not %d", q.MaxCounters)
	case q.Listed < 0 || q.Listed > mostListed:
		return fmt.Errorf("a list can hold 0 to %d predecessors, not %d", mostListed, q.Listed)
	}
	return nil
}

// Answer tells the predecessors of at most Query.MaxCounters counters.
type Answer struct {
	Count    uint64
	ByWeight []uint64        // the count for each number of counters
	List     []game.Position // the lightest
	// Lightest is the fewest counters in a predecessor of the shape, even if that
	// is over the limit, or -1 if there is none on this board.
	Lightest int
}

// Find counts and lists predecessors. By shape that takes seconds at most. By
// color it visits each coloring, which for a high limit ends only with ctx.
func Find(ctx context.Context, q Query) (Answer, error) {
	if err := q.Validate(); err != nil {
		return Answer{}, err
	}
	var a Answer
	if q.ByColor {
		a = byColor(ctx, q)
	} else {
		a = byShape(ctx, q)
	}
	for _, n := range a.ByWeight {
		a.Count += n
	}
	a.Lightest = lightest(ctx, q)
	return a, ctx.Err()
}

func byShape(ctx context.Context, q Query) Answer {
	table := newShapes(ctx, q.Target.Counters, q.Edge, q.MaxCounters)
	a := Answer{ByWeight: table.count()}
	for weight := 0; weight <= q.MaxCounters && len(a.List) < q.Listed; weight++ {
		table.each(weight, func(shape game.Set) bool {
			a.List = append(a.List, game.Position{Counters: shape})
			return len(a.List) < q.Listed
		})
	}
	return a
}

func byColor(ctx context.Context, q Query) Answer {
	a := Answer{ByWeight: make([]uint64, q.MaxCounters+1)}
	tables := q.tables(ctx)
	var done, total float64 // in colorings, of which a shape has about 2^weight
	for _, table := range tables {
		for weight, n := range table.count() {
			total += math.Ldexp(float64(n), weight)
		}
	}
	for weight := range a.ByWeight {
		for _, table := range tables {
			table.each(weight, func(shape game.Set) bool {
				for p := range q.colorings(ctx, shape) {
					if a.ByWeight[weight]++; len(a.List) < q.Listed {
						a.List = append(a.List, p)
					}
				}
				if done += math.Ldexp(1, weight); q.Progress != nil {
					q.Progress(done / total)
				}
				return ctx.Err() == nil
			})
		}
	}
	return a
}

// colorings yields the colorings of a shape that lead to the target.
func (q Query) colorings(ctx context.Context, shape game.Set) iter.Seq[game.Position] {
	survivors := shape & shape.Next()
	return func(yield func(game.Position) bool) {
		for o := range subsets(shape &^ survivors) {
			p := game.Position{Counters: shape, O: o | survivors&q.Target.O}
			if ctx.Err() != nil || q.Edge.Next(p) == q.Target && !yield(p) {
				return
			}
		}
	}
}

// tables returns a table for each shape that the target could have in one color.
// Reflected counters of two colors can cancel, on b2, g2, b7 and g7.
func (q Query) tables(ctx context.Context) (tables []*shapes) {
	var canceled game.Set
	if q.Edge == game.Reflect {
		canceled = 0x0042_0000_0000_4200 &^ q.Target.Counters
	}
	for extra := range subsets(canceled) {
		tables = append(tables, newShapes(ctx, q.Target.Counters|extra, q.Edge, q.MaxCounters))
	}
	return tables
}

// lightest raises the limit by degrees, since a low one is far quicker.
func lightest(ctx context.Context, q Query) int {
	for most := 4; most <= 64; most *= 2 {
		counts := newShapes(ctx, q.Target.Counters, q.Edge, most).count()
		if weight := slices.IndexFunc(counts, func(n uint64) bool { return n > 0 }); weight >= 0 {
			return weight
		}
	}
	return -1
}

func subsets(s game.Set) iter.Seq[game.Set] {
	return func(yield func(game.Set) bool) {
		for subset := game.Set(0); yield(subset) && subset != s; {
			subset = (subset - s) & s
		}
	}
}

// Summary says in a sentence what was found.
func (a Answer) Summary() string {
	limit := words.Plural(len(a.ByWeight)-1, "counter")
	switch {
	case a.Count == 1:
		return "1 predecessor of at most " + limit + "."
	case a.Count > 1:
		return fmt.Sprintf("%d predecessors of at most %s.", a.Count, limit)
	case a.Lightest < 0:
		return "This shape has no predecessor on this board."
	case a.Lightest < len(a.ByWeight):
		return "No predecessor of at most " + limit + " gives these colors."
	}
	return fmt.Sprintf("No predecessor has at most %s: the lightest of this shape has %d.", limit, a.Lightest)
}
