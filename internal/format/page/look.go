package page

import (
	"image/color"

	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/life"
)

// drawing is how a page turns cells into pixels.
type drawing struct {
	Screen   string             `json:"screen"`
	Exposure string             `json:"exposure,omitempty"` // only for a palette that shows the past
	Memory   int                `json:"memory"`             // the earlier generations that then show
	Uniforms map[string][]int32 `json:"uniforms"`           // of those two and of the view
}

func drawingOf(look picture.Look, shape life.Shape) drawing {
	p := look.Palette(shape)
	d := drawing{Screen: stripped("screen.glsl"), Uniforms: map[string][]int32{"u_palette": p.Uniform(shape.Fading)}}
	d.Uniforms["u_empty"] = channels(p.Empty)
	switch p.Past {
	case picture.NoPast:
		return d
	case picture.Trails:
		glow := []color.RGBA{p.Empty}
		for heat := 1; heat <= picture.Memory; heat++ {
			glow = append(glow, p.Faded(2+picture.Memory-heat, picture.Memory))
		}
		d.Uniforms["u_glow"], d.Uniforms["u_memory"] = channels(append(glow, p.Empty)...), []int32{picture.Memory}
		d.Memory = picture.Memory
	case picture.Restless:
		empty, live := picture.RestlessColors()
		d.Uniforms["u_glow"] = channels(p.Empty, p.X[0], empty, live)
		d.Uniforms["u_memory"] = []int32{picture.RestlessMemory}
		d.Memory = picture.RestlessMemory + 1 // the first is compared with the last but one before it
		d.Uniforms["u_palette"], d.Uniforms["u_restless"] = picture.Plain().Uniform(shape.Fading), []int32{1}
	}
	d.Exposure = stripped("exposure.glsl")
	return d
}

func channels(colors ...color.RGBA) (all []int32) {
	for _, c := range colors {
		all = append(all, int32(c.R), int32(c.G), int32(c.B))
	}
	return all
}
