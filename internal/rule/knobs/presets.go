package knobs

import (
	"strings"

	"github.com/shopspring/decimal"
)

const (
	spared  = "B3/S23,0145678=q" // q spares a doomed cell
	sliders = "B3=b/S23,4=s"     // b is the chance of a birth, and s of surviving four neighbors
	tips    = "B2-a,1e=p/S12"    // p lengthens a line
)

// presets has the family of each of ruletext's presets that has a natural
// parameter, and then its knobs' values.
var presets = map[string][]string{
	"async":       {"B3=a/S23,0145678=1-a", "0.7"},
	"mazes":       {spared, "0.75"},
	"crystal":     {spared, "0.66"},
	"melting":     {spared, "0.61"},
	"slider":      {sliders, "0.5", "0.75"},
	"living-maze": {sliders, "0.5", "0.99"},
	"archipelago": {sliders, "0.24", "0.975"},
	"islands":     {sliders, "0.58", "0.75"},
	"needles":     {tips, "0.015"},
	"frost":       {tips, "0.14"},
	"snowfall":    {"B2ci3ai4c8,0=p/S02ae3eijkq4iz5ar6i7e", "0.001"},
}

// OfPreset returns a preset's family, and the settings that make it the preset.
// It reports false if there is no such preset, or it has no natural parameter.
func OfPreset(name string) (f Family, settings []Setting, found bool) {
	preset, found := presets[strings.ToLower(name)]
	if !found {
		return f, nil, false
	}
	f = MustFamily(preset[0])
	for i, knob := range f.Knobs() {
		settings = append(settings, SetTo(knob, decimal.RequireFromString(preset[1+i])))
	}
	return f, settings, true
}

// WithPresetKnobs is OfPreset if the text named such a preset, and otherwise
// returns the spec's own family.
func (s Spec) WithPresetKnobs() (Family, []Setting) {
	if f, settings, found := OfPreset(s.name); found {
		return f, settings
	}
	return s.Family, nil
}
