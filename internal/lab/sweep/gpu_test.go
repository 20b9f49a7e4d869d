//go:build cgo && linux

package sweep

import (
	"testing"

	"github.com/lifeplus/lifeplus/internal/engines"
)

func TestTheGPUWritesTheSameRows(t *testing.T) {
	expectSameRows(t, newRunner(t, engines.GPUCompute, 4), newRunner(t, engines.GPUFragment, 0))
}
