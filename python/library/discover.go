//go:build cgo && nogui

package main

import (
	"cmp"
	"context"
	"fmt"

	"github.com/lifeplus/lifeplus/internal/lab/discover"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
	"github.com/lifeplus/lifeplus/life"
)

type discoverCall struct {
	discover.Options
	sheet string
	bench
}

func (c *discoverCall) set(name, text string) (err error) {
	switch name {
	case "tries":
		c.Tries, err = countFrom(text, 1, discover.MostTries)
	case "states":
		c.States, err = countFrom(text, 2, life.MaxStates)
	case "seed":
		c.Seed, err = pointer(parseCount(text))
	case "near":
		c.Near, err = pointer(discover.ParseRule(text))
	case "neighborhood":
		c.Neighborhood, err = pointer(discover.ParseNeighborhood(text))
	case "shard":
		c.Shard, err = sweep.ParseShard(text)
	case "out":
		c.Out = text
	case "sheet":
		c.sheet = text
	default:
		return c.bench.set(name, text)
	}
	return err
}

func (h *handle) discover(ctx context.Context, flags [][2][]byte, n *news) error {
	var c discoverCall
	if err := c.prepare(flags, c.set); err != nil {
		return err
	}
	defer c.close()
	search, err := c.Open(&c.job)
	if err = cmp.Or(err, claim.Ending("--sheet", c.sheet, ".png"), c.job.Take(c.sheet, nil)); err != nil {
		return badInput{err}
	}
	var notes []string
	resumes := search.Done > 0 || search.Tried()
	err = c.Run(ctx, search, &c.runner, func(text string) { notes = append(notes, text) }, func(share float64) {
		n.tell(fmt.Sprintf("searching, %d found", len(search.Finds)))
		n.reach(share)
	})
	if h.notes = notes; resumes {
		h.notes = notes[1:] // the first only says how far its file has come
	}
	if err != nil || c.sheet == "" {
		return err
	}
	return discover.SaveSheet(ctx, &c.runner, c.sheet, discover.Tiles(search.Finds))
}
