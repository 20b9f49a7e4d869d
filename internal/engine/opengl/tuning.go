//go:build cgo

package opengl

import (
	"github.com/lifeplus/lifeplus/internal/engine/circuit"
	"github.com/lifeplus/lifeplus/internal/engine/glsl"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/life"
)

// This file chooses a kernel and its sizes. The numbers are the best of those
// tried on an H200; no choice changes a result.

// Path returns the path that long batches of the present rule take.
func (e *Engine) Path() Path {
	spec := e.stepSpec(false)
	if _, deep := e.deepSpec(spec); deep {
		return Deep
	}
	if _, inPlace := e.inPlaceSpec(spec); inPlace {
		return InPlace
	}
	return map[glsl.Kernel]Path{glsl.Step: Fragment, glsl.Stream: Single, glsl.Tile: Tiled}[spec.Kernel]
}

// randomBlocks returns the most blocks of random bits that the rule can need.
func randomBlocks(table rule.Table) int {
	_, thresholds := circuit.Split(table)
	return circuit.Blocks(thresholds)
}

// stepSpec returns the kernel that can take any number of steps.
func (e *Engine) stepSpec(ages bool) glsl.Spec {
	s := e.neighborSpec(glsl.Step)
	// Among the thousand cells that a GPU steps in lockstep, some nearly always
	// need a second block, and asking first only keeps the two from overlapping.
	s.Rule = rule.TableOf(e.state.Rule)
	s.Eager = min(2, randomBlocks(s.Rule))
	switch {
	case e.tiled():
		s.Kernel, s.Ages, s.Threads, s.Words = glsl.Tile, ages, glsl.TileWords, 1
	case e.compute():
		s.Kernel, s.Depth, s.Ahead = glsl.Stream, 1, 2
		if s.Eager > 1 && countGroups(s.Rule) > 4 {
			s.Ahead = 1 // with this much code for each row, two were slower
		}
	}
	if s.Kernel != glsl.Stream && s.Eager == 1 {
		s.Eager = 0 // these gain more by skipping quiet stretches
	}
	return s
}

func countGroups(table rule.Table) int {
	structure, _ := circuit.Split(table)
	return structure.Groups
}

// tiled reports whether the world is so small that dispatches would cost more
// than the rows that tiles step twice. A software renderer's never do.
func (e *Engine) tiled() bool {
	const maxWidth, maxCells = 1024, 1 << 21
	fits := e.shape.Width <= maxWidth && len(e.bands) == 1
	return fits && (e.options.Path == Tiled || e.options.Path == Compute && !e.device.Software && e.shape.Cells() <= maxCells)
}

func (e *Engine) tileRows() int { return glsl.TileWords / ceilDiv(e.shape.Width, 32) }

func (e *Engine) tileSteps() int { return min(32, e.tileRows()*3/8) }

// deepSpec returns the deep form of a streaming kernel, if the world allows one
// and memory is what holds it back. Registers limit the depth.
func (e *Engine) deepSpec(s glsl.Spec) (glsl.Spec, bool) {
	blocks := randomBlocks(s.Rule)
	switch s.Threads = 64; {
	case blocks > 0:
		s.Depth, s.Ahead = 2, 2
	case s.TwoColors:
		s.Depth, s.Ahead = 3, 2
	default:
		s.Depth, s.Ahead = 4, 3
	}
	wanted := e.options.Path == Deep || e.options.Path == Compute && (blocks == 0 || blocks == 1 && s.TwoColors)
	// A pass looks no further than the next band, or around the torus than the last texel.
	inReach := e.bands[0].rows >= s.Depth && (e.shape.Edge != life.Torus || (e.shape.Width-1)%texelCells+1 >= s.Depth)
	return s, wanted && inReach && s.Kernel == glsl.Stream && s.CanGoDeep()
}

// inPlaceSpec returns the form of a streaming kernel that overwrites its source,
// if it was asked for and a group can span the world. It should pay in worlds far
// larger than the cache under rules that draw little, but no GPU has timed it.
func (e *Engine) inPlaceSpec(s glsl.Spec) (glsl.Spec, bool) {
	const maxGroups = 65535
	s.InPlace, s.Threads = true, e.texels
	fits := len(e.bands) == 1 && e.texels <= glsl.TileWords && ceilDiv(e.shape.Height, e.stripRows(&e.bands[0], 1)) <= maxGroups
	return s, fits && s.Kernel == glsl.Stream && e.options.Path == InPlace
}

// stripRows weighs the rows that a strip reads twice against having threads
// enough to fill the device.
func (e *Engine) stripRows(b *band, depth int) int {
	threads := 1 << 17
	if e.device.Software {
		threads = 1 << 9
	}
	return max(4*depth-2, min(32*depth, e.texels*b.rows/threads))
}
