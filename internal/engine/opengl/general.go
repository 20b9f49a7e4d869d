//go:build cgo

package opengl

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/circuit"
	"github.com/lifeplus/lifeplus/internal/engine/glsl"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// setRule fills the Rule block of general.glsl, for the programs of a structure.
func (d *Device) setRule(s rule.Structure, ofGroups []uint64) {
	// Always as long as the longest block, since a program that ignores it may still declare it.
	var block [9*glsl.MostGroups + 1][4]uint32
	groups := max(1, s.Groups)
	bits, fates := block[:8*groups], block[8*groups:]
	thresholds, blocks := splitThresholds(ofGroups)
	fates[groups][0] = uint32(blocks)
	for group, t := range thresholds[:groups] {
		fates[group] = [4]uint32{t[1], -min(t[0], 1)}
		for k := range 32 {
			bits[k/4*groups+group][k%4] = -(t[0] << k >> 31)
		}
	}
	gl.BindBufferBase(gl.UNIFORM_BUFFER, 0, d.rule)
	gl.BufferData(gl.UNIFORM_BUFFER, int(unsafe.Sizeof(block)), unsafe.Pointer(&block), gl.STREAM_DRAW)
}

// setThresholds gives a kernel those that are not built into it.
func (e *Engine) setThresholds(p *program, stage *knobs.Stage) {
	switch {
	case p.spec.PlotSide > 0:
		e.plots.use(stage, p.spec.Structure)
	case p.spec.General:
		thresholds := make([]uint64, p.spec.Structure.Groups)
		for group := range thresholds {
			thresholds[group] = thresholdsOf(stage, p.spec.Structure, group).At(0, 0)
		}
		e.device.setRule(p.spec.Structure, thresholds)
	}
}

// splitThresholds returns each group's splitThreshold, and the most random
// blocks that one of them needs.
func splitThresholds(ofGroups []uint64) (thresholds [glsl.MostGroups][2]uint32, blocks int32) {
	for group, t := range ofGroups {
		thresholds[group] = splitThreshold(t)
		blocks = max(blocks, int32(circuit.Blocks(thresholds[group][:1])))
	}
	return thresholds, blocks
}

// warmUp runs the general programs once on the empty world, since some drivers
// compile only at the first use. A rule of zeros leaves it empty.
func (e *Engine) warmUp() error {
	defer func(clock engine.Clock) { e.Clock = clock }(e.Clock)
	zeros := knobs.Fitted(life.Rule{}, e.State().Plan.Rule())
	if err := e.Clock.SetState(engine.Plain(zeros, 0)); err != nil {
		return err
	}
	for _, ages := range []bool{false, e.shape.Ages} {
		p, err := e.device.programs.get(e.stepSpec(e.route.Generalized(), ages))
		if err != nil {
			return err
		}
		e.device.setRule(p.spec.Structure, nil)
		e.device.publish()
		e.pass(p, 1)
	}
	return nil
}
