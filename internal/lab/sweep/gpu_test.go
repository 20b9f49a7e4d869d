//go:build cgo && linux

package sweep

import (
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
)

func TestTheGPUWritesTheSameRows(t *testing.T) {
	expectSameRows(t, newRunner(t, machine.GPUCompute, 4), newRunner(t, machine.GPUFragment, 0))
}
