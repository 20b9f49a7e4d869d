package ruletext

import (
	"strings"

	"github.com/lifeplus/lifeplus/life"
)

// Spec is a rule and what its text says of the world.
type Spec struct {
	Rule life.Rule
}

// Parse reads a rule or the name of a preset.
func Parse(text string) (Spec, error) {
	for _, preset := range Presets() {
		if strings.EqualFold(strings.TrimSpace(text), preset.Name) {
			return Spec{Rule: preset.Rule}, nil
		}
	}
	rule, err := life.ParseRule(text)
	return Spec{Rule: rule}, err
}
