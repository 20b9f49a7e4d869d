//go:build cgo && nogui

package main

import (
	"context"
	"fmt"
	"unsafe"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/sys/memory"
	"github.com/lifeplus/lifeplus/life"
)

// array is a result that is too large for JSON. Python makes room for it, and has it filled.
type array struct {
	Type   string // as NumPy names it
	Length int
	fill   func(dst []byte)
}

// arrayOf joins lists of numbers.
func arrayOf[T uint64 | float64](name string, lists ...[]T) *array {
	a := &array{Type: name}
	for _, list := range lists {
		a.Length += len(list)
	}
	a.fill = func(dst []byte) {
		numbers := unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(dst))), a.Length)
		for _, list := range lists {
			numbers = numbers[copy(numbers, list):]
		}
	}
	return a
}

// cellsOf gives each cell of some patches a byte: its state.
func cellsOf(patches []life.Patch) *array {
	a := &array{Type: "uint8"}
	for _, p := range patches {
		a.Length += p.Cells.Width * p.Cells.Height
	}
	a.fill = func(dst []byte) {
		for _, p := range patches {
			if p.States == nil {
				planes.Unpack(dst, p.Cells)
			} else {
				copy(dst, p.States)
			}
			dst = dst[p.Cells.Width*p.Cells.Height:]
		}
	}
	return a
}

func (h *handle) record(ctx context.Context, q *request, r *reply) error {
	members := uint64(1)
	if h.ensemble != nil {
		members = uint64(h.ensemble.Count())
	}
	checkRoom := func(eighthsACell uint64) error {
		frames := q.Steps / max(1, q.Every)
		if err := memory.CheckEach(frames, members*h.running.Shape().Cells()*eighthsACell/8); err != nil {
			return fmt.Errorf("for a record of %d frames %w, or a larger every", frames, err)
		}
		return nil
	}
	if err := checkRoom(9 + 8*uint64(min(1, h.running.Shape().Fading))); err != nil { // the array, and the patches
		return err
	}
	frames, err := h.running.Record(ctx, q.Steps, q.Every)
	if err != nil {
		return err
	}
	r.Array = cellsOf(frames)
	if len(frames) > 0 {
		r.Size = []int{frames[0].Cells.Height / int(members), frames[0].Cells.Width}
	}
	return checkRoom(8) // again, since the world may have grown
}

func (h *handle) series(ctx context.Context, q *request, r *reply) error {
	s, err := h.running.Series(ctx, q.Steps, q.Every, q.Measures...)
	r.Names, r.Regimes, r.Array = s.Names, s.Regimes, arrayOf("float64", s.Columns...)
	return err
}
