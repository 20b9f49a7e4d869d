package explorer

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// Rule edits the world's rule.
type Rule struct {
	world   *World
	asked   life.Rule
	ticket  uint64 // of the command that sets asked
	sliding bool
}

// Current returns the rule to show: the one last asked for, if the world does
// not have it yet, so that a slider never springs back.
func (r *Rule) Current() life.Rule {
	if r.world.Status.Done < r.ticket {
		return r.asked
	}
	return r.world.Status.Rule
}

// Set changes the rule.
func (r *Rule) Set(rule life.Rule) {
	r.asked, r.world.forgotLast = rule, false
	r.ticket = r.world.Session.Do(session.Command{Key: "rule", Run: func(_ context.Context, w *session.World) error {
		state := w.Engine().State()
		state.Rule = rule
		return w.Edit().SetState(state)
	}})
}

// Slide is Set for a drag: all changes until EndSlide are undone as one.
func (r *Rule) Slide(rule life.Rule) {
	if !r.sliding {
		r.sliding = true
		r.world.begin("Rule change")
	}
	r.Set(rule)
}

// EndSlide ends the drag of a slider, if there is one.
func (r *Rule) EndSlide() {
	if r.sliding {
		r.sliding = false
		r.world.end()
	}
}

// SetText reads a rule in any spelling, or the name of a preset.
func (r *Rule) SetText(text string) {
	spec, err := ruletext.Parse(text)
	if err != nil {
		r.world.notices.Warn(err)
		return
	}
	if spec.Bounds != nil || spec.TwoColors && !r.world.Status.Shape.TwoColors {
		r.world.notices.Say("Only the rule was taken. The size, edge and colors belong to the world.")
	}
	r.Set(spec.Rule)
}

// SetNeighborhood changes the weights, and keeps the 18 probabilities.
func (r *Rule) SetNeighborhood(n life.Neighborhood) {
	rule := r.Current()
	rule.Neighborhood = n
	r.Set(rule)
}

// SlideWeight is Slide for one neighbor's weight.
func (r *Rule) SlideWeight(neighbor, hundredths int) {
	rule := r.Current()
	weights := rule.Neighborhood.Weights()
	weights[neighbor] = hundredths
	neighborhood, err := life.NewNeighborhood(weights)
	if err != nil {
		r.world.notices.Warn(err)
		return
	}
	rule.Neighborhood = neighborhood
	r.Slide(rule)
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
