//go:build cgo && nogui

package main

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/lifeplus/lifeplus/internal/lab/chart"
	"github.com/lifeplus/lifeplus/internal/lab/critical"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

type criticalCall struct {
	critical.Options
	plot string
	bench
}

func (c *criticalCall) set(name, text string) (err error) {
	switch name {
	case "rule":
		c.Rule, err = pointer(ruletext.Parse(text))
	case "vary":
		axis, err := critical.ParseRange(text)
		c.Ranges = append(c.Ranges, axis)
		return err
	case "set":
		setting, err := knobs.ParseSetting(knobs.Set, text)
		c.Set = append(c.Set, setting)
		return err
	case "fill":
		c.Fill, err = pointer(life.ParseProb(text))
	case "seed":
		c.Seed, err = pointer(parseCount(text))
	case "precision":
		c.Precision, err = critical.ParsePrecision(text)
	case "time":
		if c.Time, err = time.ParseDuration(text); err != nil || c.Time <= 0 {
			return errors.New(`give seconds above 0, or a text like "2m"`)
		}
	case "out":
		c.Out = text
	case "plot":
		c.plot = text
	default:
		return c.bench.set(name, text)
	}
	return err
}

func findCritical(ctx context.Context, flags [][2][]byte, r *reply, n *news) error {
	var c criticalCall
	if err := c.prepare(flags, c.set); err != nil {
		return err
	}
	defer c.close()
	search, notebook, err := c.Open(&c.job)
	if err = cmp.Or(err, chart.Claim(&c.job, c.plot)); err != nil {
		return badInput{err}
	}
	n.tell("scanning the range")
	result, err := c.Run(ctx, search, critical.Lab{Runner: &c.runner, Notebook: notebook, Tell: n.tell, Progress: n.reach})
	if err != nil {
		return err
	}
	if r.Critical = result.Report(search); c.plot == "" {
		return nil
	}
	return result.Figure(search).Save(c.plot)
}
