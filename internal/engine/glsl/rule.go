package glsl

import (
	"fmt"
	"strings"

	"github.com/lifeplus/lifeplus/internal/engine/circuit"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/life"
)

const rowParameters = "uvec3 up, uvec3 mid, uvec3 down"

// writeRule generates the functions that core.glsl calls.
func (s Spec) writeRule(out *strings.Builder) {
	structure := s.Structure
	if s.looksUp() {
		define(out, "GROUPS", 10) // the neighbors, the cell, and whether it is fading
	} else {
		define(out, "GROUPS", max(1, structure.Groups))
	}
	define(out, "STOCHASTIC", flag(structure.Groups > 0))

	f := newFunction(out, "uvec3 spread(uint west, uint self, uint east)")
	row := f.Spread(structure.Summed(), f.input("west"), f.input("self"), f.input("east"))
	f.end("return uvec3(%s, %s, %s);", row[:]...)

	if s.TwoColors {
		f = newFunction(out, "uvec2 vote("+rowParameters+", uvec3 upO, uvec3 midO, uvec3 downO)")
		o, tie := f.Vote(structure, f.rows(""), f.rows("O"))
		f.end("return uvec2(%s, %s);", o, tie)
	}
	if s.Fading > 0 {
		s.writeTurn(out)
	}
	if s.looksUp() {
		writeArrangements(out)
		include(out, "lookup")
		return
	}
	if s.General {
		f = newFunction(out, "uint classify("+rowParameters+", uint fading, out uint groups[GROUPS])")
		sure, groups := f.decide(structure)
		f.end(assignGroups(len(groups))+"return %s;", append(groups, sure)...)
		if s.PlotSide > 0 {
			include(out, "plots")
		} else {
			include(out, "general")
		}
		return
	}
	f = newFunction(out, "uint decide("+rowParameters+", uint fading, out uint groups[GROUPS], out uint open)")
	sure, groups := f.decide(structure)
	f.end(assignGroups(len(groups))+"open = %s; return %s;", append(groups, f.Or(groups...), sure)...)
	writeCompare(out, s.Thresholds[:structure.Groups])
}

// decide is circuit.Decide on the parameters up, mid, down and fading.
func (f function) decide(s rule.Structure) (sure circuit.Wire, groups []circuit.Wire) {
	sure, groups = f.Decide(s, f.rows(""))
	if s.Fading == 0 {
		return sure, groups
	}
	return f.WithFading(s.Fates[life.Fading], f.input("fading"), sure, groups)
}

// writeTurn writes the second half of a step with more than two states.
func (s Spec) writeTurn(out *strings.Builder) {
	f := newFunction(out, "Word turn(Word now, uint alive, uint hit)")
	digits := make([]circuit.Wire, s.Layers())
	for i := range digits {
		digits[i] = f.input(fmt.Sprintf("now.layers[%d]", i))
	}
	next := f.Turn(2+s.Fading, digits, f.input("alive"), f.input("hit"))
	f.end("return Word(uint[LAYERS](%s"+strings.Repeat(", %s", len(next)-1)+"));", next...)
}

// writeArrangements writes the index of each arrangement, four to a word.
func writeArrangements(out *strings.Builder) {
	var words []string
	for first := 0; first < 256; first += 4 {
		var word uint32
		for i := range 4 {
			word |= uint32(life.ArrangementOf(false, uint8(first+i))-life.Entries) << (8 * i)
		}
		words = append(words, fmt.Sprint(word, "u"))
	}
	define(out, "ARRANGEMENTS", life.Arrangements)
	fmt.Fprintf(out, "const uint arrangementOf[64] = uint[64](%s);\n", strings.Join(words, ", "))
}

func assignGroups(n int) (format string) {
	for i := range n {
		format += fmt.Sprintf("groups[%d] = %%s; ", i)
	}
	return format
}

// writeCompare builds the thresholds in, so that each bit costs only the groups
// that have it set.
func writeCompare(out *strings.Builder, thresholds []uint32) {
	const parameters = "uint groups[GROUPS], uvec4 random, uint open"
	blocks := circuit.Blocks(thresholds)
	define(out, "BLOCKS", blocks)
	var cases strings.Builder
	for j := range blocks {
		f := newFunction(out, fmt.Sprintf("uvec2 compare%d(%s)", j, parameters))
		groups := make([]circuit.Wire, len(thresholds))
		for i := range groups {
			groups[i] = f.input(fmt.Sprintf("groups[%d]", i))
		}
		random := [4]circuit.Wire{f.input("random.x"), f.input("random.y"), f.input("random.z"), f.input("random.w")}
		below, open := f.Compare(groups, thresholds, j, random, f.input("open"))
		f.end("return uvec2(%s, %s);", below, open)
		fmt.Fprintf(&cases, "j == %d ? compare%[1]d(groups, random, open) : ", j)
	}
	fmt.Fprintf(out, "uvec2 compare(int j, %s) {\n    return %suvec2(0u);\n}\n", parameters, &cases)
}
