package sweep

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
	"github.com/lifeplus/lifeplus/life"
)

// Options are what the user asks of a sweep. Begin with Defaults; what is nil there is not given.
type Options struct {
	Rule     *ruletext.Spec
	Axes     []Axis
	Set      []knobs.Setting
	Sizes    []image.Point
	Edge     *life.Edge
	Fill     *life.Prob
	Pattern  *pattern.Pattern // the start, in place of soups
	Patch    image.Point
	Seed     *uint64
	Measures *measure.Set
	Times    string // "log", a list or a range
	Shard    Shard
	Files

	Warmup, Steps *uint64
	Runs, Samples uint64
}

// Defaults returns the options of a sweep of which nothing is asked.
func Defaults() Options {
	return Options{Runs: 4, Samples: 4, Shard: Whole()}
}

// Open checks the options, claims their files for the job, and writes nothing yet.
// Every error is one of bad input.
func (o *Options) Open(ctx context.Context, job *claim.Job) (*Journal, error) {
	plan, err := o.plan(ctx)
	switch {
	case err != nil:
		return nil, err
	case o.Out == "":
		return nil, errors.New("say where the rows go, as in --out sweep.csv")
	case o.Shard.Count > 1 && o.Seed == nil:
		return nil, errors.New("--shard needs --seed, the same for every shard")
	case o.Shard.Count > 1 && o.Summary+o.Series != "":
		return nil, ErrShard
	}
	plan.Seed = *cmp.Or(o.Seed, seedIn(o.Out), new(lab.FreshSeed()))
	journal, err := Open(job, o.Out, plan, o.Shard)
	if err != nil || o.Shard.Count > 1 {
		return journal, err
	}
	return journal, o.claimTables(job)
}

// ErrShard refuses to ask of a shard what takes all rows.
var ErrShard = errors.New("a shard has only some of the runs: " +
	"give --summary and --plot to 'lifeplus sweep merge', and so --series and --fit")

// plan works on a copy of the options, in which it fills the gaps.
func (o Options) plan(ctx context.Context) (p *Plan, err error) {
	p = &Plan{Axes: o.Axes, Set: o.Set, Runs: o.Runs, Fill: *cmp.Or(o.Fill, new(life.MustProb("0.5")))}
	if o.Fill != nil && p.VariesFill() {
		return nil, errors.New("give either --fill or --vary fill, not both")
	}
	if err := o.adoptPattern(p); err != nil {
		return nil, err
	}
	rule := cmp.Or(o.Rule, ruletext.Of(life.Conway()))
	if err := p.UseRule(*rule); err != nil {
		return nil, err
	}
	o.setSteps(p)
	bounds := cmp.Or(rule.Bounds, &ruletext.Bounds{Size: image.Pt(128, 128)})
	if o.Sizes == nil {
		o.Sizes = []image.Point{bounds.Size}
	}
	for _, size := range o.Sizes {
		shape := life.Shape{Width: size.X, Height: size.Y, Edge: *cmp.Or(o.Edge, &bounds.Edge)}
		if err := shape.Validate(); err != nil {
			return nil, err
		}
		p.Shapes = append(p.Shapes, shape)
	}
	if o.Measures != nil {
		p.Measures = *o.Measures
	} else if len(p.Axes) == 2 && max(p.Warmup, p.Steps) >= measure.Window {
		p.Measures = measure.Regimes
	}
	if p.Times, err = o.times(p); err != nil {
		return nil, err
	}
	if err := o.placeStart(ctx, p); err != nil {
		return nil, err
	}
	// A start, a series and a ramp are followed for the way that they take, and not for where they end.
	p.Settle = o.Warmup == nil && p.Start == nil && len(p.Times) == 0 && !p.Measures.Has(measure.Avalanches)
	if err := p.Validate(); err != nil {
		return nil, err
	}
	p.Complete()
	return p, nil
}

// setSteps measures all of a ramp, unless told otherwise.
func (o *Options) setSteps(p *Plan) {
	warmup, steps := uint64(lab.FirstWarmup), uint64(1000)
	if _, last, ramped := p.recipe(nil).Ramps(); ramped {
		warmup = *cmp.Or(o.Warmup, new(uint64))
		steps = max(1, last-min(last, warmup))
	}
	p.Warmup, p.Steps, p.Samples = *cmp.Or(o.Warmup, &warmup), *cmp.Or(o.Steps, &steps), o.Samples
}

func (o *Options) times(p *Plan) (times []uint64, err error) {
	const most = 2000 // each is up to three columns of a row
	end := min(p.Warmup+p.Steps, life.MaxGeneration)
	if o.Times == "" && p.ramped() {
		const parts = 100
		for i := range uint64(parts) {
			times = append(times, max(1, end*(i+1)/parts))
		}
		return slices.Compact(times), nil
	}
	if o.Times == "" && o.Series == "" {
		return nil, nil
	}
	if o.Times == "" || strings.EqualFold(o.Times, "log") {
		return lab.LogTimes(end), nil
	}
	items, err := splitList(o.Times)
	if err != nil {
		return nil, fmt.Errorf("--times: %w", err)
	}
	for i, item := range items {
		time, err := strconv.ParseUint(strings.TrimSpace(item), 10, 64)
		if err != nil || i == most || i > 0 && time <= times[i-1] {
			return nil, fmt.Errorf("--times takes log, or up to %d rising generations, like 10,100 or 1:1024:x2", most)
		}
		times = append(times, time)
	}
	return times, nil
}

// AddSizes takes a comma list of sizes, or a range of sides.
func (o *Options) AddSizes(text string) error {
	const most = 1000
	items, err := splitList(text)
	if sizes := len(o.Sizes) + len(items); sizes > most {
		return fmt.Errorf("these are %d sizes, and the limit is %d: try equal ratios, like 16:256:x2", sizes, most)
	}
	for _, item := range items {
		size, sizeErr := start.ParseSize(item)
		o.Sizes, err = append(o.Sizes, size), cmp.Or(err, sizeErr)
	}
	return err
}

// splitList returns the items of a comma list, or the whole numbers of a range.
func splitList(text string) (items []string, err error) {
	if !strings.Contains(text, ":") {
		return strings.Split(text, ","), nil
	}
	values, err := ParseValues(text)
	for _, value := range values {
		items = append(items, value.Round(0).String())
	}
	return slices.Compact(items), err
}
