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

// Presets returns the built-in rules, and then the user's.
func (x *Explorer) Presets() []ruletext.Preset {
	presets := ruletext.Presets()
	for _, own := range x.Settings.Presets {
		// One that a hand has spoiled stays in the file, to be mended there.
		if rule, err := life.ParseRule(own.Rule); err == nil {
			presets = append(presets, ruletext.Preset{Name: own.Name, Rule: rule, About: ownPreset})
		}
	}
	return presets
}

// Preset returns the last of the presets that is the present rule, and whether
// the user made it. Its name is empty if none is.
func (x *Explorer) Preset() (preset ruletext.Preset, own bool) {
	rule := x.Rule().String() // without the counts that cannot occur
	for _, p := range x.Presets() {
		if p.Rule.String() == rule {
			preset = p
		}
	}
	return preset, preset.About == ownPreset
}

// KeepPreset names the present rule.
func (x *Explorer) KeepPreset(name string) error {
	if name = strings.TrimSpace(name); name == "" {
		return errors.New("give the preset a name")
	}
	if slices.ContainsFunc(x.Presets(), func(p ruletext.Preset) bool { return strings.EqualFold(p.Name, name) }) {
		return fmt.Errorf("there is a preset called %q already", name)
	}
	x.Settings.Presets = append(x.Settings.Presets, settings.Preset{Name: name, Rule: x.Rule().String()})
	x.Notices.Warn(x.Settings.Save())
	return nil
}

// ForgetPreset removes one of the user's presets.
func (x *Explorer) ForgetPreset(name string) {
	x.Settings.Presets = slices.DeleteFunc(x.Settings.Presets, func(p settings.Preset) bool { return p.Name == name })
	x.Notices.Warn(x.Settings.Save())
}
