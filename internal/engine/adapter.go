package engine

import (
	"errors"
	"image"
	"math/bits"

	"github.com/lifeplus/lifeplus/cpuref"
	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// adapter counts and draws by reading cells. It is slow and plain, and so
// defines the answers of the fast engines.
type adapter struct {
	life.Engine
	info   Info
	plan   *knobs.Plan
	before *life.Grid // the cells before the last Step(1)
}

// Adapt makes an Engine of a plain one, such as the reference.
func Adapt(e life.Engine, info Info) Engine { return &adapter{Engine: e, info: info} }

func (a *adapter) Info() Info { return a.info }

func (a *adapter) Settled() bool { return false }

func (a *adapter) Step(steps uint64) error {
	if steps == 1 {
		all, err := a.readAll()
		if err != nil {
			return err
		}
		a.before = all.Cells
	}
	if a.plan.Plain() {
		return a.Engine.Step(steps)
	}
	if err := a.stepPlots(steps); err != nil {
		return err
	}
	return a.SetState(a.State())
}

func (a *adapter) stepPlots(steps uint64) error {
	if a.plan.Arranged() {
		return a.Engine.(plotStepper).StepArranged(steps, a.plan.ChancesAt)
	}
	return a.Engine.(plotStepper).StepPlots(steps, a.plan.RuleAt)
}

// plotStepper is an engine that can follow any plan, as the reference can.
type plotStepper interface {
	StepPlots(steps uint64, ruleOf func(plot image.Point, generation uint64) life.Rule) error
	StepArranged(steps uint64, chancesOf func(plot image.Point, generation uint64) *cpuref.Chances) error
}

func (a *adapter) Plan() *knobs.Plan { return a.plan }

func (a *adapter) SetPlan(plan *knobs.Plan) error {
	if err := checkSize(plan, a.Shape()); err != nil {
		return err
	}
	if _, able := a.Engine.(plotStepper); !able && !plan.Plain() {
		return errors.New("this engine runs no landscapes, ramps or arrangements")
	}
	a.plan = plan
	return a.SetState(a.State())
}

func (a *adapter) SetState(state life.State) error {
	if a.plan != nil {
		state.Rule = a.plan.RuleAt(a.plan.Middle(), state.Generation)
	}
	return a.Engine.SetState(state)
}

func (a *adapter) Tally() (Tally, error) {
	now, err := a.readAll()
	if err != nil {
		return Tally{}, err
	}
	t := Tally{Population: now.Cells.Count(), O: now.Colors.Count()}
	if a.before != nil {
		for i, before := range a.before.Bits {
			t.Changed += uint64(bits.OnesCount8(before ^ now.Cells.Bits[i]))
		}
	}
	return t, nil
}

func (a *adapter) Census() (census rule.Census, err error) {
	all, err := a.readAll()
	if err != nil {
		return census, err
	}
	shape, neighborhood := a.Shape(), a.State().Rule.Neighborhood
	for y := range shape.Height {
		for x := range shape.Width {
			census[rule.EntryAt(shape, neighborhood, image.Pt(x, y), all.Cells.At)]++
		}
	}
	return census, nil
}

func (a *adapter) Render(dst *image.RGBA, v picture.View) error {
	patch := a.Shape().NewPatch(v.Area.Dx(), v.Area.Dy())
	if err := a.Read(patch, v.Area.Min); err != nil {
		return err
	}
	src := picture.Source{Origin: v.Area.Min}
	src.Planes = planes.New(a.Shape(), func() *life.Grid { return life.NewGrid(v.Area.Dx(), v.Area.Dy()) })
	src.Write(patch, image.Point{})
	picture.Render(dst, v, src)
	return nil
}

func (a *adapter) Paint(uint32, picture.View) error { return ErrNoPaint }

func (a *adapter) readAll() (life.Patch, error) {
	all := life.Shape{TwoColors: true}.NewPatch(a.Shape().Width, a.Shape().Height)
	return all, a.Read(all, image.Point{})
}
