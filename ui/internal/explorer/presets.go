package explorer

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
)

const ownPreset = "One of your own presets."

// Presets are the rules that have names.
type Presets struct {
	rule     *Rule
	settings *settings.Settings
	notices  *Notices
}

// All returns the built-in rules, and then the user's.
func (p *Presets) All() []ruletext.Preset {
	presets := ruletext.Presets()
	for _, own := range p.settings.Presets {
		// One that a hand has spoiled stays in the file, to be mended there.
		if rule, err := life.ParseRule(own.Rule); err == nil {
			presets = append(presets, ruletext.Preset{Name: own.Name, Rule: rule, About: ownPreset})
		}
	}
	return presets
}

// Current returns the last of the presets that is the present rule, and whether
// the user made it. Its name is empty if none is.
func (p *Presets) Current() (current ruletext.Preset, own bool) {
	rule := p.rule.Current().String() // without the counts that cannot occur
	for _, preset := range p.All() {
		if preset.Rule.String() == rule {
			current = preset
		}
	}
	return current, current.About == ownPreset
}

// Keep names the present rule.
func (p *Presets) Keep(name string) error {
	name = strings.TrimSpace(name)
	if name == "" {
		return errors.New("give the preset a name")
	}
	if slices.ContainsFunc(p.All(), func(p ruletext.Preset) bool { return strings.EqualFold(p.Name, name) }) {
		return fmt.Errorf("there is a preset called %q already", name)
	}
	p.settings.Presets = append(p.settings.Presets, settings.Preset{Name: name, Rule: p.rule.Current().String()})
	p.notices.Warn(p.settings.Save())
	return nil
}

// Forget removes one of the user's presets.
func (p *Presets) Forget(name string) {
	p.settings.Presets = slices.DeleteFunc(p.settings.Presets, func(p settings.Preset) bool { return p.Name == name })
	p.notices.Warn(p.settings.Save())
}
