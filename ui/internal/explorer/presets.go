package explorer

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
)

const ownPreset = "One of your own presets."

// Preset is a rule that has a name: one of ours, or one that the user has kept.
type Preset = ruletext.Named

// listed is a preset that has been read, since the window looks through them in every frame.
type listed struct {
	Preset
	recipe knobs.Recipe
	still  life.Rule // what the recipe gives if all its knobs are set
}

// Presets are the rules that have names.
type Presets struct {
	// Forgotten are those of the user's that can still be restored, the last one last.
	Forgotten []settings.Preset

	world    *World
	rule     *Rule
	settings *settings.Settings
	met      map[string]Preset // the gallery's entries that have been shown, by recipe

	listed    []listed
	listedOwn []settings.Preset // that it was made with
}

// All returns the built-in rules, and then the user's.
func (p *Presets) All() (all []Preset) {
	for _, l := range p.list() {
		all = append(all, l.Preset)
	}
	return all
}

func (p *Presets) list() []listed {
	if p.listed != nil && slices.Equal(p.listedOwn, p.settings.Presets) {
		return p.listed
	}
	p.listed, p.listedOwn = nil, slices.Clone(p.settings.Presets)
	presets := ruletext.Presets()
	for _, own := range p.settings.Presets {
		// One that a hand has spoiled stays in the file, to be mended there.
		spec, err := ruletext.ParseWithFlags(own.Rule)
		if err == nil {
			presets = append(presets, Preset{Name: own.Name, Text: spec.Completed(0).String(), About: ownPreset})
		}
	}
	for _, preset := range presets {
		recipe := preset.Recipe()
		still, _ := recipe.At(0) // the world refuses it when it is chosen
		p.listed = append(p.listed, listed{preset, recipe, still})
	}
	return p.listed
}

// Choose gives the world a preset's rule and knobs, as one step of undo.
func (p *Presets) Choose(preset Preset) {
	p.rule.SetRecipe(preset.Recipe().From(p.world.Status.Generation))
}

// present spells the present rule with its knobs, and with any ramp begun at generation 0.
func (p *Presets) present() string { return p.rule.Recipe().From(0).String() }

// meet lets the present rule go by the name of the gallery's entry that it came with, if that has one.
func (p *Presets) meet(name, about string) {
	if name != "" {
		p.met[p.present()] = Preset{Name: name, Text: p.present(), About: about}
	}
}

// Current returns the last of the presets that is the present rule, or else the gallery's
// entry that is, and whether the user made it. Its name is empty if none is.
func (p *Presets) Current() (current Preset, own bool) {
	present, varies := p.present(), p.rule.Recipe().Varies()
	current = p.met[present]
	// By text, since a rule keeps chances for counts that cannot occur under its weights.
	still := life.MustRule(p.rule.Chances().String())
	for _, l := range p.list() {
		if varies && l.Text == present || !varies && !l.recipe.Varies() && l.still == still {
			current = l.Preset
		}
	}
	return current, current.About == ownPreset
}

// Start gives the world a preset and a fresh soup to show it on, as one step of undo.
// A world that is too big to undo that keeps its cells.
func (p *Presets) Start(preset Preset) {
	if p.world.Status.TooBig {
		p.Choose(preset)
		return
	}
	if err := p.world.Status.Shape.Under(preset.Recipe().Rule).Validate(); err != nil {
		p.world.notices.Warn(err)
		return
	}
	const action = "Preset"
	leave, mayGo := p.world.keeper.leaving(func() { p.Start(preset) }), false
	p.world.Session.Do(session.Command{Label: keepingLabel, Run: func(ctx context.Context, w *session.World) error {
		mayGo = leave(ctx, w)
		return nil
	}})
	p.world.begin(action)
	p.Choose(preset)
	p.world.do(refill(half))
	p.world.end()
	p.world.Session.Do(session.Command{Run: func(ctx context.Context, w *session.World) error {
		if mayGo {
			return nil
		}
		return w.TakeBack(ctx, action)
	}})
	p.world.notices.Say("A preset starts on a new soup; with Shift it keeps the cells. " + undoKey() + " goes back.")
}

// Keep names the present rule.
func (p *Presets) Keep(name string) error {
	name = strings.TrimSpace(name)
	if name == "" {
		return errors.New("give the preset a name")
	}
	if slices.ContainsFunc(p.All(), func(p Preset) bool { return strings.EqualFold(p.Name, name) }) {
		return fmt.Errorf("there is a preset called %q already", name)
	}
	p.add(settings.Preset{Name: name, Rule: p.present()})
	return nil
}

func (p *Presets) add(preset settings.Preset) {
	p.settings.Presets = append(p.settings.Presets, preset)
	p.world.notices.Warn(p.settings.Save())
}

// Forget removes one of the user's presets.
func (p *Presets) Forget(name string) {
	i := slices.IndexFunc(p.settings.Presets, func(p settings.Preset) bool { return p.Name == name })
	if i < 0 {
		return
	}
	p.Forgotten = append(p.Forgotten, p.settings.Presets[i])
	p.settings.Presets = slices.Delete(p.settings.Presets, i, i+1)
	p.world.forgotLast = true
	p.world.notices.Say(fmt.Sprintf("Forgot “%s”. %s or the Preset list brings it back.", name, undoKey()))
	p.world.notices.Warn(p.settings.Save())
}

// Restore brings back the forgotten preset with that index.
func (p *Presets) Restore(i int) {
	preset := p.Forgotten[i]
	p.Forgotten = slices.Delete(p.Forgotten, i, i+1)
	p.world.forgotLast = false
	p.world.notices.Say(fmt.Sprintf("“%s” is back.", preset.Name))
	p.add(preset)
}
