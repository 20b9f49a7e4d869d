package vector

import (
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine/circuit"
)

// Its counters would be read from the slots that follow the others'.
func TestAStreamWithNoRoomInAFrameIsRefused(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("the kernel took it")
		}
	}()
	NewKernel().Random(streams, 0, circuit.One)
}
