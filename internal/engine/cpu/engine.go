package cpu

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/sys/memory"
	"github.com/lifeplus/lifeplus/life"
)

// Options choose how the engine runs. The zero value is the fastest.
type Options struct {
	Path    vector.Path // one of vector.Paths
	Workers int         // the most cores to use
	Brief   bool        // the world's run is too short to pay for kernels with its own chances built in
	Note    string      // for Info

	// EveryCell takes no shortcut: no sleeping tile, no jump and no queue. It is for checking those.
	EveryCell bool

	keepTiled bool // however busy the world, for tests
}

func (o Options) withDefaults() Options {
	o.Path = cmp.Or(o.Path, vector.Paths()[0])
	o.Workers = cmp.Or(o.Workers, runtime.GOMAXPROCS(0))
	return o
}

// Engine is an engine.Engine. It takes 2 bits a cell, 2 more with two colors, 8 more with ages
// and 1 to 9 more with fading states, but only where something has lived.
type Engine struct {
	layout
	engine.Clock
	options Options
	info    engine.Info // once asked for
	workers workers

	block *memory.Block
	buffers
	ages    []plane
	streaks *memory.Block // nil until needed
	fading  plane         // nil with two states
	phase   []plane
	mask    []byte // from cellMask

	steps   uint64  // taken so far, whatever the generation has been set to
	skipped float64 // cell updates
	parity  int     // changes with every step
	pass    pass
	tenure  tenure

	tiles       *tiles // nil in a narrow world
	tiled       bool   // sleeping tiles are skipped
	tilesFollow bool   // they have been woken for the pass's rule
	settled     bool   // a world without tiles is at rest
	retry       backoff
}

// buffers are the present cells and, once there has been a step, those of the generation before.
type buffers struct{ now, old buffer }

type buffer struct{ cells, colors plane }

// New returns an empty world.
func New(shape life.Shape, state engine.State, options Options) (*Engine, error) {
	clock, err := engine.NewClock(shape, state)
	if err != nil {
		return nil, err
	}
	options = options.withDefaults()
	e := &Engine{layout: newLayout(shape, options.Path), Clock: clock, options: options}
	if err := e.allocate(); err != nil {
		return nil, err
	}
	e.workers, e.mask = newWorkers(&e.layout, options.Workers), e.cellMask()
	if !options.EveryCell {
		e.tiles = newTiles(&e.layout)
	}
	e.tiled = e.tiles != nil
	return e, nil
}

func (e *Engine) allocate() (err error) {
	all := []*plane{&e.now.cells, &e.old.cells}
	if e.TwoColors {
		all = append(all, &e.now.colors, &e.old.colors)
	}
	if e.Ages {
		e.ages = make([]plane, planes.AgeBits)
		for i := range e.ages {
			all = append(all, &e.ages[i])
		}
	}
	if e.Fading > 0 {
		all = append(all, &e.fading)
		e.phase = make([]plane, planes.PhaseBits(e.Fading))
		for i := range e.phase {
			all = append(all, &e.phase[i])
		}
	}
	size := e.planeBytes()
	if err := memory.Check(uint64(size * len(all))); err != nil {
		return err
	}
	if e.block, err = memory.Allocate(size * len(all)); err != nil {
		return fmt.Errorf("%w: the system refused %d MiB: %w", memory.ErrTooLarge, size*len(all)>>20, err)
	}
	for i, p := range all {
		*p = e.block.Bytes[i*size : (i+1)*size : (i+1)*size]
	}
	return nil
}

// Shape returns the size, edge and layers of the world.
func (e *Engine) Shape() life.Shape { return e.layout.Shape }

func (e *Engine) planes() planes.Planes {
	p := planes.Planes{Cells: e.grid(e.now.cells), FadingStates: e.Fading}
	if e.TwoColors {
		p.Colors = e.grid(e.now.colors)
	}
	for _, age := range e.ages {
		p.Ages = append(p.Ages, e.grid(age))
	}
	if e.Fading > 0 {
		p.Fading = e.grid(e.fading)
	}
	for _, digit := range e.phase {
		p.Phase = append(p.Phase, e.grid(digit))
	}
	return p
}

func (e *Engine) planeCount() int { return len(e.block.Bytes) / e.planeBytes() }

func (e *Engine) allPlanes() (all []plane) {
	for _, b := range []buffer{e.now, e.old} {
		b.each(func(p plane) { all = append(all, p) })
	}
	return append(all, e.inPlace()...)
}

// inPlace returns the planes that have no second buffer.
func (e *Engine) inPlace() []plane {
	if e.Fading == 0 {
		return e.ages
	}
	return slices.Concat(e.ages, e.phase, []plane{e.fading})
}

func (b buffer) each(f func(plane)) {
	f(b.cells)
	if b.colors != nil {
		f(b.colors)
	}
}

// Paint fails: the window uploads what Render draws.
func (e *Engine) Paint(uint32, picture.View) error { return engine.ErrNoPaint }

// Close frees the world's memory.
func (e *Engine) Close() {
	e.block.Free()
	if e.streaks != nil {
		e.streaks.Free()
	}
	e.now, e.old, e.ages = buffer{}, buffer{}, nil
	e.fading, e.phase = nil, nil
}

func (e *Engine) usable() error {
	if e.now.cells == nil {
		return errors.New("the world is closed")
	}
	return nil
}
