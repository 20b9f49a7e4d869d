//go:build cgo

package opengl

import (
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/lifeplus/lifeplus/internal/circuit"
	"github.com/lifeplus/lifeplus/internal/shaders"
	"github.com/lifeplus/lifeplus/life"
)

// settleTime is how long a rule must stay the same to get a shader of its own.
// A slider that is being dragged changes it far more often.
const settleTime = 700 * time.Millisecond

// worthWaitingFor reports whether to use the rule's own shader now.
func (e *Engine) worthWaitingFor(spec shaders.Spec) bool {
	if !e.options.Interactive {
		return true
	}
	programs := &e.device.programs
	return (programs.find(spec) != nil || time.Since(e.ruleChanged) > settleTime) && programs.ready(spec)
}

// stepProgram returns the rule's own program, or the general one set to the rule.
func (e *Engine) stepProgram(spec shaders.Spec) (*program, error) {
	if e.worthWaitingFor(spec) {
		return e.device.programs.get(spec)
	}
	p, err := e.device.programs.get(spec.Generalized())
	if err == nil {
		p.setRule(spec.Rule)
	}
	return p, err
}

// setRule sets the uniforms of general.glsl.
func (p *program) setRule(rule life.Rule) {
	var fates [18][2]uint32
	var bits [8][18][4]uint32
	thresholds, blocks := groupThresholds(p.spec.Structure, rule)
	for group, t := range thresholds {
		fates[group] = [2]uint32{t[1], -min(t[0], 1)}
		for k := range 32 {
			bits[k/4][group][k%4] = -(t[0] << k >> 31)
		}
	}
	gl.ProgramUniform2uiv(p.id, p.at("r_fates"), 18, &fates[0][0])
	gl.ProgramUniform4uiv(p.id, p.at("r_thresholdBits"), 8*18, &bits[0][0][0])
	p.setInt("r_blocks", int(blocks))
}

// groupThresholds returns each group's splitThreshold, and the most random
// blocks that one of them needs.
func groupThresholds(s circuit.Structure, rule life.Rule) (thresholds [18][2]uint32, blocks int32) {
	for group, p := range s.Chances(rule) {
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
		p, err := e.device.programs.get(e.stepSpec(ages).Generalized())
		if err != nil {
			return err
		}
		p.setRule(life.Rule{})
		e.device.publish()
		e.pass(p, 1)
	}
	return nil
}
