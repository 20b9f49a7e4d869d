package knobs

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"unsafe"

	"github.com/lifeplus/lifeplus/cpuref"
	"github.com/lifeplus/lifeplus/life"
)

// Plan gives each plot of a world a plain rule at each generation. It is
// immutable, so goroutines can share it and pointers tell plans apart. Every
// chance that it can lead to has been checked.
//
// A plot is named by its column and its row, both from the top left.
type Plan struct {
	family Family
	knobs  []*knob // in the order of family.Knobs
	size   image.Point
	side   int
	paint  paint

	arranged bool // the family is, or some paint
}

// NewPlan gives each knob of the family exactly one of the settings, in a world
// of this size. An error names the cause and the place.
func NewPlan(f Family, size image.Point, settings ...Setting) (*Plan, error) {
	if err := (life.Shape{Width: size.X, Height: size.Y}).Validate(); err != nil {
		return nil, err
	}
	blank := &Plan{size: size, side: cpuref.PlotSide(size.X, size.Y)}
	return blank.WithFamily(f, settings...)
}

// WithFamily changes the family. Knobs that are given no setting keep the ones
// that they have. Painted plots stay, and take the new neighborhood.
func (p *Plan) WithFamily(f Family, settings ...Setting) (*Plan, error) {
	if err := f.CheckSettings(settings); err != nil {
		return nil, err
	}
	next := (&Plan{family: f, size: p.size, side: p.side}).coated(p.paint.in(f.Neighborhood()))
	for _, name := range f.Knobs() {
		k := p.knob(name)
		if i := slices.IndexFunc(settings, func(s Setting) bool { return s.Knob == name }); i >= 0 {
			k = newKnob(settings[i], p.Plots())
		}
		if k == nil {
			return nil, errNoValue(name)
		}
		next.knobs = append(next.knobs, k)
	}
	if err := next.check(p, true); err != nil {
		return nil, err
	}
	return next, nil
}

// CheckSettings refuses a setting that is malformed, is for a knob that the family
// lacks, or is the second for its knob.
func (f Family) CheckSettings(settings []Setting) error {
	names := f.Knobs()
	for i, s := range settings {
		if err := s.check(); err != nil {
			return err
		}
		first := slices.IndexFunc(settings, func(other Setting) bool { return other.Knob == s.Knob })
		switch flag := fmt.Sprintf("--%s %.60s", s.Kind, s); {
		case len(names) == 0:
			return fmt.Errorf("%s: the rule %s has no knobs; write one like --rule 'B3=%s/S23'", flag, f, s.Knob)
		case !slices.Contains(names, s.Knob):
			return fmt.Errorf("%s: the rule %s has no knob %s, only %s", flag, f, s.Knob, strings.Join(names, ", "))
		case first < i:
			return fmt.Errorf("the knob %s is given twice: --%s %.60s and %s",
				s.Knob, settings[first].Kind, settings[first], flag)
		}
	}
	return nil
}

// Complete adds to the settings, for each knob of the family that has none, the
// first of the fallbacks that is for it.
func (f Family) Complete(settings, fallbacks []Setting) []Setting {
	settings = slices.Clone(settings)
	for _, s := range fallbacks {
		given := slices.ContainsFunc(settings, func(other Setting) bool { return other.Knob == s.Knob })
		if !given && slices.Contains(f.Knobs(), s.Knob) {
			settings = append(settings, s)
		}
	}
	return settings
}

// Resized returns the plan for a world of another size, in which the old world's
// corner lies at offset. The knobs span the new world, and paint stays with its cells.
func (p *Plan) Resized(size, offset image.Point) (*Plan, error) {
	next, err := NewPlan(p.family, size, p.Settings()...)
	if err != nil {
		return nil, err
	}
	return next.WithPaintOf(p, offset), nil
}

// Pinned returns the plan in which the whole world is as one plot is: knobs that
// lay across or up are set to their values there, and ramps go on. No paint is left.
func (p *Plan) Pinned(plot image.Point) (*Plan, error) {
	if r, painted := p.PaintAt(plot); painted {
		return NewPlan(r, p.size)
	}
	settings := p.Settings()
	for i, k := range p.knobs {
		if k.Kind == Across || k.Kind == Up {
			settings[i] = SetTo(k.Knob, k.at(plot, 0).exact)
		}
	}
	return NewPlan(p.family, p.size, settings...)
}

// Zoomed spreads the knobs' values in a rectangle of cells over the whole world.
// No paint is left.
func (p *Plan) Zoomed(cells image.Rectangle) (*Plan, error) {
	bottomLeft := p.PlotAt(image.Pt(cells.Min.X, cells.Max.Y-1))
	topRight := p.PlotAt(image.Pt(cells.Max.X-1, cells.Min.Y))
	settings := p.Settings()
	for i, k := range p.knobs {
		if k.Kind == Across || k.Kind == Up {
			settings[i].From, settings[i].To = k.at(bottomLeft, 0).exact, k.at(topRight, 0).exact
		}
	}
	return NewPlan(p.family, p.size, settings...)
}

// Family returns the rule with its formulas.
func (p *Plan) Family() Family { return p.family }

// Settings returns one for each knob, in the order of Family.Knobs.
func (p *Plan) Settings() (all []Setting) {
	for _, k := range p.knobs {
		s := k.Setting
		s.Marks = slices.Clone(s.Marks)
		all = append(all, s)
	}
	return all
}

func (p *Plan) knob(name string) *knob {
	if i := slices.IndexFunc(p.knobs, func(k *knob) bool { return k.Knob == name }); i >= 0 {
		return p.knobs[i]
	}
	return nil
}

// Has reports whether some knob has a setting of this kind. It may be asked of nil.
func (p *Plan) Has(kind Kind) bool {
	return p != nil && slices.ContainsFunc(p.knobs, func(k *knob) bool { return k.Kind == kind })
}

// Landscape reports whether the rule depends on the place. It may be asked of nil.
func (p *Plan) Landscape() bool { return p.Has(Across) || p.Has(Up) || p.Painted() }

// Uniform reports whether the world has one rule everywhere and always, as it has
// if the plan is nil.
func (p *Plan) Uniform() bool { return !p.Landscape() && !p.Has(Ramp) }

// Plain reports whether it is Uniform and by counts, so that a life.Rule runs it.
func (p *Plan) Plain() bool { return p.Uniform() && !p.Arranged() }

// Staged reports whether engines need its stages from a generation on, since no
// life.Rule would do. It may be asked of nil.
func (p *Plan) Staged(generation uint64) bool {
	return p.Landscape() || p.Arranged() || p != nil && p.Until(generation) != Forever
}

// Bare reports whether one rule's text, with any letters, says all that the plan does:
// it is nil, or has neither knobs nor paint.
func (p *Plan) Bare() bool { return p == nil || len(p.knobs) == 0 && !p.Painted() }

// Idle reports whether it is Bare and by counts, and so says no more than a life.Rule does.
func (p *Plan) Idle() bool { return p.Bare() && !p.Arranged() }

// ValuesAt returns the knobs' values in a plot, whether it is painted or not.
func (p *Plan) ValuesAt(plot image.Point, generation uint64) Values {
	values := Values{}
	for _, k := range p.knobs {
		values[k.Knob] = k.at(plot, generation).exact
	}
	return values
}

// RuleAt returns the rule of a plot in the step that leaves a generation, by counts.
func (p *Plan) RuleAt(plot image.Point, generation uint64) life.Rule {
	if r, painted := p.PaintAt(plot); painted {
		return r.ByCounts()
	}
	return checked(p.family.Rule(p.ValuesAt(plot, generation)))
}

// checked is for results that check has seen to.
func checked[T life.Rule | life.Prob | Family](result T, err error) T {
	if err != nil {
		panic(fmt.Errorf("a plan passed its check, but %w", err))
	}
	return result
}

// Until returns the first generation after this one at which a ramp may move, or Forever.
func (p *Plan) Until(generation uint64) uint64 { return until(p.knobs, generation) }

func until(knobs []*knob, generation uint64) uint64 {
	first := uint64(Forever)
	for _, k := range knobs {
		first = min(first, k.until(generation))
	}
	return first
}

// Flags returns --rule and the knobs' flags, each followed by its argument. They
// say all but the size and the paint.
func (p *Plan) Flags() []string {
	flags := []string{"--rule", p.family.String()}
	for _, k := range p.knobs {
		flags = append(flags, "--"+string(k.Kind), k.String())
	}
	return flags
}

// String returns the family and its knobs' flags, for people.
func (p *Plan) String() string { return strings.Join(p.Flags()[1:], " ") }

// BytesBeyond returns roughly the memory that the plan takes besides what it shares
// with an earlier one. Either may be nil.
func (p *Plan) BytesBeyond(earlier *Plan) uint64 {
	if p == nil {
		return 0
	}
	const ruleBytes, valueBytes, characterBytes = int(unsafe.Sizeof(Family{})), 96, 64
	earlier = cmp.Or(earlier, &Plan{})
	bytes := int(unsafe.Sizeof(*p))
	if p.Painted() && (!earlier.Painted() || &p.paint.rules[0] != &earlier.paint.rules[0]) {
		bytes += ruleBytes*len(p.paint.rules) + 2*len(p.paint.marks)
	}
	for _, chance := range p.family.distinct() {
		if !slices.Contains(earlier.family.formulas[:], chance) {
			bytes += characterBytes * len(chance.String())
		}
	}
	for _, k := range p.knobs {
		if !slices.Contains(earlier.knobs, k) {
			bytes += valueBytes * (2 + len(k.line) + len(k.Marks))
		}
	}
	return uint64(bytes)
}
