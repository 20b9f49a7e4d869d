package run

import (
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

// edge is what a world knows of the space between its cells and its edge. Nothing moves faster than a cell a step,
// so one look holds for as many steps as that space is wide.
type edge struct {
	wall    start.Wall // that the user has still to be told of
	safe    uint64     // the steps that need no new look; 0 asks for one
	settled bool       // at the last look
}

func (e *edge) forget() { e.safe, e.settled = 0, false }

// A world grows only at multiples of this many generations, when a cell is that near its edge, or else at
// once after a change. So its size, and with it its digest, depends on no engine, batch or save on the way.
const growthPeriod = 64

// Ahead grows the world if that is due, and returns how many steps can then be taken before it may be again.
// A step must follow, since a replay of the same steps knows of no other growth.
func (w *World) Ahead() (steps uint64, err error) {
	if w.edge.safe == 0 {
		err = w.Do(w.look)
	}
	return w.edge.safe, err
}

func (w *World) stepped(steps uint64) {
	if w.edge.safe != Never {
		w.edge.safe -= steps
	}
	if w.edge.safe == 0 && !w.State().Growing(w.Shape()).Any() {
		_ = w.look() // so that the last step of a run can tell too; the next one reports a failing engine
	}
}

func (w *World) look() error {
	if growing := w.State().Growing(w.Shape()); growing.Any() {
		return w.keepAhead(growing)
	}
	if w.edge.wall == start.NoWall || w.Shape().Edge != life.Dead {
		w.edge.safe = Never
		return nil
	}
	return w.watchWall()
}

func (w *World) keepAhead(growing engine.Growth) error {
	gap, err := w.clearance(growing)
	if err != nil {
		return err
	}
	generation, size := w.State().Generation, w.Shape().Bounds().Max
	past := int(generation % growthPeriod)
	needed := growthPeriod + 1 - past
	larger := size
	if gap.X < needed {
		larger.X, gap.X = size.X+2*padding(size.X), gap.X+padding(size.X)
	}
	if gap.Y < needed {
		larger.Y, gap.Y = size.Y+2*padding(size.Y), gap.Y+padding(size.Y)
	}
	if err := w.GrowTo(larger); err != nil {
		return err
	}
	spare := min(gap.X, gap.Y) - needed
	w.edge.safe = uint64(spare/growthPeriod*growthPeriod + growthPeriod - past)
	if past == 0 && w.Settled() { // each later multiple looks the same
		w.edge.safe = Never
	}
	return nil
}

// padding is what a side gains at each end. It keeps the cells' places within their words and tiles.
func padding(side int) int { return (side + 1023) / 1024 * 256 }

// Outgrown is the error of a world that cannot grow as it must. It is whole at that generation.
type Outgrown struct {
	Generation uint64
	Size       image.Point // that it would need
	Cause      error
}

func (o *Outgrown) Error() string {
	return fmt.Sprintf("at generation %d the pattern needs a world of %dx%d, but %v",
		o.Generation, o.Size.X, o.Size.Y, o.Cause)
}

func (o *Outgrown) Unwrap() error { return o.Cause }

// GrowTo gives the world at least this size. Its middle stays where it is.
func (w *World) GrowTo(size image.Point) error {
	shape := w.Shape()
	shape.Width, shape.Height = max(shape.Width, size.X), max(shape.Height, size.Y)
	if shape == w.Shape() {
		return nil
	}
	var err error
	if w.MayGrow != nil {
		err = w.MayGrow(shape)
	}
	if err == nil {
		err = w.Remake(shape, w.State(), true, w.spreadOver)
	}
	if err != nil && !errors.Is(err, engine.ErrLost) {
		return &Outgrown{w.State().Generation, shape.Bounds().Max, err}
	}
	w.tuner = nil
	return err
}

// spreadOver copies the world into a larger one, in which all new cells are as the background.
func (w *World) spreadOver(larger engine.Engine) error {
	corner, full, err := w.background()
	if err != nil {
		return err
	}
	if full {
		if err := world.Surround(larger, corner, w.Shape().Bounds().Max); err != nil {
			return err
		}
	}
	return w.copyInto(larger)
}

// background returns a cell that is far from the pattern, and whether it is alive or fading, as it can be under B0.
func (w *World) background() (corner life.Patch, full bool, err error) {
	if !w.State().BornOfNothing() {
		return corner, false, nil
	}
	corner = w.Shape().NewPatch(1, 1)
	err = w.Read(corner, image.Point{})
	return corner, planes.Occupied(corner).At(0, 0), err
}

// unlike returns the box around the cells of an area that could spread into the background.
func (w *World) unlike(background life.Patch, area image.Rectangle) (box image.Rectangle, err error) {
	if area.Empty() {
		return box, nil
	}
	layers := life.Shape{Width: area.Dx(), Height: area.Dy()}
	if background.States != nil { // it goes round the ring, so any cell that is out of step counts
		layers.Fading = w.Shape().Fading
	}
	for at, band := range layers.Bands() {
		if err := w.Read(band, at.Add(area.Min)); err != nil {
			return box, err
		}
		for i, state := range band.States {
			band.Cells.Set(i%layers.Width, i/layers.Width, state != background.States[0])
		}
		if band.States == nil && background.Cells != nil && background.Cells.At(0, 0) {
			band.Cells = planes.Complement(band.Cells)
		}
		box = box.Union(planes.LiveBounds(band.Cells).Add(at.Add(area.Min)))
	}
	return box, nil
}

// clearance returns a least number of cells of background that lie between the pattern and the edge, across and down.
// It reads only a frame, and of that only where the engine has had life.
func (w *World) clearance(in engine.Growth) (image.Point, error) {
	const farthest = 256
	background, _, err := w.background()
	if err != nil {
		return image.Point{}, err
	}
	size, lived := w.Shape().Bounds().Max, w.Lived()
	var used image.Rectangle
	for _, area := range lived {
		used = used.Union(area)
	}
	gap := image.Pt(math.MaxInt32, math.MaxInt32)
	var frame []image.Rectangle
	if in.X {
		gap.X = max(farthest, min(used.Min.X, size.X-used.Max.X))
		frame = append(frame, image.Rect(0, 0, farthest, size.Y), image.Rect(size.X-farthest, 0, size.X, size.Y))
	}
	if in.Y {
		gap.Y = max(farthest, min(used.Min.Y, size.Y-used.Max.Y))
		frame = append(frame, image.Rect(0, 0, size.X, farthest), image.Rect(0, size.Y-farthest, size.X, size.Y))
	}
	var live image.Rectangle
	for _, side := range frame {
		for _, area := range lived {
			box, err := w.unlike(background, side.Intersect(area))
			if err != nil {
				return gap, err
			}
			live = live.Union(box)
		}
	}
	if !live.Empty() && in.X {
		gap.X = min(gap.X, live.Min.X, size.X-live.Max.X)
	}
	if !live.Empty() && in.Y {
		gap.Y = min(gap.Y, live.Min.Y, size.Y-live.Max.Y)
	}
	return gap, nil
}

// watchWall tells, once, when cells reach a dead edge that the user did not ask for.
func (w *World) watchWall() error {
	gaps, err := w.clearance(engine.Growth{X: true, Y: true})
	if err != nil {
		return err
	}
	gap, wasSettled := min(gaps.X, gaps.Y), w.edge.settled
	w.edge.safe, w.edge.settled = uint64(gap), w.Settled()
	// A settled world comes no nearer than in its other phase, which is a step away.
	if gap == 0 || w.edge.settled && (gap > 1 || wasSettled) {
		w.edge.safe = Never
	}
	if gap == 0 && w.edge.wall == start.NewWall {
		w.Setup.Note(fmt.Sprintf("generation %d: cells have reached the dead edge, so the pattern may now differ "+
			"from one on an endless plane; a larger size gives it more room", w.State().Generation))
	}
	w.edge.wall = start.NewWall // whatever it was, cells that come to it from now on are news
	if gap == 0 {
		w.edge.wall = start.NoWall
	}
	return nil
}
