// Package breeder is the panel that shows a rule among live mutants of it, and
// searches for surprises. The pedigree needs no window.
package breeder

import (
	"slices"

	"github.com/lifeplus/lifeplus/internal/lab/discover"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/life"
)

const litterSize = 8

// family is a parent and the worlds around it.
type family struct {
	parent  discover.World
	litter  []discover.World
	kinds   []measure.Regime // of a litter that a search found; nil for mutants
	adopted bool             // the parent is the big world's rule, and nothing has been done with it
}

// pedigree is the present family, and those that one can go back to.
type pedigree struct {
	family
	stray   int
	dice    discover.Dice
	earlier []family
	world   life.Rule // the big world's, when last seen
}

func newPedigree(world life.Rule, seed uint64) *pedigree {
	p := &pedigree{stray: 30, dice: discover.NewDice(seed, 0), world: world}
	p.family = p.bred(discover.World{Rule: world, Seed: seed})
	p.adopted = true
	return p
}

// bred gives the mutants their parent's start, so that all that differs is their rules' doing.
func (p *pedigree) bred(parent discover.World) family {
	f := family{parent: parent}
	// With no neighbors and no stray there are too few mutants for all to differ.
	for attempt := 0; len(f.litter) < litterSize; attempt++ {
		child := parent
		child.Rule = p.dice.Mutant(parent.Rule, p.stray)
		if !slices.Contains(f.litter, child) || attempt > 100 {
			f.litter = append(f.litter, child)
		}
	}
	return f
}

func (p *pedigree) push(next family) {
	p.adopted = false
	p.earlier, p.family = append(p.earlier, p.family), next
}

// choose makes a world the parent of new mutants.
func (p *pedigree) choose(parent discover.World) { p.push(p.bred(parent)) }

// setStray breeds the litter anew. A drag leaves nothing to go back to.
func (p *pedigree) setStray(stray int) {
	p.stray = stray
	p.family = p.bred(p.parent)
}

func (p *pedigree) back() {
	last := len(p.earlier) - 1
	p.family, p.earlier = p.earlier[last], p.earlier[:last]
}

// follow adopts the big world's rule when that changes. A drag of a slider is one step back.
func (p *pedigree) follow(world life.Rule) {
	changed := world != p.world
	if p.world = world; !changed || world == p.parent.Rule {
		return
	}
	next := p.bred(discover.World{Rule: world, Seed: p.parent.Seed})
	if next.adopted = true; p.adopted {
		p.family = next
	} else {
		p.push(next)
	}
}

// awaitFinds clears the places around the parent.
func (p *pedigree) awaitFinds() { p.push(family{parent: p.parent, kinds: []measure.Regime{}}) }

// offer shows the pick of the finds. One that is shown already keeps its place.
func (p *pedigree) offer(finds []discover.Find) {
	picked := pick(finds)
	for _, f := range picked {
		if slices.Contains(p.litter, f.World) {
			continue
		}
		outdone := func(w discover.World) bool { return !slices.Contains(discover.Worlds(picked), w) }
		if i := slices.IndexFunc(p.litter, outdone); i >= 0 {
			p.litter[i], p.kinds[i] = f.World, f.Kind
		} else {
			p.litter, p.kinds = append(p.litter, f.World), append(p.kinds, f.Kind)
		}
	}
}

// pick takes the best find of each kind, and fills up from the top, where the best patches are.
func pick(finds []discover.Find) []discover.Find {
	var best, others []discover.Find
	for _, f := range finds {
		if slices.ContainsFunc(best, func(b discover.Find) bool { return b.Kind == f.Kind }) {
			others = append(others, f)
		} else {
			best = append(best, f)
		}
	}
	return append(best, others...)[:min(litterSize, len(finds))]
}
