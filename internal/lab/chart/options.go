package chart

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/internal/formula"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
)

// Options are what the user asks to see of a sweep.
type Options struct {
	Plot string // the file, or ""
	View
}

// Claim checks the options for a sweep's shard, and takes the plot's file for the job.
func (o *Options) Claim(job *claim.Job, shard sweep.Shard) error {
	switch {
	case shard.Count > 1 && (o.Plot != "" || o.Fit != nil || o.Crossings):
		return sweep.ErrShard
	case o.Plot == "" && (o.Collapse != nil || o.Log != "" || o.Slopes):
		return errors.New("--log, --collapse and --slopes need --plot")
	case o.Onset != nil && (o.Fit == nil || o.Slopes):
		return errors.New("--onset needs the range of the fit, as in --fit 0.35:0.4, and takes no --slopes")
	}
	return Claim(job, o.Plot)
}

// Complete has a sweep measure the regime if that is to be shown, unless its measures are given.
func (o *Options) Complete(s *sweep.Options) {
	if s.Measures == nil && slices.Contains(o.Show, "regime") {
		s.Measures = new(measure.Regimes)
	}
}

// Figure is empty unless an option needs it, since a long sweep's takes time.
func (o *Options) Figure(s *sweep.Summary) (*Figure, error) {
	if o.Plot == "" && o.Fit == nil && o.Show == nil && !o.Crossings {
		return &Figure{}, nil
	}
	return Of(s, o.View)
}

// AddShown takes a comma list of measures.
func (v *View) AddShown(text string) error {
	for name := range strings.SplitSeq(strings.ToLower(text), ",") {
		name = strings.TrimSpace(name)
		if !slices.Contains(Names(), name) && !sweep.IsWritten(name) {
			return fmt.Errorf("%q is no column of a summary or a series", name)
		}
		v.Show = append(v.Show, name)
	}
	return nil
}

// ParseLog reads which axes are logarithmic.
func ParseLog(text string) (string, error) {
	if text = strings.ToLower(text); !slices.Contains([]string{"x", "y", "xy", "none"}, text) {
		return "", errors.New("write x, y, xy or none")
	}
	return text, nil
}

// parseNumbers returns nil unless the text is just numbers between separators.
func parseNumbers(text, separator string) (numbers []float64) {
	for part := range strings.SplitSeq(text, separator) {
		number, err := formula.ParseNumber(part)
		if err != nil {
			return nil
		}
		numbers = append(numbers, number.InexactFloat64())
	}
	return numbers
}

// ParseFit reads the range of a fit.
func ParseFit(text string) ([2]float64, error) {
	if strings.EqualFold(text, "all") {
		return [2]float64{math.Inf(-1), math.Inf(1)}, nil
	}
	ends := parseNumbers(text, ":")
	if len(ends) != 2 || ends[0] >= ends[1] {
		return [2]float64{}, errors.New("write a rising range like 10:1000, or all")
	}
	return [2]float64(ends), nil
}

// ParseOnset reads the origin of a fit, which is NaN if it is free.
func ParseOnset(text string) (float64, error) {
	if strings.EqualFold(text, "free") {
		return math.NaN(), nil
	}
	origin := parseNumbers(text, ",")
	if len(origin) != 1 {
		return 0, errors.New("write the critical point, or free to fit that too")
	}
	return origin[0], nil
}

// ParseCollapse reads a critical point and its exponents.
func ParseCollapse(text string) (Collapse, error) {
	const steepest = 10 // a higher power of a side could overflow
	n := parseNumbers(text, ",")
	if len(n) < 2 || len(n) > 3 || n[1] < 0.1 || len(n) == 3 && math.Abs(n[2]) > steepest {
		return Collapse{}, errors.New("write the critical point, an exponent ν of 0.1 or more, " +
			"and perhaps a power of the side from -10 to 10, like 0.09,1 or 0.09,1,1.75")
	}
	c := Collapse{At: n[0], Nu: n[1]}
	if len(n) == 3 {
		c.Power = &n[2]
	}
	return c, nil
}
