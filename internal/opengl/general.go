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
	thresholds := make([]uint32, 18)
	for entry := range fates {
		thresholds[entry], fates[entry][0] = splitThreshold(rule.Chance(entry >= 9, entry%9))
		if thresholds[entry] != 0 {
			fates[entry][1] = ^uint32(0)
		}
		for k := range 32 {
			bits[k/4][entry][k%4] = -(thresholds[entry] << k >> 31)
		}
	}
	gl.ProgramUniform2uiv(p.id, p.at("u_fates"), 18, &fates[0][0])
	gl.ProgramUniform4uiv(p.id, p.at("u_thresholdBits"), 8*18, &bits[0][0][0])
	p.setInt("u_blocks", circuit.Blocks(thresholds))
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
