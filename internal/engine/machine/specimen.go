package machine

import (
	"fmt"
	"slices"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// openSpecimen returns an empty world of the job's kind, to check or time a kernel on. It gives the state its plan.
func (g *gpu) openSpecimen(k kernel, general bool, job opengl.Job, state engine.State) (_ engine.Engine, err error) {
	if state.Plan, err = specimenPlan(job); err != nil {
		return nil, err
	}
	if k == cpuKernel {
		return openCPU("", job.Shape, state)
	}
	return g.open(job.Shape, state, opengl.Options{Route: opengl.Route{Path: opengl.Path(k), General: general}})
}

// specimenPlan stands in for the job's, whose formulas may not hold in a world of
// another size, and whose ramp may end too soon.
func specimenPlan(job opengl.Job) (*knobs.Plan, error) {
	if job.Plan.Uniform() {
		return job.Plan, nil
	}
	kind, text := knobs.Ramp, fmt.Sprint("a=0.7@0,0.8@", 1<<32-3, ",0.6@", 1<<32+5, ",0.7@", 1<<40)
	if job.Plan.Landscape() {
		kind, text = knobs.Across, "a=0.4:1"
	}
	setting, err := knobs.ParseSetting(kind, text)
	if err != nil {
		return nil, err
	}
	n := job.Plan.Rule().Neighborhood()
	r := life.MustRule("B3=a/S23,0145678=1-a" + n.String())
	if n != (life.Neighborhood{}) { // some weights allow only the lowest counts
		r = life.MustRule("B01=a/S01=1-a,23" + n.String())
	}
	if job.Plan.Grouping().Arranged() {
		r = life.MustRule("B3-q=a,2a=0.05/S2-i3,0145678=1-a")
	}
	if looksUp(job) {
		for i, entry := range slices.Concat(life.Birth(4).Arrangements(), life.Survival(4).Arrangements()) {
			r = r.With(entry, life.MustProb(fmt.Sprint(1+i, "%")))
		}
	}
	r, err = knobs.Fitted(r, job.Plan.Rule()).WithFormula("a", life.Fading) // which two states ignore
	if err != nil {
		return nil, err
	}
	return knobs.Recipe{Rule: r}.With(setting).Plan(job.Shape.Bounds().Max)
}

// specimenBatch returns a few of the worlds to check a kernel on, and the job that names the check.
func specimenBatch(shape life.Shape, worlds []batch.World) ([]batch.World, opengl.Job) {
	some := []batch.World{worlds[0], worlds[len(worlds)/2], worlds[len(worlds)-1]}
	return some, opengl.JobOf(shape.Under(some[1].State.Plan.Rule()), some[1].State)
}
