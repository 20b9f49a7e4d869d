//go:build !cgo

package machine

import (
	"errors"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/life"
)

var errNoOpenGL = errors.New("this is the CPU-only program")

// gpu is never made in this build.
type gpu struct{}

func openGPU(Options) (*gpu, error) { return nil, errNoOpenGL }

func (*gpu) CanBatch(life.Shape, []batch.World) bool { return false }

func (*gpu) NewBatch(life.Shape, []batch.World) (batch.Batch, error) { return nil, errNoOpenGL }

func (*gpu) close() {}

func (*gpu) describe(name string) engine.Info { return engine.Info{Name: name, Err: errNoOpenGL} }

func (*gpu) open(string, life.Shape, life.State, bool) (engine.Engine, error) {
	return nil, errNoOpenGL
}
