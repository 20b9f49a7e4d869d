//go:build cgo && nogui

package main

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/lifeplus/lifeplus/internal/sys/memory"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/sim"
)

func serve(ctx context.Context, id uint64, text string, l layers, n *news) reply {
	return withHandle(id, func(h *handle, r *reply) error {
		var q request
		if err := json.Unmarshal([]byte(text), &q); err != nil {
			return fmt.Errorf("%w: %w", sim.ErrInput, err)
		}
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		defer context.AfterFunc(h.open, cancel)()
		return h.do(ctx, &q, l, r, n)
	})
}

func (h *handle) do(ctx context.Context, q *request, l layers, r *reply, n *news) (err error) {
	switch q.Call {
	case "open":
		return h.start(ctx, q)
	case "facts":
		r.Facts = h.facts()
	case "generation":
		r.Count = new(h.running.Generation())
	case "room":
		return memory.Check(q.Bytes)
	case "record":
		return h.record(ctx, q, r)
	case "series":
		return h.series(ctx, q, r)
	case "sweep":
		return h.sweep(ctx, q.Flags, r, n)
	case "critical":
		return findCritical(ctx, q.Flags, r, n)
	case "discover":
		return h.discover(ctx, q.Flags, n)
	case "fit":
		return q.Curve.fit(r)
	default:
		if h.ensemble != nil {
			return doWithEnsemble(h.ensemble, q, l, r)
		}
		return doWithWorld(ctx, h.world, q, l, r)
	}
	return nil
}

func (h *handle) start(ctx context.Context, q *request) (err error) {
	options := append(q.options(), sim.Notes(func(text string) { h.notes = append(h.notes, text) }))
	if q.Count == 0 {
		if h.world, err = sim.Open(ctx, options...); err == nil {
			h.running = h.world
		}
	} else if h.ensemble, err = sim.OpenEnsemble(ctx, q.Count, options...); err == nil {
		h.running = h.ensemble
	}
	return err
}

func doWithWorld(ctx context.Context, w *sim.World, q *request, l layers, r *reply) (err error) {
	switch q.Call {
	case "population":
		r.Count = new(uint64)
		*r.Count, err = w.Population()
	case "fading":
		r.Count = new(uint64)
		*r.Count, err = w.Fading()
	case "digest":
		r.Digests = new(life.Digests)
		*r.Digests, err = w.Digest()
	case "chances":
		r.Chances = make([][2][9]float64, 1)
		r.Chances[0], err = w.Chances()
	case "read":
		return w.Read(l.patch(q.Region.Size()), q.Region.Min)
	case "write":
		return w.Write(l.patch(q.Region.Size()), q.Region.Min)
	case "knobs":
		return w.SetKnobs(q.Knobs...)
	case "rule":
		if q.Chances != nil {
			return w.SetChances(q.Chances[0], q.Chances[1])
		}
		return w.SetRule(*q.Rule, q.Knobs...)
	case "save":
		return w.Save(ctx, string(q.Path))
	case "draw":
		return w.Draw(ctx, string(q.Path), q.Drawing)
	default:
		panic("no call is named " + q.Call)
	}
	return err
}

func doWithEnsemble(e *sim.Ensemble, q *request, l layers, r *reply) (err error) {
	switch q.Call {
	case "population":
		all, err := e.Populations()
		r.Array = arrayOf("int64", all)
		return err
	case "chances":
		r.Chances = make([][2][9]float64, e.Count())
		for i := 0; i < e.Count() && err == nil; i++ {
			r.Chances[i], err = e.Chances(i)
		}
	case "read":
		stack, err := e.Read()
		if err == nil {
			r.Array = cellsOf([]life.Patch{stack})
		}
		return err
	case "write":
		return e.Write(l.patch(q.Region.Size()))
	case "knobs":
		return e.SetKnobs(q.Knobs, q.Each...)
	default:
		panic("no call is named " + q.Call)
	}
	return err
}
