package explorer

import (
	"context"

	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// Rule returns the rule to show: the one last asked for, if the world does not
// have it yet, so that a slider never springs back.
func (x *Explorer) Rule() life.Rule {
	if x.Status.Done < x.ruleTicket {
		return x.rule
	}
	return x.Status.Rule
}

// SetRule changes the rule.
func (x *Explorer) SetRule(rule life.Rule) {
	x.rule = rule
	x.ruleTicket = x.Session.Do(session.Command{Key: "rule", Run: func(_ context.Context, w *session.World) error {
		state := w.Engine().State()
		state.Rule = rule
		return w.Edit().SetState(state)
	}})
}

// SlideRule is SetRule for a drag: all changes until EndSlide are undone as one.
func (x *Explorer) SlideRule(rule life.Rule) {
	if !x.sliding {
		x.sliding = true
		x.begin("Rule change")
	}
	x.SetRule(rule)
}

// EndSlide ends the drag of a slider, if there is one.
func (x *Explorer) EndSlide() {
	if x.sliding {
		x.sliding = false
		x.end()
	}
}

// SetRuleText reads a rule in any spelling, or the name of a preset.
func (x *Explorer) SetRuleText(text string) {
	spec, err := ruletext.Parse(text)
	if err != nil {
		x.Notices.Warn(err)
		return
	}
	if spec.Bounds != nil || spec.TwoColors && !x.Status.Shape.TwoColors {
		x.Notices.Say("Only the rule was taken. The size, edge and colors belong to the world.")
	}
	x.SetRule(spec.Rule)
}
