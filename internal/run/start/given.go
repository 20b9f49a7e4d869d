package start

import (
	"cmp"
	"fmt"
	"image"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

// Bounds are the size and edge that were asked for. A side of 0 and a nil edge
// are ours to choose.
type Bounds struct {
	Size      image.Point
	Edge      *life.Edge
	Grows     engine.Growth // where nobody has bounded the world; its Size is then only that for now
	unbounded bool          // a rule's suffix left a side open
}

// Given returns the rule, size and edge that the options or else the file ask
// for. It refuses what we cannot run, but not what is too large to make.
func Given(o Options, file *pattern.Pattern) (ruletext.Spec, Bounds, error) {
	spec, ruleErr := givenRule(o, file)
	bounds, boundsErr := givenBounds(o, file)
	return spec, bounds, cmp.Or(ruleErr, boundsErr)
}

func givenBounds(o Options, file *pattern.Pattern) (b Bounds, err error) {
	saved := file.Size
	if file.Whole {
		saved = file.Box
	} else if file.Grows.Any() && !fits(file) { // another program has moved the pattern on
		saved = image.Point{}
	}
	b.Size, b.Edge = saved, file.Edge
	var grid *ruletext.Bounds
	if o.Rule != nil && o.Rule.Bounds != nil {
		grid, b.Edge = o.Rule.Bounds, nil
	} else {
		_, suffix := ruletext.Split(file.Rule)
		if grid, err = ruletext.ParseBounds(suffix); err != nil && o.Edge == nil {
			return b, refusal(file, err, "--edge")
		}
	}
	if grid != nil {
		b.Size, b.Edge = grid.Size, cmp.Or(b.Edge, &grid.Edge)
	}
	b.Size, b.Edge = cmp.Or(o.Size, b.Size), cmp.Or(o.Edge, b.Edge)
	switch {
	case o.Size != (image.Point{}) || o.Edge != nil:
	case file.Grows.Any() && (o.Rule == nil || o.Rule.Bounds == nil):
		b.Grows, b.Size = file.Grows, cmp.Or(saved, b.Size)
	default:
		b.Grows = engine.Growth{X: b.Size.X == 0, Y: b.Size.Y == 0}
	}
	b.unbounded = grid != nil && (b.Size.X == 0 || b.Size.Y == 0)
	return b, nil
}

// givenRule takes a knob's setting from the options, or else from the rule's name, or else from the file.
func givenRule(o Options, file *pattern.Pattern) (spec ruletext.Spec, err error) {
	name, _ := ruletext.Split(file.Rule)
	switch {
	case o.Rule != nil:
		spec = *o.Rule
	case file.Plan != nil:
		spec.Rule = file.Plan.Rule()
	default:
		spec, err = ruletext.Parse(cmp.Or(name, "B3/S23"))
		if err = cmp.Or(file.Unrunnable, err); err != nil && (o.Birth == nil || o.Survive == nil) {
			return spec, refusal(file, err, "--rule")
		}
	}
	spec.Recipe = spec.WithRule(withHalf(withHalf(spec.Rule, o.Birth, life.Birth), o.Survive, life.Survival))
	if file.Plan != nil {
		spec.Recipe = spec.Or(file.Plan.Settings()...)
	}
	spec.Recipe, err = spec.Given(o.Knobs...)
	return spec, err
}

func withHalf(r life.Rule, chances *[9]life.Prob, entry func(count int) life.Entry) life.Rule {
	if chances != nil {
		for count, p := range chances {
			r = r.With(entry(count), p)
		}
	}
	return r
}

func refusal(file *pattern.Pattern, err error, flag string) error {
	return &pattern.Error{File: file.File, Line: file.RuleLine, Err: fmt.Errorf("%w; give %s to load the cells anyway", err, flag)}
}

// fits reports whether a pattern lies inside the world that its file names.
func fits(p *pattern.Pattern) bool {
	corner := p.Size.Div(2).Add(*cmp.Or(p.Pos, new(p.Box.Div(-2))))
	return image.Rectangle{Max: p.Box}.Add(corner).In(image.Rectangle{Max: p.Size})
}
