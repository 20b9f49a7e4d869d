//go:build cgo

package opengl

import (
	"cmp"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine/glsl"
)

// settleTime is how long a rule must stay the same to get a shader of its own.
// A slider that is being dragged changes it far more often.
const settleTime = 700 * time.Millisecond

// routing says for how long the engine's route holds.
type routing struct {
	job      Job
	final    bool // no shader is being waited for
	revision uint64
}

func (e *Engine) job() Job { return JobOf(e.shape, e.State()) }

// fixedRoute returns the route of the options, as far as it applies.
func (e *Engine) fixedRoute() Route {
	r := e.options.Route
	if !applies(r.Path, e.job(), e.bandCount()) {
		r.Path = Single
	}
	if r.General {
		return r.Generalized()
	}
	return r
}

// updateRoute takes the fastest route that is ready and passes its check.
func (e *Engine) updateRoute() error {
	guide := cmp.Or[Guide](e.options.Guide, fixed{e})
	job, revision := e.job(), guide.Revision()
	if e.routed == (routing{job, true, revision}) {
		return nil
	}
	var err error
	for _, path := range guide.Rank(job) {
		if path.Engine() != e.options.Path.Engine() {
			continue
		}
		r := Route{path, e.options.General}
		ready := e.worthWaitingFor(r)
		if !ready {
			r = r.Generalized()
		}
		if err = guide.Check(job, r); err == nil {
			e.route, e.routed = r, routing{job, ready, revision}
			return nil
		}
	}
	return err
}

// fixed is the guide of an engine that has none.
type fixed struct{ engine *Engine }

func (f fixed) Rank(Job) []Path      { return []Path{f.engine.fixedRoute().Path} }
func (fixed) Revision() uint64       { return 0 }
func (fixed) Check(Job, Route) error { return nil }

// worthWaitingFor reports whether to use the rule's own shaders now. If the rule
// has settled, it has them compiled.
func (e *Engine) worthWaitingFor(r Route) bool {
	if !e.options.Interactive {
		return true
	}
	ready := true
	err := e.do(func() error {
		programs, settled := &e.device.programs, time.Since(e.ruleChanged) > settleTime
		for _, spec := range []glsl.Spec{e.stepSpec(r, e.shape.Ages), e.longSpec(r)} {
			if programs.find(spec) == nil && !settled || !programs.ready(spec) {
				ready = false
			}
		}
		return nil
	})
	return ready && err == nil // the step itself reports a failing device
}
