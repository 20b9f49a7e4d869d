//go:build cgo && nogui

package main

import (
	"errors"
	"image"
	"syscall"
	"unsafe"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab/critical"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/sim"
)

// request holds the arguments of all calls. Paths are bytes, since not all are UTF-8.
type request struct {
	Call     string
	Start    start
	Rule     *string
	Knobs    []sim.Knob
	Path     []byte
	Chances  *[2][9]string
	Each     []sim.Each
	Count    int // of an ensemble's members
	Measures []string
	Flags    [][2][]byte // the laboratory's, as name and text
	Curve    curve
	Bytes    uint64
	sim.Drawing
}

// start has nil for what was not given.
type start struct {
	File                                *[]byte
	Pattern, Edge, Fill, Engine, Device *string
	Palette                             *string
	Size, Patch                         *[2]int
	Seed, Generation                    *uint64
	Colors                              *int
	Ages                                *bool
	Invert, Dither                      bool
}

func (q *request) options() []sim.Option {
	s, all := q.Start, []sim.Option{sim.Knobs(q.Knobs...), sim.EachKnob(q.Each...)}
	all = given(all, q.Rule, sim.Rule)
	all = given(all, q.Chances, func(c [2][9]string) sim.Option { return sim.Chances(c[0], c[1]) })
	all = given(all, s.File, func(path []byte) sim.Option { return sim.File(string(path)) })
	all = given(all, s.Pattern, sim.Pattern)
	all = given(all, s.Edge, sim.Edge)
	all = given(all, s.Fill, sim.Fill)
	all = given(all, s.Engine, sim.Engine)
	all = given(all, s.Device, sim.Device)
	all = given(all, s.Size, func(size [2]int) sim.Option { return sim.Size(size[0], size[1]) })
	all = given(all, s.Patch, func(size [2]int) sim.Option { return sim.Patch(size[0], size[1]) })
	all = given(all, s.Seed, sim.Seed)
	all = given(all, s.Generation, sim.Generation)
	all = given(all, s.Colors, sim.Colors)
	all = given(all, s.Ages, sim.Ages)
	all = given(all, s.Palette, sim.Palette)
	if s.Dither {
		all = append(all, sim.Dither())
	}
	if s.Invert {
		all = append(all, sim.Invert())
	}
	return all
}

func given[T any](all []sim.Option, value *T, option func(T) sim.Option) []sim.Option {
	if value == nil {
		return all
	}
	return append(all, option(*value))
}

// layers are NumPy's arrays, laid out as in a life.Patch.
type layers struct{ cells, colors, ages, states unsafe.Pointer }

func (l layers) patch(size image.Point) life.Patch {
	grid := func(bits unsafe.Pointer) *life.Grid {
		if bits == nil {
			return nil
		}
		stride := (size.X + 7) / 8
		return &life.Grid{Width: size.X, Height: size.Y, Stride: stride, Bits: unsafe.Slice((*byte)(bits), stride*size.Y)}
	}
	p := life.Patch{Cells: grid(l.cells), Colors: grid(l.colors)}
	if l.ages != nil {
		p.Ages = unsafe.Slice((*byte)(l.ages), size.X*size.Y)
	}
	if l.states != nil {
		p.States = unsafe.Slice((*byte)(l.states), size.X*size.Y)
	}
	return p
}

type reply struct {
	Failure        *failure         `json:",omitempty"`
	Notes          []string         `json:",omitempty"`
	Left           uint64           `json:",omitempty"` // steps
	Count          *uint64          `json:",omitempty"`
	Facts          *facts           `json:",omitempty"`
	Digests        *life.Digests    `json:",omitempty"`
	Progress       *string          `json:",omitempty"` // of a job that is not done
	Array          *array           `json:",omitempty"`
	Size           []int            `json:",omitempty"` // of a record's frames, as NumPy has it
	Names, Regimes []string         `json:",omitempty"` // of a series
	Chances        [][2][9]float64  `json:",omitempty"`
	Critical       *critical.Report `json:",omitempty"`
	Fits           []fit            `json:",omitempty"`
	Crossings      []crossing       `json:",omitempty"`

	keepNotes bool // for a later reply, since Python will not see this one
}

type facts struct {
	Width, Height, States              int
	TwoColors, Ages, Grows             bool
	Seed                               uint64
	Edge, Rule, Family, Engine, Device string
	Knobs                              [][]sim.Knob // of each member
}

func (h *handle) facts() *facts {
	shape := h.running.Shape()
	f := &facts{
		Width: shape.Width, Height: shape.Height, States: 2 + shape.Fading, TwoColors: shape.TwoColors, Ages: shape.Ages,
		Seed: h.running.Seed(), Edge: shape.Edge.String(),
	}
	f.Engine, f.Device = h.running.Engine()
	if w := h.world; w != nil {
		f.Grows, f.Rule, f.Family, f.Knobs = w.Grows(), w.Rule(), w.Family(), [][]sim.Knob{w.Knobs()}
		return f
	}
	f.Rule, f.Family = h.ensemble.Rule(0), h.ensemble.Family()
	for member := range h.ensemble.Count() {
		f.Knobs = append(f.Knobs, h.ensemble.Knobs(member))
	}
	return f
}

type failure struct {
	Kind, Text string
	Errno      syscall.Errno
}

func failureOf(err error) *failure {
	if err == nil {
		return nil
	}
	f := &failure{Kind: "system", Text: err.Error()}
	f.Errno, _ = errors.AsType[syscall.Errno](err)
	switch {
	case errors.Is(err, machine.ErrTooLarge):
		f.Kind = "memory"
	case f.Errno != 0 || errors.Is(err, sim.ErrFile):
	case errors.Is(err, sim.ErrInput) || errors.Is(err, sim.ErrClosed):
		f.Kind = "input"
	}
	return f
}
