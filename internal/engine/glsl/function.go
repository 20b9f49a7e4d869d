package glsl

import (
	"fmt"
	"strings"

	"github.com/lifeplus/lifeplus/internal/engine/circuit"
)

// function writes a circuit as the body of a GLSL function.
type function struct {
	*circuit.Circuit
	out   *strings.Builder
	names map[circuit.Wire]string
}

func newFunction(out *strings.Builder, signature string) function {
	out.WriteString(signature + " {\n")
	return function{circuit.New(), out, map[circuit.Wire]string{circuit.Zero: "0u", circuit.One: "~0u"}}
}

func (f function) input(name string) circuit.Wire {
	w := f.Input()
	f.names[w] = name
	return w
}

// rows returns the parameters up, mid and down, with a suffix.
func (f function) rows(suffix string) (rows [3]circuit.Row) {
	for y, name := range []string{"up", "mid", "down"} {
		for i := range rows[y] {
			rows[y][i] = f.input(fmt.Sprintf("%s%s[%d]", name, suffix, i))
		}
	}
	return rows
}

// end writes the gates that the outputs need, then the last line with each %s
// replaced by an output.
func (f function) end(line string, outputs ...circuit.Wire) {
	for w, needed := range f.Needed(outputs) {
		if g := f.Gates[w]; needed && !g.IsInput() {
			f.names[circuit.Wire(w)] = fmt.Sprint("g", w)
			fmt.Fprintf(f.out, "    uint g%d = %s;\n", w, f.expression(g.Truth, g.In))
		}
	}
	for _, w := range outputs {
		line = strings.Replace(line, "%s", f.names[w], 1)
	}
	f.out.WriteString("    " + line + "\n}\n")
}

func (f function) expression(t circuit.Truth, in [3]circuit.Wire) string {
	switch t {
	case circuit.A:
		return f.names[in[0]]
	case circuit.B:
		return f.names[in[1]]
	case circuit.C:
		return f.names[in[2]]
	case 0xff:
		return "~0u"
	}
	formula := t.Formula()
	operator := [...]string{circuit.And: " & ", circuit.Or: " | ", circuit.Xor: " ^ ", circuit.AndNot: " & ~"}[formula.Op]
	return "(" + f.expression(formula.Left, in) + operator + f.expression(formula.Right, in) + ")"
}
