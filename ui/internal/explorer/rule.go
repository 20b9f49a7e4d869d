package explorer

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// Rule edits the world's rule, with its formulas and knobs. Painted plots keep theirs.
type Rule struct {
	world  *World
	asked  knobs.Recipe
	ticket uint64 // of the command that sets asked

	sliding     bool
	beforeSlide knobs.Recipe

	// Formulas can be slow to work out, and Chances is asked many times a frame.
	current   knobs.Family
	currentOf moment
}

// moment is all that the rule on the sliders depends on. The zero value is none.
type moment struct {
	version uint64
	pending bool
}

func (r *Rule) pending() bool { return r.world.Status.Done < r.ticket }

// Recipe returns the family and the settings to show: those last asked for, if the
// world does not have them yet, so that a slider never springs back.
func (r *Rule) Recipe() knobs.Recipe {
	switch status := &r.world.Status; {
	case r.pending():
		return r.asked
	case status.Plan != nil:
		return status.Plan.Recipe()
	default:
		return knobs.RecipeOf(status.Rule)
	}
}

// Still returns the recipe with each knob set to the middle of its range.
func (r *Rule) Still() knobs.Recipe { return r.Recipe().Still(r.world.Status.Generation) }

// Chances returns the rule of Still, as a family without knobs.
func (r *Rule) Chances() knobs.Family {
	status := &r.world.Status
	if now := (moment{status.Version, r.pending()}); now != r.currentOf {
		r.current, r.currentOf = knobs.RuleOf(status.State, status.Plan), now
		if r.pending() || status.Plan.Landscape() {
			// It fails if the world is about to refuse it, or no plot has just these values.
			recipe := r.Recipe()
			if current, err := recipe.Family.At(recipe.Values(status.Generation)); err == nil {
				r.current = current
			}
		}
	}
	return r.current
}

// Current is Chances without any letters: the nearest rule by counts.
func (r *Rule) Current() life.Rule { return r.Chances().ByCounts() }

// WatchArrangements has the world's cells counted by arrangement, or no longer.
func (r *Rule) WatchArrangements(on bool) {
	r.world.Session.Control(func(c *session.Controls) { c.Arrangements = on })
}

// Text returns the plain rule wherever the world has one, and otherwise the family
// with its knobs' flags. SetText reads both.
func (r *Rule) Text() string {
	recipe := r.Recipe()
	if slices.ContainsFunc(recipe.Settings, func(s knobs.Setting) bool { return s.Kind != knobs.Set }) {
		return recipe.String()
	}
	return r.Chances().String()
}

// Set changes to a plain rule.
func (r *Rule) Set(plain life.Rule) { r.SetRecipe(knobs.RecipeOf(plain)) }

// SetRecipe changes the family and all settings, as one step of undo. The world's
// goroutine checks them, since that can take long, and may refuse them.
func (r *Rule) SetRecipe(recipe knobs.Recipe) {
	r.asked, r.currentOf, r.world.forgotLast = recipe, moment{}, false
	seen := r.world.Status.Generation
	r.ticket = r.world.Session.Do(session.Command{Key: "rule", Run: func(_ context.Context, w *session.World) error {
		now := w.Engine().State().Generation
		return w.Edit().ChangePlan(func(p *knobs.Plan) (*knobs.Plan, error) {
			return p.Following(caughtUp(recipe, p.Recipe(), seen, now))
		})
	}})
}

// offer adds a notice with a button that takes a rule.
func (r *Rule) offer(text string, rule knobs.Family) {
	r.world.notices.Offer(text, Offer{"Use that rule", func() { r.SetRecipe(knobs.Recipe{Family: rule}) }})
}

// Slide is Set for a drag: all changes until EndSlide are undone as one.
func (r *Rule) Slide(plain life.Rule) { r.SlideRecipe(knobs.RecipeOf(plain)) }

// SlideRecipe is SetRecipe for a drag.
func (r *Rule) SlideRecipe(recipe knobs.Recipe) {
	if !r.sliding {
		r.sliding, r.beforeSlide = true, r.Recipe()
		r.world.begin("Rule change")
	}
	r.SetRecipe(recipe)
}

// EndSlide ends the drag of a slider, if there is one.
func (r *Rule) EndSlide() {
	if r.sliding {
		r.sliding = false
		r.world.end()
	}
}

// SlideChance is Slide for the slider of one count or arrangement. The others stay on their knobs.
func (r *Rule) SlideChance(e rule.Entry, p life.Prob) {
	r.noteMerging(e)
	r.SlideRecipe(r.Recipe().WithChance(e, p))
}

// noteMerging is for sliders that are about to get one chance each, which costs a count its letters.
func (r *Rule) noteMerging(entries ...rule.Entry) {
	family := r.Recipe().Family
	if slices.ContainsFunc(entries, func(e rule.Entry) bool { return e == e.ByCount() && family.Split(e) }) {
		r.world.notices.Say("That count's arrangements are now alike. " + undoKey() + " brings its letters back.")
	}
}

// SetText reads a rule in any spelling or the name of a preset, with any formulas
// and knobs' flags. A knob with no flag keeps its setting, or gets a likely value.
func (r *Rule) SetText(text string) {
	typed, spec, err := knobs.ParseRecipe(text)
	if err != nil {
		r.world.notices.Warn(err)
		return
	}
	if spec.Bounds != nil || spec.TwoColors && !r.world.Status.Shape.TwoColors {
		r.world.notices.Say("Only the rule was taken. The size, edge and colors belong to the world.")
	}
	r.SetRecipe(r.Recipe().WithFamily(typed.Family, typed.Settings...).Completed(r.world.Status.Generation))
}

// SetNeighborhood changes the weights, and keeps the 18 probabilities.
func (r *Rule) SetNeighborhood(n life.Neighborhood) { r.SetRecipe(r.inNeighborhood(r.Recipe(), n)) }

// inNeighborhood leaves their present chances to the entries that lose their formulas.
func (r *Rule) inNeighborhood(recipe knobs.Recipe, n life.Neighborhood) knobs.Recipe {
	family, current := recipe.Family, r.Current()
	if n != (life.Neighborhood{}) && (r.Recipe().Family.Arranged() || !r.pending() && r.world.Status.Plan.Arranged()) {
		r.world.notices.Say("Letters cannot go with weights, so each count's arrangements are now alike. " +
			undoKey() + " brings them back.")
	}
	for entry := range rule.Entry(rule.Entries) {
		if !entry.Occurs(n) {
			family = family.WithChance(entry, entry.In(current))
		}
	}
	return recipe.WithFamily(family.WithNeighborhood(n))
}

// SlideWeight is Slide for one neighbor's weight.
func (r *Rule) SlideWeight(neighbor, hundredths int) {
	recipe := r.Recipe()
	weights := recipe.Family.Neighborhood().Weights()
	weights[neighbor] = hundredths
	neighborhood, err := life.NewNeighborhood(weights)
	if err != nil {
		r.world.notices.Warn(err)
		return
	}
	if r.sliding { // a drag that comes back brings back the formulas that it took on its way
		recipe = r.beforeSlide
	}
	r.SlideRecipe(r.inNeighborhood(recipe, neighborhood))
}

// TypeWeight sets one neighbor's weight from text.
func (r *Rule) TypeWeight(neighbor int, text string) {
	// The rule's parser is the one judge of what a weight is.
	typed, err := life.ParseRule(fmt.Sprintf("B/S/W%s,1,1,1,1,1,1,1", strings.Replace(text, ",", ".", 1)))
	if err != nil {
		r.world.notices.Warn(errors.Unwrap(err))
		return
	}
	r.SlideWeight(neighbor, typed.Neighborhood.Weights()[0])
	r.EndSlide()
}
