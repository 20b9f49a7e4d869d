//go:build cgo

package opengl

import (
	"encoding/binary"
	"image"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
)

// plots is a landscape's thresholds on the device, as plots.glsl describes them.
type plots struct {
	store  store // nil until there is a landscape
	size   image.Point
	layers int

	// What the store holds.
	stage     *knobs.Stage
	structure rule.Structure
}

// reserve makes room for every stage of a plan, on a shader of this structure.
func (p *plots) reserve(plan *knobs.Plan, s rule.Structure) error {
	grouping, size := plan.Grouping(), image.Pt(1, 1)
	for _, group := range grouping.Each {
		if group.Across {
			size.X = plan.Plots().X
		}
		if group.Down {
			size.Y = plan.Plots().Y
		}
	}
	layers := (max(1, s.Groups)+s.Groups/32)/4 + 1
	if p.store != nil && size == p.size && layers == p.layers {
		return nil
	}
	p.free()
	*p = plots{store: newArray(size, layers), size: size, layers: layers}
	err := glError()
	if err != nil {
		p.free()
	}
	return err
}

// use gives the shaders a stage's thresholds.
func (p *plots) use(stage *knobs.Stage, s rule.Structure) {
	if stage != p.stage || s != p.structure {
		p.stage, p.structure = stage, s
		area, texels := image.Rectangle{Max: p.size}, p.texels()
		for layer := range p.layers {
			_ = p.store.upload(layer, area, texels[layer*bytesOf(area):]) // a texture's cannot fail
		}
	}
	p.store.bind(unitPlots)
}

func (p *plots) texels() []byte {
	count := p.size.X * p.size.Y
	texels := make([]byte, p.layers*count*texelBytes)
	add := func(plot, word int, bits uint32) {
		at := texels[(word/4*count+plot)*texelBytes+word%4*4:]
		binary.NativeEndian.PutUint32(at, binary.NativeEndian.Uint32(at)|bits)
	}
	for group := range p.structure.Groups {
		thresholds := thresholdsOf(p.stage, p.structure, group)
		for plot := range count {
			threshold := thresholds.At(plot%p.size.X, plot/p.size.X)
			add(plot, group, uint32(threshold))
			add(plot, p.structure.Groups+group/32, uint32(threshold>>32)<<(31-group%32))
		}
	}
	return texels
}

// thresholdsOf returns those of a shader's group. A general shader has a group for
// each entry, and so for certain ones too.
func thresholdsOf(stage *knobs.Stage, s rule.Structure, group int) *knobs.Thresholds {
	switch fate := stage.Grouping.Fates[s.First(group)]; fate {
	case rule.Always:
		return &knobs.Thresholds{Columns: 1, Rows: 1, Values: []uint64{1 << 32}}
	case rule.Never:
		return &knobs.Thresholds{Columns: 1, Rows: 1, Values: []uint64{0}}
	default:
		return stage.Thresholds[fate]
	}
}

func (p *plots) free() {
	if p.store != nil {
		p.store.free()
	}
	*p = plots{}
}
