package opengl

import (
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// Path is a way to step a world. All but Fragment need compute shaders.
type Path string

// The paths.
const (
	Fragment Path = "fragment"
	Single   Path = "single"  // one generation a pass
	InPlace  Path = "inplace" // one, overwriting the last
	Deep     Path = "deep"    // several in registers
	Tiled    Path = "tiled"   // several in shared memory, for narrow worlds
)

// Engine returns the name of the engine that the path belongs to. A world keeps
// its engine, since one stores it in textures and the other in buffers.
func (p Path) Engine() string {
	if p == Fragment {
		return engine.GPUFragment
	}
	return engine.GPUCompute
}

// Job is what kernels are made and chosen for.
type Job struct {
	Shape life.Shape
	Plan  *knobs.Plan
}

// JobOf returns the job of a world from its present generation on.
func JobOf(shape life.Shape, state engine.State) Job {
	return Job{shape, state.Plan.From(state.Generation)}
}

// Route is how a job is stepped.
type Route struct {
	Path    Path
	General bool // on the shader that takes any rule, and not on the rule's own
}

// Generalized returns the nearest route that takes any rule.
func (r Route) Generalized() Route {
	if r.Path == Deep || r.Path == InPlace {
		r.Path = Single
	}
	return Route{r.Path, true}
}

// Guide leads an engine among the paths of its kind as the rule changes.
type Guide interface {
	// Rank returns the paths that can take the job, the fastest first.
	Rank(Job) []Path
	// Revision grows whenever Rank may answer otherwise.
	Revision() uint64
	// Check returns an error if the route must not be taken. It may use the device.
	Check(Job, Route) error
}

// Options choose how an engine runs.
type Options struct {
	// Route is the one to take, with Single standing in where its path does not
	// apply. With a Guide it only says which engine this is.
	Route
	Guide Guide
	// Interactive lets a changed rule run at once on a general shader, while
	// its own faster one compiles.
	Interactive bool

	bandRows int // a lower limit than the device's, for tests
}
