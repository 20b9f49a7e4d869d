package library

import (
	"bytes"
	"fmt"
	"math/bits"
	"os/exec"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/life"
)

func isOrphan(t *testing.T, entry Entry) {
	cells := must(must(entry.Open(t.Context())).Patch(t.Context())).Cells
	if hasParent(t, cells) {
		t.Error("it has a parent")
	}
	if cells.Set(4, 4, true); !hasParent(t, cells) {
		t.Error("the solver finds no parent even for a changed pattern")
	}
}

// hasParent asks a SAT solver, with a clause against each wrong neighborhood.
func hasParent(t *testing.T, cells *life.Grid) bool {
	const center = 1 << 4
	var clauses strings.Builder
	for i := range cells.Width * cells.Height {
		x, y := i%cells.Width, i/cells.Width
		for around := range uint(1 << 9) {
			if lives := bits.OnesCount(around) == 3 || bits.OnesCount(around&^center) == 3; lives == cells.At(x, y) {
				continue
			}
			for k := range 9 {
				sign := 1 - 2*int(around>>k&1)
				fmt.Fprint(&clauses, sign*(1+(y+k/3)*(cells.Width+2)+x+k%3), " ")
			}
			clauses.WriteString("0\n")
		}
	}
	header := fmt.Sprintln("p cnf", (cells.Width+2)*(cells.Height+2), strings.Count(clauses.String(), "\n"))
	solver := exec.CommandContext(t.Context(), "picosat", "-n")
	solver.Stdin = strings.NewReader(header + clauses.String())
	answer, err := solver.Output() // its exit status is never 0
	if !bytes.Contains(answer, []byte("SATISFIABLE")) {
		t.Fatalf("picosat: %v: %s", err, answer)
	}
	return !bytes.Contains(answer, []byte("UNSATISFIABLE"))
}
