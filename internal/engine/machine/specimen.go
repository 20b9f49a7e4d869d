package machine

import (
	"fmt"
	"image"
	"slices"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// openSpecimen returns an empty world of the job's kind, to check or time a kernel on.
func (g *gpu) openSpecimen(k kernel, general bool, job opengl.Job, state life.State) (e engine.Engine, err error) {
	state.Rule = job.Rule
	plan, err := specimenPlan(job)
	if err != nil {
		return nil, err
	}
	if k == cpuKernel {
		e, err = openCPU("", job.Shape, state)
	} else {
		e, err = g.open(job.Shape, state, opengl.Options{Route: opengl.Route{Path: opengl.Path(k), General: general}})
	}
	if err != nil {
		return nil, err
	}
	if err := e.SetPlan(plan); err != nil {
		e.Close()
		return nil, err
	}
	return e, nil
}

// specimenPlan stands in for the job's, whose formulas may not hold in a world of
// another size, and whose ramp may end too soon.
func specimenPlan(job opengl.Job) (*knobs.Plan, error) {
	if job.Plan == nil {
		return nil, nil
	}
	if job.Plan.Uniform() {
		return job.Plan.Resized(job.Shape.Bounds().Max, image.Point{})
	}
	kind, text := knobs.Ramp, fmt.Sprint("a=0.7@0,0.8@", 1<<32-3, ",0.6@", 1<<32+5, ",0.7@", 1<<40)
	if job.Plan.Landscape() {
		kind, text = knobs.Across, "a=0.4:1"
	}
	setting, err := knobs.ParseSetting(kind, text)
	if err != nil {
		return nil, err
	}
	family := knobs.MustFamily("B3=a/S23,0145678=1-a" + job.Rule.Neighborhood.String())
	if job.Rule.Neighborhood != (life.Neighborhood{}) { // some weights allow only the lowest counts
		family = knobs.MustFamily("B01=a/S01=1-a,23" + job.Rule.Neighborhood.String())
	}
	if job.Plan.Arranged() {
		family = knobs.MustFamily("B3-q=a,2a=0.05/S2-i3,0145678=1-a")
	}
	if looksUp(job) {
		for i, entry := range slices.Concat(rule.Birth(4).Arrangements(), rule.Survival(4).Arrangements()) {
			family = family.WithChance(entry, life.MustProb(fmt.Sprint(1+i, "%")))
		}
	}
	return knobs.NewPlan(family, job.Shape.Bounds().Max, setting)
}

// specimenBatch returns a few of the worlds to check a kernel on, and the job that names the check.
func specimenBatch(shape life.Shape, worlds []batch.World) ([]batch.World, opengl.Job) {
	some := []batch.World{worlds[0], worlds[len(worlds)/2], worlds[len(worlds)-1]}
	return some, opengl.Job{Shape: shape, Rule: some[1].State.Rule}
}
