package explorer

import (
	"cmp"
	"image"
	"slices"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/ui/internal/pace"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
)

// WithRecipe returns the options for a new world under a recipe, whose ramps begin with it.
func WithRecipe(o start.Options, r knobs.Recipe) start.Options {
	o.Family = &knobs.Spec{Family: r.Family, TwoColors: o.Rule != nil && o.Rule.TwoColors}
	o.Knobs = r.From(*cmp.Or(o.Generation, new(uint64(0)))).Settings
	return o
}

// Recipe returns a preset with the knobs that it comes with, if any.
func (p *Presets) Recipe(preset Preset) knobs.Recipe {
	if preset.About != ownPreset {
		if family, settings, found := knobs.OfPreset(preset.Name); found {
			return knobs.Recipe{Family: family, Settings: settings}
		}
	}
	for _, own := range p.settings.Presets {
		if recipe, _, err := readPreset(own); err == nil && own.Name == preset.Name {
			return recipe
		}
	}
	return knobs.Recipe{Family: knobs.MustFamily(preset.Rule)}
}

// Choose gives the world a preset's rule and knobs, as one step of undo.
func (p *Presets) Choose(preset Preset) {
	p.rule.SetRecipe(p.Recipe(preset).From(p.world.Status.Generation))
}

// presentText returns the present rule as a preset of the user's stores it.
func (p *Presets) presentText() string { return p.rule.Recipe().From(0).String() }

// readPreset returns what presentText stored, and the plain rule at its start and in its middle.
func readPreset(own settings.Preset) (knobs.Recipe, knobs.Family, error) {
	recipe, _, err := knobs.ParseRecipe(own.Rule)
	if err != nil {
		return recipe, knobs.Family{}, err
	}
	recipe = recipe.Completed(0)
	plain, err := recipe.Family.At(recipe.Values(0))
	return recipe, plain, err
}

// varied returns the user's preset that is the present landscape or ramp, with an
// empty name if none is. It reports false if the rule is neither.
func (p *Presets) varied() (preset Preset, is bool) {
	plan := p.world.Status.Plan
	if !plan.Has(knobs.Across) && !plan.Has(knobs.Up) && !plan.Has(knobs.Ramp) {
		return preset, false
	}
	present := p.presentText()
	for _, own := range p.settings.Presets {
		if own.Rule == present {
			preset = Preset{Name: own.Name, Rule: p.rule.Chances().String(), About: ownPreset}
		}
	}
	return preset, true
}

// ShowExample starts a landscape or a ramp in a new world, as one step of undo, and runs it.
func (x *Explorer) ShowExample(e start.Example) { x.showVaried(e.Options(), e.Steps, e.Name, e.About) }

// ShowLandscape is ShowExample for a recipe whose knobs lie across and up.
func (x *Explorer) ShowLandscape(r knobs.Recipe) {
	example := start.Examples()[0]
	x.showVaried(WithRecipe(example.Options(), r), example.Steps, "", "Click a place to give the whole world its rule.")
}

func (x *Explorer) showVaried(o start.Options, steps uint64, name, about string) {
	laid := slices.ContainsFunc(o.Knobs, func(s knobs.Setting) bool { return s.Kind == knobs.Across })
	if room := x.View.Room.Union(x.View.Camera.Port); laid && !room.Empty() {
		o.Size = landscapeSize(room.Size(), x.View.Scale)
	}
	x.Loader.newWorld(o, func() {
		x.Landscape.wasLaid = false
		x.Player.runThrough(steps)
		x.Presets.meet(name, about)
		if name == "" { // or the Preset list says it
			x.Notices.Say(about)
		}
	})
}

// landscapeSize returns whole plots that fill the field, but for a margin for the
// knobs' values, at a whole number of pixels a cell.
func landscapeSize(room image.Point, scale float32) image.Point {
	const plot, widest, margin = 32, 1280, 50
	room = room.Sub(image.Pt(2, 1).Mul(int(margin * scale)))
	plots := room.Div(1 + max(room.X, room.Y)/widest).Div(plot)
	return image.Pt(max(plots.X, 8), max(plots.Y, 8)).Mul(plot)
}

// runThrough runs, and fast enough that so many steps try nobody's patience.
func (p *Player) runThrough(steps uint64) {
	const seconds = 20
	p.followWorld()
	p.lendSpeed(max(p.Speed(), pace.Speed(steps/seconds)))
	p.SetRunning(true)
}
