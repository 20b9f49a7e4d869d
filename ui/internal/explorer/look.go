package explorer

import (
	"cmp"
	"image"

	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/ui/internal/camera"
)

// earlierLooks are those that earlier releases wrote into the settings under other names.
var earlierLooks = map[string]string{"Age": "rainbow", "Age, color-blind": "color-blind", "Recent change": "change"}

func (v *View) lookSetting() (text *string, usual string) {
	if v.world.Status.Shape.TwoColors {
		return &v.settings.TwoColorView, "two-colors"
	}
	return &v.settings.View, "rainbow"
}

// Chosen returns the user's look for worlds with as many colors as this one.
func (v *View) Chosen() picture.Look {
	text, usual := v.lookSetting()
	look, _ := picture.ParseLook(cmp.Or(earlierLooks[*text], *text, usual)) // a spoiled one gives the default
	return cmp.Or(v.Given, look, picture.MustLook(usual))
}

// Look returns the one in use: that which this world came with, or else the user's.
func (v *View) Look() picture.Look { return cmp.Or(v.lent[v.world.Status.About], v.Chosen()) }

// SetLook changes the user's.
func (v *View) SetLook(look picture.Look) {
	text, _ := v.lookSetting()
	*text, v.Given = look.String(), picture.Look{}
	delete(v.lent, v.world.Status.About)
}

// LendLook gives a look to the present world only.
func (v *View) LendLook(look picture.Look) { v.lent[v.world.Status.About] = look }

// Palette returns the colors on screen.
func (v *View) Palette() picture.Palette { return v.Look().Palette(v.world.Status.Shape) }

// Lens returns how the picture of the cells is shown at a zoom.
func (v *View) Lens(z camera.Zoom) picture.Lens {
	const gridFrom, haloFrom = 6, 8 // pixels a cell, and cells a pixel
	lens := picture.Lens{Power: float64(z.Scale()*z.Pixels) / float64(z.Cells), Halo: z.Scale() >= haloFrom}
	if v.settings.Grid && !v.filling && lens.Power >= gridFrom {
		lens.Grid = min(1, lens.Power/(2*gridFrom))
	}
	return lens
}

// Frame returns a picture of the cells at a zoom, just as the field would show them.
func (v *View) Frame(cells image.Rectangle, z camera.Zoom) save.Frame {
	frame := save.Frame{Zoom: 1, Lens: v.Lens(z), World: v.Camera.World().Max}
	frame.View = picture.View{Area: cells, Scale: z.Scale(), Palette: v.Palette(), Reveal: true}
	size := frame.Size()
	if cells.Empty() || max(size.X, size.Y) > save.MaxPictureSide { // it will be refused
		return frame
	}
	corner := image.Pt(0, 0).Sub(cells.Min.Mul(z.Pixels).Div(z.Cells))
	for _, axis := range v.Axes(corner, size, z) {
		if axis.Up {
			frame.Left = axis.Draw()
		} else {
			frame.Below = axis.Draw()
		}
	}
	return frame
}

// Axes returns those of a landscape, for a picture of that size in which the world's corner lies at origin.
func (v *View) Axes(origin, size image.Point, z camera.Zoom) (axes []picture.Axis) {
	plan := v.world.Status.Plan
	for _, kind := range []knobs.Kind{knobs.Across, knobs.Up} {
		s, laid := plan.Recipe().First(kind)
		if !laid {
			continue
		}
		a := picture.Axis{Title: knobs.Title(plan.Rule(), s.Knob), Length: size.X, Scale: v.Scale, Up: kind == knobs.Up}
		first := origin.X
		if a.Up {
			a.Length, first = size.Y, origin.Y
		}
		for _, t := range Ticks(plan, s, float64(64*v.Scale)/z.Factor()) {
			if at := first + int(t.At*z.Factor()); at >= 0 && at < a.Length {
				a.Ticks = append(a.Ticks, picture.Tick{Label: v.knobs.Span(s).Text(t.Value), At: at})
			}
		}
		axes = append(axes, a)
	}
	return axes
}
