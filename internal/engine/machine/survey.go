package machine

import (
	"errors"
	"slices"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/life"
)

// surveyPath names the kernels of surveys in checks.
const surveyPath opengl.Path = "survey"

// Surveying says how the CPU surveys a batch, for a GPU to be checked against.
type Surveying struct {
	Steps uint64
	Take  func(batch.Batch) ([]batch.Survey, error) // takes those steps first
}

// Surveyor returns the batch of these worlds if it takes surveys, and takes them rightly; or else nil.
func (h *Host) Surveyor(b batch.Batch, shape life.Shape, worlds []batch.World, s Surveying) batch.Surveyor {
	surveyor, can := b.(batch.Surveyor)
	if !can || !surveyor.CanSurvey() {
		return nil
	}
	g, err := h.gpu()
	if err != nil {
		return nil
	}
	some, job := specimenBatch(shape, worlds)
	check := func() (bool, error) { return g.compareSurveys(shape, some, s) }
	if g.once(job, opengl.Route{Path: surveyPath}, check) != nil {
		return nil
	}
	return surveyor
}

func (g *gpu) compareSurveys(shape life.Shape, worlds []batch.World, s Surveying) (lively bool, err error) {
	// Cells that flip now and then leave frozen patches of all shapes, whatever the job's rules do.
	flicker := life.MustRule("B012345678=0.017/S012345678=0.983")
	flickering := []batch.World{{State: engine.Plain(flicker, 0), Fill: checkFill}}
	for _, worlds := range [][]batch.World{flickering, worlds} {
		trusted, err := openCPUBatch(shape, worlds)
		if err != nil {
			return false, err
		}
		want, err := s.Take(trusted)
		if trusted.Close(); err != nil {
			return false, err
		}
		got, err := g.surveyAfter(shape, worlds, s.Steps)
		if err != nil {
			return false, err
		}
		if !slices.Equal(got, want) {
			return false, errors.New("its counts differ from the CPU's")
		}
		lively = lively || want[0].Islands > 1
	}
	return lively, nil
}

func (g *gpu) surveyAfter(shape life.Shape, worlds []batch.World, steps uint64) ([]batch.Survey, error) {
	b, err := g.NewBatch(shape, worlds)
	if err != nil {
		return nil, err
	}
	defer b.Close()
	surveyor := b.(batch.Surveyor) //nolint:forcetypeassert // the device's batches are all of one type
	if err := surveyor.Watch(); err != nil {
		return nil, err
	}
	if err := surveyor.Skip(steps); err != nil {
		return nil, err
	}
	return surveyor.Survey()
}
