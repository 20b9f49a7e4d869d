//go:build cgo

package opengl

import (
	"slices"

	"github.com/lifeplus/lifeplus/internal/engine/glsl"
	"github.com/lifeplus/lifeplus/life"
)

// This file says which paths can take a job, and fits their kernels to it. The
// sizes are the best of those tried on an H200; none changes a result.

// Paths returns the paths that can take a job, the likeliest to be fastest first.
func (d *Device) Paths(job Job) []Path {
	if !d.Compute {
		return []Path{Fragment}
	}
	blocks := job.Plan.Grouping().Blocks
	paths := []Path{Single, Deep, InPlace, Tiled, Fragment}
	switch {
	case d.Software && blocks > 0: // llvmpipe reads textures three times as fast as buffers
		paths = []Path{Fragment, Single, Deep, InPlace, Tiled}
	case d.Software:
		paths = []Path{Deep, Fragment, Single, InPlace, Tiled}
	case blocks == 0 || blocks == 1 && job.Shape.TwoColors: // memory is what holds these back
		paths = []Path{Deep, Single, InPlace, Tiled, Fragment}
	}
	if !d.Software && job.Shape.Cells() <= 1<<21 { // and dispatches these
		paths = append([]Path{Tiled}, slices.DeleteFunc(paths, func(p Path) bool { return p == Tiled })...)
	}
	bands := ceilDiv(job.Shape.Height, d.bandRows(job.Shape, Single))
	return slices.DeleteFunc(paths, func(p Path) bool { return !applies(p, job, bands) })
}

// applies reports whether a path can take a job whose world is in so many bands.
func applies(path Path, job Job, bands int) bool {
	shape := job.Shape
	switch path {
	case Tiled:
		return shape.Width <= 1024 && bands == 1
	case InPlace: // a group spans the world
		return shape.Width <= glsl.TileWords*texelCells && bands == 1
	case Deep:
		s := glsl.Spec{Edge: shape.Edge, TwoColors: shape.TwoColors, Aligned: shape.Width%texelCells == 0}.For(job.Plan)
		// A pass looks no further than the next band, or around the torus than the last texel.
		depth := deepened(s, job).Depth
		inReach := shape.Height/bands >= depth && (shape.Edge != life.Torus || (shape.Width-1)%texelCells+1 >= depth)
		return inReach && s.CanGoDeep()
	}
	return true
}

// stepSpec returns the route's kernel that can take any number of steps.
func (e *Engine) stepSpec(r Route, ages bool) glsl.Spec {
	plan := e.job().Plan
	s, grouping := e.neighborSpec(glsl.Step).For(plan), plan.Grouping()
	// Among the thousand cells that a GPU steps in lockstep, some nearly always
	// need a second block, and asking first only keeps the two from overlapping.
	s.Eager = min(2, grouping.Blocks)
	switch {
	case r.Path == Tiled:
		s.Kernel, s.Ages, s.Threads, s.Words = glsl.Tile, ages, glsl.TileWords, 1
	case r.Path != Fragment:
		s.Kernel, s.Depth, s.Ahead = glsl.Stream, 1, 2
		if s.Eager > 1 && grouping.Groups > 4 {
			s.Ahead = 1 // with this much code for each row, two were slower
		}
	}
	if s.Kernel != glsl.Stream && s.Eager == 1 {
		s.Eager = 0 // these gain more by skipping quiet stretches
	}
	if r.General || grouping.Intricate() {
		return s.Generalized()
	}
	return s
}

// longSpec returns the route's kernel for the bulk of a batch without ages.
func (e *Engine) longSpec(r Route) glsl.Spec {
	s := e.stepSpec(r, false)
	switch r.Path {
	case Deep:
		return deepened(s, e.job())
	case InPlace:
		s.InPlace, s.Threads = true, e.texels
	}
	return s
}

// deepened returns the deep form of a streaming kernel. Registers limit the depth.
func deepened(s glsl.Spec, job Job) glsl.Spec {
	s.Threads = 64
	switch {
	case job.Plan.Grouping().Blocks > 0 || s.Layers() > 5:
		s.Depth, s.Ahead = 2, 2
	case s.TwoColors || s.Layers() > 3:
		s.Depth, s.Ahead = 3, 2
	case s.Fading > 0: // a layer of states takes fewer than the colors, which have sums of their own
		s.Depth, s.Ahead = 4, 2
	default:
		s.Depth, s.Ahead = 4, 3
	}
	return s
}

func (e *Engine) tileRows() int { return glsl.TileWords / ceilDiv(e.shape.Width, 32) }

func (e *Engine) tileSteps() int { return min(32, e.tileRows()*3/8) }

// stripRows weighs the rows that a strip reads twice against having threads
// enough to fill the device.
func (e *Engine) stripRows(b *band, depth int) int {
	threads := 1 << 17
	if e.device.Software {
		threads = 1 << 9
	}
	return max(4*depth-2, min(32*depth, e.texels*b.rows/threads))
}
