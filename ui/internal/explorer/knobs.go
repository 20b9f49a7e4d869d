package explorer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/formula"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// Knobs makes the rule's knobs, turns them, and lays them out in space or time.
type Knobs struct {
	world  *World
	rule   *Rule
	player *Player

	// A slider's range stays as it is while the family does, or a drag would move it.
	spans   map[string]Span
	spansOf life.Rule
}

// Span is the range of a knob's slider, which has Stops+1 stops.
type Span struct{ Low, High decimal.Decimal }

// Stops is the number of a knob slider's last stop.
const Stops = 200

// At returns the value at a stop.
func (s Span) At(stop int) decimal.Decimal {
	return s.Low.Add(s.High.Sub(s.Low).Mul(decimal.New(int64(stop), 0)).Div(decimal.New(Stops, 0)))
}

// Place returns the stop, whole or not, at which a value lies.
func (s Span) Place(value decimal.Decimal) float32 {
	return float32(value.Sub(s.Low).Div(s.High.Sub(s.Low)).InexactFloat64() * Stops)
}

// Shown returns a value as the window has it. A knob that stays within 0 and 1 is a chance, and so is in percent.
func (s Span) Shown(value decimal.Decimal) (number decimal.Decimal, unit string) {
	if s.Low.IsNegative() || s.High.GreaterThan(decimal.New(1, 0)) {
		return value, ""
	}
	return value.Shift(2), "%"
}

// Text is Shown, rounded for the eye.
func (s Span) Text(value decimal.Decimal) string {
	number, unit := s.Shown(value)
	return Brief(formula.Print(number)) + unit
}

// Parse reads a value that is typed as it is Shown. A lone number leaves no doubt about a decimal comma.
func (s Span) Parse(text string) (decimal.Decimal, error) {
	text, percent := strings.CutSuffix(strings.TrimSpace(text), "%")
	value, err := formula.ParseNumber(strings.Replace(strings.TrimSpace(text), ",", ".", 1))
	if _, unit := s.Shown(value); percent || unit != "" {
		value = value.Shift(-2)
	}
	return value, err
}

// Span returns the range of a setting's slider, which holds all its values.
func (k *Knobs) Span(s knobs.Setting) Span {
	recipe := k.rule.Recipe()
	if k.spans == nil || recipe.Rule != k.spansOf {
		k.spans, k.spansOf = map[string]Span{}, recipe.Rule
	}
	span, known := k.spans[s.Knob]
	if least, most := s.Extent(); !known || least.LessThan(span.Low) || most.GreaterThan(span.High) {
		span.Low, span.High = recipe.Span(s.Knob, k.generation())
		k.spans[s.Knob] = span
	}
	return span
}

func (k *Knobs) generation() uint64 { return k.world.Status.Generation }

// Slide gives a knob a setting, as a part of a drag.
func (k *Knobs) Slide(s knobs.Setting) { k.rule.SlideRecipe(k.rule.Recipe().With(s)) }

// Set gives a knob a setting.
func (k *Knobs) Set(s knobs.Setting) { k.rule.SetRecipe(k.rule.Recipe().With(s)) }

// AddAsynchrony gives the rule a knob for the chance that a cell is updated at all.
func (k *Knobs) AddAsynchrony() { k.add("a", decimal.New(7, -1), knobs.Asynchronous) }

// AddNoise gives it one for the chance that a cell does the opposite of what it should.
func (k *Knobs) AddNoise() { k.add("noise", decimal.New(1, -3), knobs.Noisy) }

func (k *Knobs) add(wish string, value decimal.Decimal, rewrite func(life.Rule, string) (life.Rule, error)) {
	recipe := k.rule.Recipe()
	knob := knobs.FreeName(recipe.Rule, wish)
	switch family, err := rewrite(recipe.Rule, knob); {
	case err != nil:
		k.world.notices.Warn(err)
	case knobs.Moves(family, knob) == nil:
		k.world.notices.Say("No cell ever changes under this rule, so that knob would do nothing.")
	default:
		k.rule.SetRecipe(recipe.WithRule(family, knobs.SetTo(knob, value)))
	}
}

// Link gives sliders one new knob, at the mean of their chances.
func (k *Knobs) Link(entries ...life.Entry) {
	if len(entries) > 0 {
		recipe, _ := k.linked(entries...)
		k.rule.SetRecipe(recipe)
	}
}

func (k *Knobs) linked(entries ...life.Entry) (_ knobs.Recipe, knob string) {
	k.rule.noteMerging(entries...)
	var chances []decimal.Decimal
	for _, e := range entries {
		chances = append(chances, decimal.RequireFromString(k.rule.Chances().Prob(e).String()))
	}
	value := chances[0]
	if len(chances) > 1 {
		value = decimal.Avg(value, chances[1:]...).Round(4)
	}
	return k.rule.Recipe().Linked(value, entries...)
}

// Follow makes a slider follow a formula of the rule's knobs, such as a or 1-a.
func (k *Knobs) Follow(e life.Entry, text string) {
	recipe := k.rule.Recipe()
	family, err := recipe.Rule.WithFormula(text, e)
	if k.world.notices.Warn(err); err == nil {
		k.rule.noteMerging(e)
		k.rule.SetRecipe(recipe.WithRule(family).Completed(k.generation()))
	}
}

// Unlink takes sliders off their knobs, and leaves them where they are.
func (k *Knobs) Unlink(entries ...life.Entry) {
	recipe := k.rule.Recipe()
	family := recipe.Rule
	for _, e := range entries {
		family = family.With(e, k.rule.Chances().Prob(e))
	}
	k.rule.SetRecipe(recipe.WithRule(family))
}

// Vary fixes a knob where it is, lays it across or up the world, or ramps it from there and back.
func (k *Knobs) Vary(knob string, kind knobs.Kind) { k.vary(k.rule.Recipe(), knob, kind) }

// VarySlider is Vary for a chance's slider, which first gets a knob of its own.
func (k *Knobs) VarySlider(e life.Entry, kind knobs.Kind) {
	recipe, knob := k.linked(e)
	k.vary(recipe, knob, kind)
}

func (k *Knobs) vary(recipe knobs.Recipe, knob string, kind knobs.Kind) {
	old, _ := recipe.Setting(knob)
	next := knobs.Setting{Knob: knob, Kind: kind, From: old.From, To: old.To}
	switch old.Kind {
	case knobs.Set:
		next.From, next.To = recipe.Span(knob, k.generation())
	case knobs.Ramp:
		next.From, next.To = old.Extent()
	}
	switch other, taken := recipe.First(kind); {
	case kind == knobs.Set:
		next = knobs.SetTo(knob, old.Middle(k.generation()))
	case kind == knobs.Ramp:
		next = tripFrom(old.Middle(k.generation()), next).Setting(knob, k.generation())
		k.player.runThrough(2 * defaultLeg)
	case taken && other.Knob != knob && old.Kind != knobs.Set && old.Kind != knobs.Ramp:
		other.Kind = old.Kind // the two change places
		recipe = recipe.With(other)
	case taken && other.Knob != knob: // two along one edge would show only a diagonal of the family
		recipe = recipe.With(knobs.SetTo(other.Knob, other.Middle(0)))
	}
	first := !k.world.Status.Plan.Landscape() && (kind == knobs.Across || kind == knobs.Up)
	if first && k.world.Status.Shape.Edge == life.Torus {
		k.world.notices.Say("On a torus a landscape's ends meet. A mirror edge parts them: see Resize in the Edit menu.")
	}
	k.rule.SetRecipe(recipe.With(next))
}

// Moved says which sliders a knob moves, such as "B3, S0145678".
func Moved(f life.Rule, knob string) string {
	var births, survivals string
	moved := knobs.Moves(f, knob)
	picked := func(a life.Entry) bool { return slices.Contains(moved, a) || slices.Contains(moved, a.ByCount()) }
	for count := range 9 {
		births += life.Birth(count).Spell(picked)
		survivals += life.Survival(count).Spell(picked)
	}
	var parts []string
	if births != "" {
		parts = append(parts, "B"+births)
	}
	if survivals != "" {
		parts = append(parts, "S"+survivals)
	}
	if slices.Contains(moved, life.Fading) {
		parts = append(parts, "the chance of fading")
	}
	return strings.Join(parts, ", ")
}

var longFraction = regexp.MustCompile(`\d+\.0*[1-9]\d{4,}`)

// Brief rounds the numbers in a text to four digits after the point and any zeros.
func Brief(text string) string {
	return longFraction.ReplaceAllStringFunc(text, func(number string) string {
		_, fraction, _ := strings.Cut(number, ".")
		zeros := len(fraction) - len(strings.TrimLeft(fraction, "0"))
		return decimal.RequireFromString(number).Round(int32(zeros + 4)).String()
	})
}
