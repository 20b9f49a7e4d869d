package machine

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// batchPath names the kernel of batches in checks.
const batchPath opengl.Path = "batch"

var checkFill = life.MustProb("0.4")

// Check compares a kind of kernel with the CPU before its first use on the device.
// It steps a slice of the job itself, so that it needs no other shader than the job.
func (g *gpu) Check(job opengl.Job, r opengl.Route) error {
	if r.General && job.Plan.Uniform() && !job.Plan.Grouping().Arranged() {
		// Any rule will do, so take one that uses every entry.
		every := knobs.Fitted(life.Rule{}, job.Plan.Rule()).With(life.Fading, life.MustProb("0.83"))
		for entry := range life.Entry(life.Entries) {
			every = every.With(entry, life.MustProb(fmt.Sprint(7+5*int(entry), "%")))
		}
		job.Plan = knobs.Plain(every)
	}
	return g.once(job, r, func() (bool, error) { return g.checkRoute(job, r) })
}

// once makes a check whose outcome is not known yet, and tells of a failure. A
// world that has died or frozen vouches only for its own rule.
func (g *gpu) once(job opengl.Job, r opengl.Route, check func() (lively bool, err error)) error {
	kind := g.checkName(job, r)
	exact := kind
	if job.Plan.Uniform() { // any other is checked on a stand-in
		exact += ", " + job.Plan.String()
	}
	for _, name := range []string{kind, exact} {
		if known, err := g.ledger.verdict(name); known {
			return err
		}
	}
	lively, err := check()
	switch {
	case err == nil && lively:
		g.ledger.pass(kind)
	case err == nil:
		g.ledger.conclude(exact, nil)
	case !cutShort(err):
		err = g.failure(r.Path, err)
		g.ledger.conclude(kind, err)
		g.note(err.Error() + "; it is passed over")
	}
	return err
}

// cutShort reports whether a check ended for a cause that says nothing of the kernel.
func cutShort(err error) bool {
	return errors.Is(err, ErrTooLarge) || errors.Is(err, engine.ErrLost) || errors.Is(err, engine.ErrClosed)
}

func (g *gpu) failure(path opengl.Path, cause error) error {
	return fmt.Errorf("the %s kernel fails its check on %s (a newer driver may help): %w", path, g.identity().Name, cause)
}

func (g *gpu) checkRoute(job opengl.Job, r opengl.Route) (lively bool, err error) {
	const mostRows, mostWidth = 41, 1 << 17
	job.Shape.Height = min(job.Shape.Height, mostRows)
	if job.Shape.Width > mostWidth {
		job.Shape.Width = mostWidth + job.Shape.Width%128
	}
	// With ages, short batches take no deep pass and none in place.
	for _, ages := range slices.Compact([]bool{job.Shape.Ages, false}) {
		job.Shape.Ages = ages
		if lively, err = g.checkWorld(job, r); err != nil {
			return false, err
		}
	}
	return lively && job.Shape.Cells() >= 1024, nil
}

func (g *gpu) checkWorld(job opengl.Job, r opengl.Route) (lively bool, err error) {
	state := engine.State{Seed: 1<<40 + 1, Generation: 1<<32 - 7}
	suspect, err := g.openSpecimen(kernel(r.Path), r.General, job, state)
	if err != nil {
		return false, err
	}
	defer suspect.Close()
	trusted, err := g.openSpecimen(cpuKernel, false, job, state)
	if err != nil {
		return false, err
	}
	defer trusted.Close()
	return agree(trusted, suspect, g.censuses)
}

// agree steps two empty worlds alike, and compares their cells and counts.
func agree(trusted, suspect engine.Engine, censuses bool) (lively bool, err error) {
	for _, e := range []engine.Engine{trusted, suspect} {
		if err := fillForCheck(e); err != nil {
			return false, err
		}
	}
	for _, steps := range []uint64{1, 14} {
		want, err := countAfter(trusted, steps, censuses)
		if err != nil {
			return false, err
		}
		got, err := countAfter(suspect, steps, censuses)
		if err != nil {
			return false, err
		}
		switch d, err := world.Diff(trusted, suspect); {
		case err != nil:
			return false, err
		case d.Cells > 0:
			return false, fmt.Errorf("%d cells differ from the CPU's", d.Cells)
		case got != want:
			return false, errors.New("its counts differ from the CPU's")
		}
		lively = want.Changed > 0
	}
	return lively, nil
}

// fillForCheck puts a row of every state on top of a fill, since a check is too short to go round a long ring.
func fillForCheck(e engine.Engine) error {
	shape := e.Shape()
	if err := e.Fill(checkFill); err != nil || shape.Fading == 0 {
		return err
	}
	row := shape.NewPatch(shape.Width, 1)
	for x := range row.States {
		row.States[x] = byte(1 + shape.Fading - x%(2+shape.Fading))
	}
	return e.Write(row, image.Point{})
}

type counts struct {
	engine.Tally
	census engine.Census
}

func countAfter(e engine.Engine, steps uint64, census bool) (c counts, err error) {
	if c.Tally, err = engine.StepTally(e, steps); err != nil || !census {
		return c, err
	}
	c.census, err = e.Census()
	return c, err
}

// checkBatch is Check for the kernel that steps these small worlds together.
func (g *gpu) checkBatch(shape life.Shape, worlds []batch.World) error {
	some, job := specimenBatch(shape, worlds)
	return g.once(job, opengl.Route{Path: batchPath}, func() (bool, error) { return g.compareBatch(shape, some) })
}

func (g *gpu) compareBatch(shape life.Shape, worlds []batch.World) (lively bool, err error) {
	for i := range worlds {
		worlds[i].Fill, worlds[i].State.Generation = checkFill, 0
	}
	suspect, err := g.NewBatch(shape, worlds)
	if err != nil {
		return false, err
	}
	defer suspect.Close()
	trusted, err := openCPUBatch(shape, worlds)
	if err != nil {
		return false, err
	}
	defer trusted.Close()
	const steps = 40 // more than one dispatch takes
	var sums [2][]batch.Sums
	var cells [2]life.Patch
	for i, b := range []batch.Batch{trusted, suspect} {
		if sums[i], err = b.Step(steps); err != nil {
			return false, err
		}
		if cells[i], err = b.ReadStates(); err != nil {
			return false, err
		}
	}
	same := bytes.Equal(cells[0].Cells.Bits, cells[1].Cells.Bits) && bytes.Equal(cells[0].States, cells[1].States)
	if !same || !slices.EqualFunc(sums[0], sums[1], batch.Sums.Equal) {
		return false, errors.New("its cells or counts differ from the CPU's")
	}
	return slices.ContainsFunc(sums[0], func(s batch.Sums) bool { return s.LastChanged == steps }), nil
}

// SelfCheck checks each path of the GPU, whatever is known of it, on plain worlds
// on one with fading states and on one with every other feature,
// and then the batches. It returns the failures.
func (h *Host) SelfCheck(ctx context.Context) error {
	known, err := h.gpu()
	if err != nil {
		return err
	}
	g := *known
	g.censuses = true
	var failures []error
	full := life.MustRule("B3=0.7/S23,0145678=0.3/W0.7,1,0.7,1,1,0.7,1,0.7")
	fading := life.MustRule("B234/S2/C5=0.95")
	for _, job := range []opengl.Job{
		{Shape: life.Shape{Width: 1024, Height: 40}, Plan: knobs.Plain(life.Conway())},
		{Shape: life.Shape{Width: 1100, Height: 40, Edge: life.Mirror, TwoColors: true, Ages: true}, Plan: knobs.Plain(full)},
		{Shape: life.Shape{Width: 1024, Height: 40, Fading: 3}, Plan: knobs.Plain(fading)},
	} {
		for _, path := range g.Paths(job) {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if _, err := g.checkRoute(job, opengl.Route{Path: path}); cutShort(err) {
				return errors.Join(append(failures, err)...)
			} else if err != nil {
				failures = append(failures, g.failure(path, err))
			}
		}
	}
	for _, r := range []life.Rule{full, fading} {
		shape, worlds := life.Shape{Width: 70, Height: 41}, []batch.World{{State: engine.Plain(r, 0)}}
		if !g.CanBatch(shape, worlds) {
			continue
		}
		if _, err := g.compareBatch(shape, worlds); cutShort(err) {
			failures = append(failures, err)
		} else if err != nil {
			failures = append(failures, g.failure(batchPath, err))
		}
	}
	return errors.Join(failures...)
}
