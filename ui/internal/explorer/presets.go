package explorer

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
)

const ownPreset = "One of your own rules."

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
	met      map[string]Preset // the gallery's entries and the kept worlds' names, by recipe
	last     Preset            // that the rule has been; it keeps that name while only its knobs are turned
	lastRule life.Rule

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
	recipe, present := p.rule.Recipe(), p.present()
	turned := !recipe.Varies() && recipe.Settings != nil && recipe.Rule == p.lastRule
	// By text, since a rule keeps chances for counts that cannot occur under its weights.
	still := life.MustRule(p.rule.Chances().String())
	for _, l := range p.list() {
		if l.Text == present || !turned && !recipe.Varies() && !l.recipe.Varies() && l.still == still {
			current = l.Preset
		}
	}
	if met, known := p.met[present]; known && current.About != ownPreset {
		current = met
	}
	if turned && (current.Name == "" || p.rule.sliding) { // no other name flickers past in a drag
		current = p.last
	}
	if p.last, p.lastRule = current, recipe.Rule; current.Name == "" || recipe.Varies() {
		p.lastRule = life.Rule{}
	}
	return current, current.About == ownPreset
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
	p.world.notices.Say(fmt.Sprintf("Forgot “%s”. %s brings it back.", name, undoKey()))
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
