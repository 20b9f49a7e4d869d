// Package ruletext reads rules as people write them: by a preset's name, in
// other programs' spellings, and with Golly's suffixes for size and edge.
package ruletext

import "github.com/lifeplus/lifeplus/life"

// Preset is a rule with a name that --rule accepts.
type Preset struct {
	Name  string
	Rule  life.Rule
	About string
}

// Presets returns the built-in rules.
func Presets() []Preset {
	return []Preset{
		{"Life", life.Conway(), "Conway's rule, with no chance in it."},
		{"AntiLife", life.MustRule("B0123478/S01234678"), "Life played by the empty cells."},
		{"slider", life.MustRule("B3=0.5/S23,4=0.75"), "Half of the births fail, and most cells with four neighbors survive."},
		{"async", life.MustRule("B3=0.7/S23,0145678=0.3"), "Life in which each cell updates only 70% of the time."},
		{"mazes", life.MustRule("B3/S23,0145678=0.75"), "Doomed cells usually live on, and the soup sets into a labyrinth."},
		{"crystal", life.MustRule("B3/S23,0145678=0.66"), "Just enough chance to move a maze's defects, so its stripes grow long and straight."},
		{"melting", life.MustRule("B3/S23,0145678=0.61"), "A labyrinth that never rests: patches of chaos wander between the stripes."},
		{"living-maze", life.MustRule("B3=0.5/S23,4=0.99"), "A tangled maze that is always being rebuilt somewhere."},
		{"archipelago", life.MustRule("B3=0.24/S23,4=0.975"), "Colonies of maze grow and crumble in a sea of still lifes."},
		{"islands", life.MustRule("B3=0.58/S23,4=0.75"), "Chaos that barely sustains itself, around islands of still lifes."},
	}
}

// ArrangedPreset is a Preset that has Hensel's letters.
type ArrangedPreset struct{ Name, Text, About string }

// ArrangedPresets returns the built-in rules by arrangement.
func ArrangedPresets() []ArrangedPreset {
	return []ArrangedPreset{
		{"JustFriends", "B2-a/S12", "Two parents have a child unless they touch."},
		{"tlife", "B3/S2-i34q", "Life with two arrangements changed, in which the T-tetromino flies."},
		{"needles", "B2-a,1e=0.015/S12", "JustFriends with rare births beside one cell: lines grow at their tips, among sparks."},
		{"frost", "B2-a,1e=0.14/S12", "JustFriends with more births beside one cell: striped crystals grow out of chaos."},
		{"snowfall", "B2ci3ai4c8,0=0.001/S02ae3eijkq4iz5ar6i7e",
			"The rule Snowflakes with rare births from nothing: flakes keep forming and breaking up."},
	}
}

// PresetNames returns the names of the presets of both kinds.
func PresetNames() (names []string) {
	for _, preset := range Presets() {
		names = append(names, preset.Name)
	}
	for _, preset := range ArrangedPresets() {
		names = append(names, preset.Name)
	}
	return names
}
