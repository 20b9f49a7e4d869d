package explorer

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/percent"
)

// Form is a world as the user describes it in a dialog.
type Form struct {
	Size            string
	Edge            life.Edge
	TwoColors, Ages bool
	Seed            string // empty for a fresh one
	Density         string // in percent
	Patch           string // empty to fill everything
}

// Form describes a world like the present one.
func (l *Loader) Form() Form {
	shape := l.world.Status.Shape
	return Form{Size: FormatSize(shape.Bounds().Max), Edge: shape.Edge, TwoColors: shape.TwoColors, Ages: shape.Ages,
		Density: percent.Format(l.soup.Density)}
}

// Shape reads the part of the form that is not about a random start.
func (f Form) Shape() (life.Shape, error) {
	size, err := start.ParseSize(f.Size)
	if err != nil {
		return life.Shape{}, fmt.Errorf("size: %w", err)
	}
	shape := life.Shape{Width: size.X, Height: size.Y, Edge: f.Edge, TwoColors: f.TwoColors, Ages: f.Ages}
	return shape, shape.Validate()
}

// Options reads the form, for a world with that rule.
func (f Form) Options(rule life.Rule) (o start.Options, err error) {
	shape, err := f.Shape()
	if err != nil {
		return o, err
	}
	density, err := percent.Parse(f.Density)
	if err != nil {
		return o, fmt.Errorf("density: %w", err)
	}
	o = start.Options{Size: shape.Bounds().Max, Edge: &f.Edge, Ages: &f.Ages, Fill: &density}
	o.Rule = &ruletext.Spec{Recipe: knobs.Recipe{Rule: rule}, TwoColors: f.TwoColors}
	if text := strings.TrimSpace(f.Seed); text != "" {
		seed, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return o, errors.New("seed: write a whole number from 0 to 2^64-1, or nothing for a fresh one")
		}
		o.Seed = &seed
	}
	if strings.TrimSpace(f.Patch) != "" {
		if o.Patch, err = start.ParseSize(f.Patch); err != nil {
			return o, fmt.Errorf("patch: %w", err)
		}
	}
	_, err = start.New(o, nil)
	return o, err
}
