package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/format/library"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

// Option is one of the flags of "lifeplus run", and has that flag's default. It
// overrides what a file says.
type Option func(*request) error

type request struct {
	start.Options
	open           func(context.Context) (*pattern.Pattern, error) // nil for a random start
	invert, dither bool
	each           []Each // an ensemble's
	look           picture.Look
	engine, device string
	note           func(string)
}

// File starts from a file of any format, which is told by its content.
func File(path string) Option {
	return from(func(ctx context.Context) (*pattern.Pattern, error) { return pattern.Open(ctx, path, nil) })
}

// Pattern starts from a built-in pattern, such as "acorn", or from an apgcode.
func Pattern(name string) Option {
	return from(func(ctx context.Context) (*pattern.Pattern, error) {
		entry, err := library.Find(name)
		if err != nil {
			return nil, err
		}
		return entry.Open(ctx)
	})
}

func from(open func(context.Context) (*pattern.Pattern, error)) Option {
	return func(r *request) error {
		if r.open != nil {
			return errors.New("give either a file or a pattern, not both")
		}
		r.open = open
		return nil
	}
}

// Invert swaps the live and empty cells of the file or pattern.
func Invert() Option { return always(func(r *request) { r.invert = true }) }

// Dither makes the cells of a JPEG or PNG file as dense as it is bright, in place of a threshold.
func Dither() Option { return always(func(r *request) { r.dither = true }) }

// Size is the world's, in cells.
func Size(width, height int) Option {
	return func(r *request) error {
		r.Size = image.Pt(width, height)
		return life.Shape{Width: width, Height: height}.Validate()
	}
}

// Rule takes any spelling, such as "B3=0.5/S23", "23/3", "mazes" or "B3=b/S23,4=(1-b^2)".
// A preset comes with its knobs, if it has any.
func Rule(text string) Option {
	return func(r *request) error {
		spec, err := ruletext.Parse(text)
		r.Rule = &spec
		return err
	}
}

// Knob says how a name in a rule gets its values.
type Knob struct {
	Name    string
	Kind    string // "set", which is the default, "across", "up" or "ramp"
	Setting string // as in the flag of that kind: "0.9", "0:1" or "0@0,1@500"
	Value   string // only reported by World.Knobs: the value at this generation; empty across and up
}

// Knobs gives the rule's knobs their settings.
func Knobs(all ...Knob) Option {
	return func(r *request) error {
		settings, err := parseKnobs(all)
		r.Knobs = append(r.Knobs, settings...)
		return err
	}
}

func parseKnobs(all []Knob) (settings []knobs.Setting, err error) {
	for _, k := range all {
		kind := cmp.Or(knobs.Kind(k.Kind), knobs.Set)
		if !slices.Contains(knobs.Kinds(), kind) {
			return nil, fmt.Errorf("the knob %s has the kind %q: use one of %v", k.Name, k.Kind, knobs.Kinds())
		}
		setting, err := knobs.ParseSetting(kind, k.Name+"="+k.Setting)
		if err != nil {
			return nil, err
		}
		settings = append(settings, setting)
	}
	return settings, nil
}

// Chances gives the rule these chances of birth and of survival, for 0 to 8 neighbors.
func Chances(birth, survival [9]string) Option {
	return func(r *request) (err error) {
		r.Birth, r.Survive = new([9]life.Prob), new([9]life.Prob)
		for i, text := range slices.Concat(birth[:], survival[:]) {
			half := [...]*[9]life.Prob{r.Birth, r.Survive}[i/9]
			if half[i%9], err = life.ParseProb(text); err != nil {
				return fmt.Errorf("the chance of %s with %d neighbors: %w", [...]string{"birth", "survival"}[i/9], i%9, err)
			}
		}
		return nil
	}
}

// Edge is "torus", "dead" or "mirror".
func Edge(name string) Option {
	return func(r *request) error {
		edge, err := life.ParseEdge(name)
		r.Edge = &edge
		return err
	}
}

// Seed decides all randomness. Without it or a file's, a world gets a fresh one.
func Seed(seed uint64) Option { return always(func(r *request) { r.Seed = &seed }) }

// Generation is that of the start.
func Generation(n uint64) Option { return always(func(r *request) { r.Generation = &n }) }

// Fill is the density of a random start. It is text, such as "0.37", since the
// nearest float can give another world.
func Fill(density string) Option {
	return func(r *request) error {
		fill, err := life.ParseProb(density)
		r.Fill = &fill
		return err
	}
}

// Patch fills only so many cells in the middle of an empty world.
func Patch(width, height int) Option {
	return func(r *request) error {
		r.Patch = image.Pt(width, height)
		return life.Shape{Width: width, Height: height}.Validate()
	}
}

// Palette colors the world's pictures and films: a name such as "ember" or "trails", or one's own colors such as
// "#102030,#ffeedd,#aa5500", of which the first is the empty cell's. Unless Ages says otherwise, it turns ages on.
func Palette(text string) Option {
	return func(r *request) (err error) {
		r.look, err = picture.ParseLook(text)
		r.Ages = cmp.Or(r.Ages, new(true))
		return err
	}
}

// Colors is 1 or 2.
func Colors(n int) Option {
	return func(r *request) (err error) {
		r.Colors, err = start.ParseColors(strconv.Itoa(n))
		return err
	}
}

// Ages says whether cells count the steps that they have survived, which takes
// five times the memory. Pictures color cells by age.
func Ages(kept bool) Option { return always(func(r *request) { r.Ages = &kept }) }

// Engine is "auto", "gpu", "gpu-compute", "gpu-fragment", "cpu" or "ref". No choice changes a result.
func Engine(name string) Option {
	return func(r *request) (err error) {
		r.engine, err = machine.ParseName(name)
		return err
	}
}

// Device chooses a GPU by its number or a part of its name, as "lifeplus doctor" lists them.
func Device(choice string) Option { return always(func(r *request) { r.device = choice }) }

// Notes hears what the command line would remark on, such as cells that reach
// the edge. It is called by the goroutine that uses the world, and must not use it.
func Notes(hear func(text string)) Option {
	return always(func(r *request) {
		if hear != nil {
			r.note = hear
		}
	})
}

func always(set func(*request)) Option {
	return func(r *request) error {
		set(r)
		return nil
	}
}

func (r *request) apply(options ...Option) error {
	for _, option := range options {
		if err := option(r); err != nil {
			return err
		}
	}
	return nil
}

// decide works out the world that the options ask for.
func (r *request) decide(ctx context.Context, options []Option) (*start.Start, error) {
	if err := r.apply(options...); err != nil {
		return nil, err
	}
	if r.open == nil && (r.invert || r.dither) {
		return nil, errors.New("only a file or a pattern can be inverted or dithered")
	}
	if r.open == nil {
		return start.New(r.Options, nil)
	}
	p, err := r.open(ctx)
	if err == nil && r.dither {
		err = p.Dither()
	}
	if err == nil && r.invert {
		err = p.Invert()
	}
	if err != nil {
		return nil, err
	}
	return start.New(r.Options, p)
}
