package session

import (
	"cmp"
	"image"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/run/history"
	"github.com/lifeplus/lifeplus/life"
)

// Status is the world as last published.
type Status struct {
	engine.State
	Shape      life.Shape
	About      *pattern.About // each load has a pointer of its own
	Engine     engine.Info
	Version    uint64 // grows with every step and change
	Population uint64
	Rate       float64       // steps a second
	Census     engine.Census // a fraction of a second old
	Sample     Sample        // likewise, while Controls.Arrangements is set
	Cell       Cell
	Rest       Rest
	Flashes    bool // the rule would, were every generation shown
	Steadied   bool // so not every one is

	Undo, Redo   string // what they would do; empty if nothing
	Timeline     history.Timeline
	Origin       history.Origin
	TooBig       bool // for rewinding
	HistoryBytes uint64

	Done uint64 // the ticket of the last command that was run
	Busy bool   // there are later ones
	Job  Job
}

func (w *World) status() Status {
	h := w.history
	return Status{
		State: h.State(), Shape: h.Shape(), About: h.About(), Engine: w.Engine().Info(),
		Version: w.version, Population: w.population,
		Undo: h.UndoLabel(), Redo: h.RedoLabel(), Timeline: h.Timeline(), Origin: h.Origin(),
		TooBig: h.TooBig(), HistoryBytes: h.Bytes(),
		Rest: w.rest.current(), Flashes: w.Flashes(), Steadied: w.Steadied(),
	}
}

// Fading returns the cells that the Census has found in the states from 2 up.
func (s *Status) Fading() uint64 { return fadingIn(s.Census, s.Shape) }

func fadingIn(census engine.Census, shape life.Shape) uint64 {
	var others uint64
	for _, cells := range census {
		others += cells
	}
	if shape.Fading == 0 || others > shape.Cells() { // a census may be of the last world
		return 0
	}
	return shape.Cells() - others
}

// Cell describes one cell.
type Cell struct {
	At        image.Point
	Inside    bool // of the world; if not, the rest is zero
	Alive, O  bool
	Age       uint8
	Fading    int // its state, if that is from 2 up
	Neighbors int
	Letter    string    // of their arrangement, unless there are weights
	Chance    life.Prob // of being alive after the next step; for a fading cell, of moving on
}

func describe(e engine.Engine, at image.Point) (Cell, error) {
	shape, cell := e.Shape(), Cell{At: at}
	if !at.In(shape.Bounds()) {
		return cell, nil
	}
	one := life.Shape{TwoColors: true, Ages: true, Fading: shape.Fading}.NewPatch(1, 1)
	if err := e.Read(one, at); err != nil {
		return cell, err
	}
	cell.Inside, cell.Alive, cell.O, cell.Age = true, one.Cells.At(0, 0), one.Colors.At(0, 0), one.Ages[0]
	var err error
	state := e.State()
	here := state.Plan.RuleAt(state.Plan.PlotAt(at), state.Generation)
	if one.States != nil && one.States[0] > 1 {
		cell.Fading, cell.Chance = int(one.States[0]), here.Prob(life.Fading)
		return cell, nil
	}
	around := life.Around(shape, at, func(x, y int) bool {
		err = cmp.Or(err, e.Read(life.Patch{Cells: one.Cells}, image.Pt(x, y)))
		return one.Cells.At(0, 0)
	})
	entry := here.EntryOf(cell.Alive, around)
	cell.Neighbors, cell.Chance = entry.Count(), here.Prob(entry)
	if here.Neighborhood() == (life.Neighborhood{}) {
		cell.Letter = life.ArrangementOf(cell.Alive, around).Letter()
	}
	return cell, err
}
