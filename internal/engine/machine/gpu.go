package machine

import (
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/life"
)

// device is an opengl.Device, which exists only in builds with cgo.
type device interface {
	identity() opengl.Identity
	open(life.Shape, engine.State, opengl.Options) (engine.Engine, error)
	Paths(opengl.Job) []opengl.Path
	CanBatch(life.Shape, []batch.World) bool
	NewBatch(life.Shape, []batch.World) (batch.Batch, error)
	Lost() bool
	Close()
}

// gpu is a device and what is known of its kernels. It is its engines' opengl.Guide.
type gpu struct {
	device
	ledger   *ledger
	note     func(string)
	censuses bool // its worlds will be asked for a census
}

// Revision grows with every timing.
func (g *gpu) Revision() uint64 { return g.ledger.revision.Load() }

// Rank returns the paths that can take the job, the fastest first.
func (g *gpu) Rank(job opengl.Job) (paths []opengl.Path) {
	for _, k := range g.ledger.ranked(job, g.kernels(GPU, job)) {
		paths = append(paths, opengl.Path(k))
	}
	return paths
}

// kernel is a candidate for a job: an opengl.Path, or the CPU.
type kernel string

const cpuKernel kernel = engine.CPU

func (k kernel) engine() string {
	if k == cpuKernel {
		return engine.CPU
	}
	return opengl.Path(k).Engine()
}

// kernels returns those that a name of an engine allows for a job, the likeliest first.
func (g *gpu) kernels(name string, job opengl.Job) (kernels []kernel) {
	for _, path := range g.Paths(job) {
		if name == Auto || name == GPU || name == path.Engine() {
			kernels = append(kernels, kernel(path))
		}
	}
	if name == Auto {
		kernels = append(kernels, cpuKernel)
	}
	return kernels
}
