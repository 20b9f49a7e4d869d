package knobs

import (
	"fmt"
	"image"
	"slices"
	"sync/atomic"
	"unsafe"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/life"
)

// Plan gives each plot of a world a rule without knobs at each generation. It is immutable, so goroutines can
// share it and pointers tell plans apart. Every chance that it can lead to has been checked.
//
// A plot is named by its column and its row, both from the top left.
type Plan struct {
	rule     life.Rule
	knobs    []*knob // in the order of rule.Knobs
	formulas []bound // each of the rule's once
	size     image.Point
	paint    paint
	known    *known
}

// known is what is worked out when first needed, since formulas are slow and engines and windows ask often.
type known struct {
	grouping atomic.Pointer[Grouping]
	steady   atomic.Pointer[Plan]
	middle   atomic.Pointer[spell]
}

// spell is a plot's rule from one generation until another.
type spell struct {
	rule        life.Rule
	from, until uint64
}

// Plain returns the plan of a rule without knobs. It has the size of one cell until an engine takes it.
func Plain(r life.Rule) *Plan {
	if r.Knobs() != nil {
		panic("a plain plan is asked to follow " + r.String())
	}
	return &Plan{rule: r, size: image.Pt(1, 1), known: &known{}}
}

// Plan checks the recipe for a world of some size. An error names the cause and the place.
func (r Recipe) Plan(size image.Point) (*Plan, error) {
	if err := (life.Shape{Width: size.X, Height: size.Y}).Validate(); err != nil {
		return nil, err
	}
	return (&Plan{size: size, known: &known{}}).Following(r)
}

// Following returns the plan with another recipe. Painted plots stay, and take its neighborhood and states.
// It is p itself if that changes nothing, and does not check again what stays as it is.
func (p *Plan) Following(r Recipe) (*Plan, error) {
	if _, err := r.Given(r.Settings...); err != nil {
		return nil, err
	}
	next := &Plan{rule: r.Rule, size: p.size, paint: p.paint.in(r.Rule), known: &known{}}
	for _, name := range r.Rule.Knobs() {
		s, found := r.Setting(name)
		if !found {
			return nil, errNoValue(name)
		}
		k := p.knob(name)
		if k == nil || k.Kind != s.Kind || k.Text() != s.Text() {
			k = newKnob(s, p.Plots())
		}
		next.knobs = append(next.knobs, k)
	}
	if next.rule == p.rule && slices.Equal(next.knobs, p.knobs) {
		return p, nil
	}
	return next.after(p)
}

// Turned is Following with new settings, as a user has typed them, for some of the knobs. It is much the quicker.
func (p *Plan) Turned(settings ...Setting) (*Plan, error) {
	next := &Plan{rule: p.rule, knobs: slices.Clone(p.knobs), size: p.size, paint: p.paint, known: &known{}}
	for _, s := range settings {
		i := slices.Index(next.knobs, p.knob(s.Knob))
		if i < 0 || s.check() != nil {
			_, err := p.Recipe().Given(settings...) // which has the words for it
			return nil, err
		}
		next.knobs[i] = newKnob(s, p.Plots())
	}
	return next.after(p)
}

// after checks a plan that takes an earlier one's place.
func (p *Plan) after(earlier *Plan) (*Plan, error) {
	if err := p.check(earlier, earlier.Plots()); err != nil {
		return nil, err
	}
	if p.rule == earlier.rule && slices.EqualFunc(p.knobs, earlier.knobs, func(a, b *knob) bool { return a.Kind == b.Kind }) {
		p.known.grouping.Store(earlier.known.grouping.Load())
	}
	return p, nil
}

func errNoValue(name string) error {
	return fmt.Errorf("the knob %s has no value: add --set %[1]s=0.5, or --across, --up or --ramp", name)
}

// Resized returns the plan for a world of some size with the same middle, which is p if it has that size.
// The knobs span the new world, and paint stays with its cells.
func (p *Plan) Resized(size image.Point) (*Plan, error) {
	if size == p.size {
		return p, nil
	}
	next, err := p.Recipe().Plan(size)
	if err != nil {
		return nil, err
	}
	return next.WithPaintOf(p, size.Div(2).Sub(p.size.Div(2))), nil
}

// Pinned returns the plan in which the whole world is as one plot is: knobs that
// lay across or up are set to their values there, and ramps go on. No paint is left.
func (p *Plan) Pinned(plot image.Point) (*Plan, error) {
	if r, painted := p.PaintAt(plot); painted {
		return Recipe{Rule: r}.Plan(p.size)
	}
	r := p.Recipe()
	for i, k := range p.knobs {
		if k.laid() {
			r.Settings[i] = SetTo(k.Knob, k.at(plot, 0).exact)
		}
	}
	return r.Plan(p.size)
}

// Zoomed spreads the knobs' values in a rectangle of cells over the whole world. No paint is left.
func (p *Plan) Zoomed(cells image.Rectangle) (*Plan, error) {
	bottomLeft := p.PlotAt(image.Pt(cells.Min.X, cells.Max.Y-1))
	topRight := p.PlotAt(image.Pt(cells.Max.X-1, cells.Min.Y))
	r := p.Recipe()
	for i, k := range p.knobs {
		if k.laid() {
			r.Settings[i].From, r.Settings[i].To = k.at(bottomLeft, 0).exact, k.at(topRight, 0).exact
		}
	}
	return r.Plan(p.size)
}

// Rule returns the rule with its formulas.
func (p *Plan) Rule() life.Rule { return p.rule }

// Recipe returns all of the plan but its size and its paint.
func (p *Plan) Recipe() Recipe { return Recipe{p.rule, p.Settings()} }

// String returns the recipe's.
func (p *Plan) String() string { return p.Recipe().String() }

// Settings returns one for each knob, in the order of Rule.Knobs.
func (p *Plan) Settings() (all []Setting) {
	for _, k := range p.knobs {
		s := k.Setting
		s.Marks = slices.Clone(s.Marks)
		all = append(all, s)
	}
	return all
}

// Has reports whether some knob has a setting of this kind.
func (p *Plan) Has(kind Kind) bool {
	return slices.ContainsFunc(p.knobs, func(k *knob) bool { return k.Kind == kind })
}

// Landscape reports whether the rule depends on the place.
func (p *Plan) Landscape() bool { return slices.ContainsFunc(p.knobs, (*knob).laid) || p.Painted() }

// Uniform reports whether the world has one rule everywhere and always.
func (p *Plan) Uniform() bool { return !p.Landscape() && !p.Has(Ramp) }

// From returns the simplest plan that does as p does from a generation on.
// That is a plain one if the world has one rule and no ramp has still to move.
func (p *Plan) From(generation uint64) *Plan {
	if p.knobs == nil || p.Landscape() || p.Until(generation) != Forever {
		return p
	}
	if p.known.steady.Load() == nil {
		steady := &Plan{rule: p.RuleAt(p.Middle(), generation), size: p.size, known: &known{}}
		p.known.steady.CompareAndSwap(nil, steady)
	}
	return p.known.steady.Load()
}

// RuleAt returns the rule of a plot in the step that leaves a generation. It has no knobs.
func (p *Plan) RuleAt(plot image.Point, generation uint64) life.Rule {
	if r, painted := p.PaintAt(plot); painted {
		return r
	}
	if p.knobs == nil {
		return p.rule
	}
	likeMiddle := plot == p.Middle() || !p.Landscape()
	if s := p.known.middle.Load(); likeMiddle && s != nil && s.from <= generation && generation < s.until {
		return s.rule
	}
	r := checked(p.rule.At(p.ValuesAt(plot, generation)))
	if likeMiddle {
		p.known.middle.Store(&spell{r, generation, p.Until(generation)})
	}
	return r
}

// checked is for results that check has seen to.
func checked[T life.Rule | decimal.Decimal](result T, err error) T {
	if err != nil {
		panic(fmt.Errorf("a plan passed its check, but %w", err))
	}
	return result
}

func (p *Plan) knob(name string) *knob {
	if i := slices.IndexFunc(p.knobs, func(k *knob) bool { return k.Knob == name }); i >= 0 {
		return p.knobs[i]
	}
	return nil
}

// ValuesAt returns the knobs' values in a plot, whether it is painted or not.
func (p *Plan) ValuesAt(plot image.Point, generation uint64) life.Values {
	values := life.Values{}
	for _, k := range p.knobs {
		values[k.Knob] = k.at(plot, generation).exact
	}
	return values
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

// BytesBeyond returns roughly the memory that the plan takes besides what it shares with an earlier one.
func (p *Plan) BytesBeyond(earlier *Plan) uint64 {
	const ruleBytes, valueBytes, characterBytes = int(unsafe.Sizeof(life.Rule{})), 96, 64
	bytes := 5 * ruleBytes // with what is known
	if p.Painted() && (!earlier.Painted() || &p.paint.rules[0] != &earlier.paint.rules[0]) {
		bytes += ruleBytes*len(p.paint.rules) + 2*len(p.paint.marks)
	}
	for _, b := range p.formulas {
		if earlier.formula(b.String()).Formula != b.Formula {
			bytes += characterBytes * len(b.String())
		}
	}
	for _, k := range p.knobs {
		if !slices.Contains(earlier.knobs, k) {
			bytes += valueBytes * (2 + len(k.line) + len(k.Marks))
		}
	}
	return uint64(bytes)
}
