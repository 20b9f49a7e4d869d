package circuit

import (
	"sync"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/life"
)

// decision is the gates for a structure, on inputs of their own.
type decision struct {
	*Circuit
	rows    [3]Row
	outputs []Wire // the groups, and then the sure cells
}

// decisions spares the search for gates, which takes as long as thousands of small steps.
var decisions struct {
	sync.Mutex
	found map[rule.Structure]*decision
}

// Decide returns the cells that are surely alive after a step, and the cells
// of each group.
func (c *Circuit) Decide(s rule.Structure, rows [3]Row) (sure Wire, groups []Wire) {
	d := decisionFor(s)
	ours := make([]Wire, len(d.Gates))
	ours[One] = One
	for y, row := range d.rows {
		for i, input := range row {
			ours[input] = rows[y][i]
		}
	}
	for w, needed := range d.Needed(d.outputs) {
		if g := d.Gates[w]; needed && Wire(w) > One && !g.IsInput() {
			ours[w] = c.Gate(g.Truth, ours[g.In[0]], ours[g.In[1]], ours[g.In[2]])
		}
	}
	for _, w := range d.outputs[:s.Groups] {
		groups = append(groups, ours[w])
	}
	return ours[d.outputs[s.Groups]], groups
}

func decisionFor(s rule.Structure) *decision {
	const capacity = 1024
	decisions.Lock()
	d := decisions.found[s]
	decisions.Unlock()
	if d != nil {
		return d
	}
	d = search(s)
	decisions.Lock()
	defer decisions.Unlock()
	if decisions.found == nil || len(decisions.found) >= capacity {
		decisions.found = map[rule.Structure]*decision{}
	}
	decisions.found[s] = d
	return d
}

func newDecision() *decision {
	d := &decision{Circuit: New()}
	for y := range d.rows {
		d.rows[y] = Row{d.Input(), d.Input(), d.Input()}
	}
	return d
}

func search(s rule.Structure) *decision {
	if s.Arranged() {
		return searchArranged(s)
	}
	d := newDecision()
	t := d.count(s.Neighborhood, d.rows)
	synthesis := newSynthesizer(d.Circuit, t.wires)
	cellsWith := func(fate rule.Fate) Wire {
		var on, off uint32
		for entry := range life.Entry(life.Entries) {
			if s.Fates[entry] == fate {
				on |= t.rows(entry.Alive(), entry.Count())
			} else {
				off |= t.rows(entry.Alive(), entry.Count())
			}
		}
		return synthesis.find(on, off, s.Groups == 0).wire
	}
	for group := range s.Groups {
		d.outputs = append(d.outputs, cellsWith(rule.Fate(group)))
	}
	d.outputs = append(d.outputs, cellsWith(rule.Always))
	return d
}
