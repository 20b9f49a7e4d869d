//go:build cgo && nogui

package main

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/lifeplus/lifeplus/internal/sys/memory"
	"github.com/lifeplus/lifeplus/sim"
)

func serve(ctx context.Context, id uint64, text string, l layers) reply {
	return withHandle(id, func(h *handle, r *reply) error {
		var q request
		if err := json.Unmarshal([]byte(text), &q); err != nil {
			return fmt.Errorf("%w: %w", sim.ErrInput, err)
		}
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		defer context.AfterFunc(h.open, cancel)()
		return h.do(ctx, &q, l, r)
	})
}

func (h *handle) do(ctx context.Context, q *request, l layers, r *reply) (err error) {
	switch w := h.world; q.Call {
	case "open":
		hear := sim.Notes(func(text string) { h.notes = append(h.notes, text) })
		h.world, err = sim.Open(ctx, append(q.options(), hear)...)
	case "facts":
		r.Facts = factsOf(w)
	case "generation":
		r.Count = new(w.Generation())
	case "population":
		r.Count = new(uint64)
		*r.Count, err = w.Population()
	case "fading":
		r.Count = new(uint64)
		*r.Count, err = w.Fading()
	case "digest":
		digests, err := w.Digest()
		r.Digests = &digests
		return err
	case "room":
		return memory.Check(q.Bytes)
	case "read":
		return w.Read(l.patch(q.Region.Size()), q.Region.Min)
	case "write":
		return w.Write(l.patch(q.Region.Size()), q.Region.Min)
	case "knobs":
		return w.SetKnobs(q.Knobs...)
	case "rule":
		return w.SetRule(*q.Rule, q.Knobs...)
	case "save":
		return w.Save(ctx, string(q.Path))
	case "draw":
		return w.Draw(ctx, string(q.Path), q.Drawing)
	case "sweep":
		return h.sweep(ctx, q.Flags)
	default:
		panic("no call is named " + q.Call)
	}
	return err
}
