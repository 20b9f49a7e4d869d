package planes_test

import (
	"testing"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/life"
)

// The worlds of a batch are rows of one patch, each with a goroutine of its own.
func TestRowsCannotReadTheRowsAfterThem(t *testing.T) {
	stack := life.Shape{}.NewPatch(8, 20)
	stack.Cells.Set(1, 0, true)
	stack.Cells.Set(0, 1, true)
	if got := planes.Bits(planes.Rows(stack, 0, 1).Cells, 0, 0); got != 2 {
		t.Errorf("the first row reads as %b", got)
	}
}
