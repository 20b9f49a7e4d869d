package explorer

import (
	"cmp"
	"image"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/ui/internal/pace"
)

// WithRecipe returns the options for a new world under a recipe, whose ramps begin with it.
func WithRecipe(o start.Options, r knobs.Recipe) start.Options {
	r = r.From(*cmp.Or(o.Generation, new(uint64(0))))
	o.Rule = &ruletext.Spec{Recipe: r, TwoColors: o.Rule != nil && o.Rule.TwoColors}
	return o
}

// ShowExample starts a landscape or a ramp in a new world, as one step of undo, and runs it.
func (x *Explorer) ShowExample(e ruletext.Named) {
	x.showVaried(start.Showing(e), e.Steps, e.Name, e.About)
}

// ShowLandscape is ShowExample for a recipe whose knobs lie across and up.
func (x *Explorer) ShowLandscape(r knobs.Recipe) {
	example := ruletext.Examples()[0]
	x.showVaried(WithRecipe(start.Showing(example), r), example.Steps, "", "Click a place to give the whole world its rule.")
}

func (x *Explorer) showVaried(o start.Options, steps uint64, name, about string) {
	_, laid := o.Rule.First(knobs.Across)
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
