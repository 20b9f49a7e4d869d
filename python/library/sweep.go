//go:build cgo && nogui

package main

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	"github.com/lifeplus/lifeplus/internal/format/library"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/lab/chart"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	worldstart "github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

// sweepCall is what Python asks of a sweep.
type sweepCall struct {
	sweep.Options
	chart chart.Options
	bench
}

// set takes one of Python's arguments, which have the names and the spelling of the command's flags.
func (c *sweepCall) set(ctx context.Context, name, text string) (err error) {
	switch name {
	case "rule":
		c.Rule, err = pointer(ruletext.Parse(text))
	case "vary":
		axis, err := sweep.ParseAxis(text)
		c.Axes = append(c.Axes, axis)
		return err
	case "set", "ramp":
		setting, err := knobs.ParseSetting(knobs.Kind(name), text)
		c.Set = append(c.Set, setting)
		return err
	case "size":
		err = c.AddSizes(text)
	case "edge":
		c.Edge, err = pointer(life.ParseEdge(text))
	case "fill":
		c.Fill, err = pointer(life.ParseProb(text))
	case "seed":
		c.Seed, err = pointer(parseCount(text))
	case "measure":
		c.Measures, err = pointer(measure.ParseSet(text))
	case "file", "pattern":
		err = c.openPattern(ctx, name, text)
	case "patch":
		c.Patch, err = worldstart.ParseSize(text)
	case "shard":
		c.Shard, err = sweep.ParseShard(text)
	case "show":
		err = c.chart.AddShown(text)
	case "log":
		c.chart.Log, err = chart.ParseLog(text)
	case "fit":
		c.chart.Fit, err = pointer(chart.ParseFit(text))
	case "collapse":
		c.chart.Collapse, err = pointer(chart.ParseCollapse(text))
	case "onset":
		c.chart.Onset, err = pointer(chart.ParseOnset(text))
	case "slopes":
		c.chart.Slopes, err = strconv.ParseBool(text)
	case "crossings":
		c.chart.Crossings, err = strconv.ParseBool(text)
	case "warmup":
		c.Warmup, err = pointer(parseCount(text))
	case "steps":
		c.Steps, err = pointer(parseCount(text))
	case "runs":
		c.Runs, err = parseCount(text)
	case "samples":
		c.Samples, err = parseCount(text)
	default:
		texts := map[string]*string{
			"out": &c.Out, "summary": &c.Summary, "series": &c.Series, "times": &c.Times,
			"plot": &c.chart.Plot,
		}
		if texts[name] == nil {
			return c.bench.set(name, text)
		}
		*texts[name] = text
	}
	return err
}

func (c *sweepCall) openPattern(ctx context.Context, name, text string) (err error) {
	if c.Pattern != nil {
		return errors.New("give either a file or a pattern, not both")
	}
	if name == "file" {
		c.Pattern, err = pattern.Open(ctx, text, nil)
		return err
	}
	entry, err := library.Find(text)
	if err == nil {
		c.Pattern, err = entry.Open(ctx)
	}
	return err
}

func (h *handle) sweep(ctx context.Context, flags [][2][]byte, r *reply, n *news) error {
	c := sweepCall{Options: sweep.Defaults()}
	if err := c.prepare(flags, func(name, text string) error { return c.set(ctx, name, text) }); err != nil {
		return err
	}
	defer c.close()
	c.chart.Complete(&c.Options)
	journal, err := c.Open(ctx, &c.job)
	if err = cmp.Or(err, c.chart.Claim(&c.job, c.Shard)); err != nil {
		return badInput{err}
	}
	n.tell("sweeping")
	if err := journal.Run(ctx, &c.runner, n.reach); err != nil {
		return err
	}
	summary, err := sweep.Summarize(ctx, []string{c.Out})
	if err != nil {
		return badInput{err}
	}
	h.notes = summary.Cautions
	if err := c.WriteTables(summary); err != nil {
		return err
	}
	figure, err := c.chart.Figure(summary)
	if err != nil {
		return badInput{err}
	}
	if r.Fits, r.Crossings = fitsOf(figure); c.chart.Plot == "" {
		return nil
	}
	return figure.Save(c.chart.Plot)
}
