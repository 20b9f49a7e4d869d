//go:build cgo && linux

package sweep

import (
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
)

func TestTheGPUWritesTheSameRows(t *testing.T) {
	expectSameRows(t, newRunner(t, engine.GPUCompute, 4), newRunner(t, engine.GPUFragment, 0))
}
