//go:build cgo

package opengl

import (
	"errors"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
)

// Plan returns the plan, or nil under a plain rule.
func (e *Engine) Plan() *knobs.Plan { return e.knobs }

// SetPlan takes a plan whose knobs are all set.
func (e *Engine) SetPlan(plan *knobs.Plan) error {
	if !plan.Plain() {
		return errors.New("the GPU engines run neither landscapes nor ramps: use --engine cpu")
	}
	e.knobs = plan
	return e.SetState(e.state)
}
