package circuit

import (
	"iter"
	"slices"
)

// A signal is a wire with its truth table over five basic variables.
type signal struct {
	wire  Wire
	truth uint32
}

const basics = 5

// synthesizer finds few gates for functions of five wires. Each gate costs
// about a tenth of Life's whole step, so a search pays.
type synthesizer struct {
	circuit *Circuit
	signals []signal // the basic variables, then every gate made so far
}

func newSynthesizer(c *Circuit, wires [basics]Wire) *synthesizer {
	s := &synthesizer{circuit: c}
	for i, truth := range [basics]uint32{0xaaaaaaaa, 0xcccccccc, 0xf0f0f0f0, 0xff00ff00, 0xffff0000} {
		s.signals = append(s.signals, signal{wires[i], truth})
	}
	return s
}

// find returns a signal that is set on the rows in on and clear on those in off.
// The search for three gates takes milliseconds, so it is optional.
func (s *synthesizer) find(on, off uint32, thorough bool) signal {
	if found, ok := s.oneGate(on, off); ok {
		return found
	}
	if plan, ok := planTwoGates(s.signals[:min(len(s.signals), 12)], on, off); ok {
		return s.build(plan)
	}
	if thorough {
		if found, ok := s.threeGates(on, off); ok {
			return found
		}
	}
	for _, v := range slices.Backward(s.signals[:basics]) {
		if care := on | off; care&v.truth != 0 && care&^v.truth != 0 {
			yes, no := s.find(on&v.truth, off&v.truth, false), s.find(on&^v.truth, off&^v.truth, false)
			return s.gate(A&B|C&^A, [3]signal{v, yes, no})
		}
	}
	panic("circuit: a single row needs no gate")
}

func (s *synthesizer) gate(t Truth, in [3]signal) signal {
	out := signal{s.circuit.Gate(t, in[0].wire, in[1].wire, in[2].wire), Apply(t, in[0].truth, in[1].truth, in[2].truth)}
	if !slices.Contains(s.signals, out) {
		s.signals = append(s.signals, out)
	}
	return out
}

func (s *synthesizer) oneGate(on, off uint32) (signal, bool) {
	switch {
	case on == 0:
		return signal{Zero, 0}, true
	case off == 0:
		return signal{One, ^uint32(0)}, true
	}
	for _, known := range s.signals {
		if known.truth&(on|off) == on {
			return known, true
		}
	}
	for in := range triples(s.signals) {
		if ones, zeros := project(rowsOf(in), on, off); ones&zeros == 0 {
			return s.gate(ones, in), true
		}
	}
	return signal{}, false
}

// twoGates is outer(x, y, inner(in)), where outer follows from the rest.
type twoGates struct {
	inner   Truth
	in      [3]signal
	x, y    signal
	on, off uint32
}

func (s *synthesizer) build(p twoGates) signal {
	in := [3]signal{p.x, p.y, s.gate(p.inner, p.in)}
	outer, _ := project(rowsOf(in), p.on, p.off)
	return s.gate(outer, in)
}

func planTwoGates(signals []signal, on, off uint32) (twoGates, bool) {
	for in := range triples(signals) {
		rows := rowsOf(in)
		for i, x := range signals {
			for _, y := range signals[:i] {
				if inner, ok := separate(rows, x.truth, y.truth, on, off); ok {
					return twoGates{inner, in, x, y, on, off}, true
				}
			}
		}
	}
	return twoGates{}, false
}

// separate looks for a gate that, within each of the four cases of x and y,
// tells on from off. The outer gate can invert it case by case.
func separate(rows [8]uint32, x, y, on, off uint32) (Truth, bool) {
	var ones, zeros [4]Truth
	for i, quarter := range [4]uint32{x & y, x &^ y, y &^ x, ^x &^ y} {
		if on&quarter == 0 || off&quarter == 0 {
			continue
		}
		if ones[i], zeros[i] = project(rows, on&quarter, off&quarter); ones[i]&zeros[i] != 0 {
			return 0, false
		}
	}
	for inverted := range 8 {
		var set [2]Truth
		for i := range ones {
			set[inverted>>i&1] |= ones[i]
			set[^inverted>>i&1] |= zeros[i]
		}
		if set[0]&set[1] == 0 {
			return set[0], true
		}
	}
	return 0, false
}

func (s *synthesizer) threeGates(on, off uint32) (signal, bool) {
	trial := append(slices.Clone(s.signals[:basics]), signal{})
	for in := range triples(trial[:basics]) {
		// Even tables suffice, since a later gate can invert its input.
		for t := Truth(2); t != 0; t += 2 {
			trial[basics].truth = Apply(t, in[0].truth, in[1].truth, in[2].truth)
			if _, ok := planTwoGates(trial, on, off); ok {
				trial[basics] = s.gate(t, in)
				plan, _ := planTwoGates(trial, on, off)
				return s.build(plan), true
			}
		}
	}
	return signal{}, false
}

func rowsOf(in [3]signal) [8]uint32 { return minterms(in[0].truth, in[1].truth, in[2].truth) }

// project returns the rows of a gate's table that must be 1 and must be 0.
func project(rows [8]uint32, on, off uint32) (ones, zeros Truth) {
	for i, where := range rows {
		if on&where != 0 {
			ones |= 1 << i
		}
		if off&where != 0 {
			zeros |= 1 << i
		}
	}
	return ones, zeros
}

func triples(signals []signal) iter.Seq[[3]signal] {
	return func(yield func([3]signal) bool) {
		for k, c := range signals {
			for j, b := range signals[:k] {
				for _, a := range signals[:j] {
					if !yield([3]signal{a, b, c}) {
						return
					}
				}
			}
		}
	}
}
