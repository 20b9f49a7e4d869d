package sweep

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"strconv"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

// adoptPattern takes the pattern's rule, size and edge, unless others are given.
func (o *Options) adoptPattern(p *Plan) error {
	if o.Pattern == nil {
		return nil
	}
	if o.Fill != nil || o.Patch != (image.Point{}) || p.VariesFill() {
		return errors.New("fill and --patch make a random start, so they cannot go with a file or pattern")
	}
	var options start.Options
	if o.Rule != nil {
		options.Rule = ruletext.Of(life.Conway()) // so that the file's need not be readable
	} else if saved := o.Pattern.Plan; saved != nil && !saved.Uniform() {
		return fmt.Errorf("%s has a landscape or a ramp, which a sweep cannot follow: give --rule", o.Pattern.File)
	}
	spec, bounds, err := start.Given(options, o.Pattern)
	if err != nil {
		return err
	}
	o.Rule = cmp.Or(o.Rule, &ruletext.Spec{Recipe: spec.Recipe})
	if o.Rule.Bounds != nil {
		return nil
	}
	o.Edge = cmp.Or(o.Edge, bounds.Edge)
	if o.Sizes == nil && bounds.Size.X > 0 && bounds.Size.Y > 0 {
		o.Sizes = []image.Point{bounds.Size}
	}
	return nil
}

// placeStart gives the plan its Start, once it has its shapes.
func (o *Options) placeStart(ctx context.Context, p *Plan) error {
	switch {
	case o.Pattern != nil:
		p.Fill = life.Prob{}
		p.Start = &lab.Start{Name: strconv.Quote(filepath.Base(o.Pattern.File)), Cells: map[life.Shape]life.Patch{}}
	case o.Patch != image.Point{}:
		p.Start = &lab.Start{Name: fmt.Sprintf("a patch of %dx%d", o.Patch.X, o.Patch.Y), Patch: o.Patch}
	default:
		return nil
	}
	holder, err := life.Conway().WithStates(p.Rule.States()) // the cells are only read
	if err != nil {
		return err
	}
	for _, shape := range p.Shapes {
		s, err := start.New(start.Options{
			Size: shape.Bounds().Max, Edge: &shape.Edge, Patch: o.Patch,
			Rule: ruletext.Of(holder), Colors: 1, Ages: new(false),
		}, o.Pattern)
		if err == nil && o.Pattern != nil {
			p.Start.Cells[shape], err = cellsOf(ctx, s)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func cellsOf(ctx context.Context, s *start.Start) (life.Patch, error) {
	host := machine.NewHost(machine.Options{})
	defer host.Close()
	e, err := run.Setup{Host: host, Engine: engine.CPU}.Open(ctx, s, nil)
	if err != nil {
		return life.Patch{}, err
	}
	defer e.Close()
	cells := e.Shape().NewPatch(s.Shape.Width, s.Shape.Height)
	return cells, e.Read(cells, image.Point{})
}
