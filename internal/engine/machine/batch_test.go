//go:build cgo

package machine

import (
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/enginetest"
	"github.com/lifeplus/lifeplus/life"
)

func TestBatchesMatchTheReference(t *testing.T) {
	h := newHost(t)
	for _, name := range []string{engine.CPU, engine.GPUCompute, engine.GPUFragment} {
		t.Run(name, func(t *testing.T) {
			enginetest.Batches(t, func(shape life.Shape, worlds []batch.World) (batch.Batch, error) {
				return h.OpenBatch(name, shape, worlds)
			})
		})
	}
}
