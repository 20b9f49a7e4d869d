//go:build cgo

package opengl

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/lifeplus/lifeplus/internal/engine/circuit"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/life"
)

// setRule fills the Rule block of general.glsl, for all general programs.
func (d *Device) setRule(table rule.Table) {
	var block struct {
		bits   [8][rule.Entries][4]uint32
		fates  [rule.Entries][4]uint32
		blocks [4]int32
	}
	thresholds, blocks := groupThresholds(circuit.General(table.Neighborhood), table)
	block.blocks[0] = blocks
	for group, t := range thresholds {
		block.fates[group] = [4]uint32{t[1], -min(t[0], 1)}
		for k := range 32 {
			block.bits[k/4][group][k%4] = -(t[0] << k >> 31)
		}
	}
	gl.BindBufferBase(gl.UNIFORM_BUFFER, 0, d.rule)
	gl.BufferData(gl.UNIFORM_BUFFER, int(unsafe.Sizeof(block)), unsafe.Pointer(&block), gl.STREAM_DRAW)
}

// groupThresholds returns each group's splitThreshold, and the most random
// blocks that one of them needs.
func groupThresholds(s circuit.Structure, table rule.Table) (thresholds [rule.Entries][2]uint32, blocks int32) {
	for group, p := range s.Chances(table) {
		thresholds[group] = splitThreshold(p)
		blocks = max(blocks, int32(circuit.Blocks(thresholds[group][:1])))
	}
	return thresholds, blocks
}

// warmUp runs the general programs once on the empty world, since some drivers
// compile only at the first use. A rule of zeros leaves it empty.
func (e *Engine) warmUp() error {
	defer func(state life.State) { e.state = state }(e.state)
	for _, ages := range []bool{false, e.shape.Ages} {
		p, err := e.device.programs.get(e.stepSpec(e.route.Generalized(), ages))
		if err != nil {
			return err
		}
		e.device.setRule(rule.Table{})
		e.device.publish()
		e.pass(p, 1)
	}
	return nil
}
