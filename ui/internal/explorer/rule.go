package explorer

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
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
	current   life.Rule
	currentOf moment
}

// moment is all that the rule on the sliders depends on. The zero value is none.
type moment struct {
	version uint64
	pending bool
}

func (r *Rule) pending() bool { return r.world.Status.Done < r.ticket }

// Recipe returns the rule and the settings to show: those last asked for, if the
// world does not have them yet, so that a slider never springs back.
func (r *Rule) Recipe() knobs.Recipe {
	if r.pending() {
		return r.asked
	}
	return r.world.Status.Plan.Recipe()
}

// Still returns the recipe with each knob set to the middle of its range.
func (r *Rule) Still() knobs.Recipe { return r.Recipe().Still(r.world.Status.Generation) }

// Chances returns the rule of Still, which has no knobs.
func (r *Rule) Chances() life.Rule {
	status := &r.world.Status
	if now := (moment{status.Version, r.pending()}); now != r.currentOf {
		r.current, r.currentOf = status.Rule(), now
		if r.pending() || status.Plan.Landscape() {
			// It fails if the world is about to refuse it, or no plot has just these values.
			if current, err := r.Recipe().At(status.Generation); err == nil {
				r.current = current
			}
		}
	}
	return r.current
}

// WatchArrangements has the world's cells counted by arrangement, or no longer.
func (r *Rule) WatchArrangements(on bool) {
	r.world.Session.Control(func(c *session.Controls) { c.Arrangements = on })
}

// Text returns the plain rule wherever the world has one, and otherwise the family
// with its knobs' flags. SetText reads both.
func (r *Rule) Text() string {
	recipe := r.Recipe()
	if recipe.Varies() {
		return recipe.String()
	}
	return r.Chances().String()
}

// Set changes to a plain rule.
func (r *Rule) Set(plain life.Rule) { r.SetRecipe(knobs.Recipe{Rule: plain}) }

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
func (r *Rule) offer(text string, rule life.Rule) {
	r.world.notices.Offer(text, Offer{"Use that rule", func() { r.Set(rule) }})
}

// Slide is Set for a drag: all changes until EndSlide are undone as one.
func (r *Rule) Slide(plain life.Rule) { r.SlideRecipe(knobs.Recipe{Rule: plain}) }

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
func (r *Rule) SlideChance(e life.Entry, p life.Prob) {
	r.noteMerging(e)
	r.SlideRecipe(r.Recipe().WithChance(e, p))
}

// noteMerging is for sliders that are about to get one chance each, which costs a count its letters.
func (r *Rule) noteMerging(entries ...life.Entry) {
	family := r.Recipe().Rule
	if slices.ContainsFunc(entries, func(e life.Entry) bool { return e == e.ByCount() && family.Split(e) }) {
		r.world.notices.Say("That count's arrangements are now alike. " + undoKey() + " brings its letters back.")
	}
}

// SetText reads a rule in any spelling or the name of a preset, with any formulas
// and knobs' flags. A knob with no flag keeps its setting, or gets a likely value.
func (r *Rule) SetText(text string) {
	spec, err := ruletext.ParseWithFlags(text)
	if err != nil {
		r.world.notices.Warn(err)
		return
	}
	if spec.Bounds != nil || spec.TwoColors && !r.world.Status.Shape.TwoColors {
		r.world.notices.Say("Only the rule was taken. The size, edge and colors belong to the world.")
	}
	r.SetRecipe(spec.Or(r.Recipe().Settings...).Completed(r.world.Status.Generation))
}

// SetNeighborhood changes the weights, and keeps the 18 probabilities.
func (r *Rule) SetNeighborhood(n life.Neighborhood) { r.SetRecipe(r.inNeighborhood(r.Recipe(), n)) }

// inNeighborhood leaves their present chances to the entries that lose their formulas.
func (r *Rule) inNeighborhood(recipe knobs.Recipe, n life.Neighborhood) knobs.Recipe {
	family, current := recipe.Rule, r.Chances()
	if n != (life.Neighborhood{}) && (r.Recipe().Rule.Arranged() || !r.pending() && r.world.Status.Plan.Grouping().Arranged()) {
		r.world.notices.Say("Letters cannot go with weights, so each count's arrangements are now alike. " +
			undoKey() + " brings them back.")
	}
	for entry := range life.Entry(life.Entries) {
		if !entry.Occurs(n) {
			family = family.With(entry, current.Prob(entry))
		}
	}
	return recipe.WithRule(family.WithNeighborhood(n))
}

// SlideWeight is Slide for one neighbor's weight.
func (r *Rule) SlideWeight(neighbor, hundredths int) {
	recipe := r.Recipe()
	weights := recipe.Rule.Neighborhood().Weights()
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
	hundredths, err := life.ParseWeight(strings.Replace(text, ",", ".", 1))
	if err != nil {
		r.world.notices.Warn(err)
		return
	}
	r.SlideWeight(neighbor, hundredths)
	r.EndSlide()
}

// SlideStates is Slide for the number of states. Cells whose state no longer exists become empty.
func (r *Rule) SlideStates(states int) {
	recipe := r.Recipe()
	if r.sliding { // a drag that comes back brings back the chance of fading
		recipe = r.beforeSlide
	}
	family, err := recipe.Rule.WithStates(states)
	if err != nil {
		r.world.notices.Warn(err)
		return
	}
	r.SlideRecipe(recipe.WithRule(family))
}

// ParseStates reads a typed number of states.
func ParseStates(text string) (int, error) {
	states, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil {
		return 0, fmt.Errorf("%.20q is not a whole number from 2 to %d", text, life.MaxStates)
	}
	return states, nil
}
