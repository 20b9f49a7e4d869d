//go:build cgo && !nogui

package laboratory

import (
	"fmt"
	"image"
	"math/rand/v2"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/lab/atlas"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/screen"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// Atlas returns the panel with a live mosaic across two sliders.
func Atlas() screen.Entry {
	return screen.Entry{Name: "Atlas", Panel: true, Letter: 'A', Size: image.Pt(510, 648), New: newAtlas}
}

type atlasPanel struct {
	env     screen.Env
	live    *atlas.Live
	request atlas.Request
	wider   []atlas.Plane // those zoomed in from
	frame   *atlas.Frame  // the one in the texture
	texture widget.Texture
	pressed image.Point // the tile at which the button went down
}

func newAtlas(env screen.Env) screen.Screen {
	p := &atlasPanel{env: env, live: atlas.Start(env.Host, env.Wake)}
	p.request.Plane = atlas.Plane{X: atlas.Along(rule.Birth(3)), Y: atlas.Along(rule.Survival(4)), Tiles: 9}
	p.request.Seed, p.request.Tinted = 1, true
	return p
}

func (p *atlasPanel) Close() {
	p.live.Close()
	p.texture.Close()
}

func (p *atlasPanel) Draw() {
	p.drawAxisChoice("Across", &p.request.X, &p.request.Y)
	imgui.SameLine()
	p.drawAxisChoice("Up", &p.request.Y, &p.request.X)
	imgui.SameLine()
	imgui.SetNextItemWidth(widget.Px(76))
	widget.Choice("Tiles", &p.request.Tiles, []int{5, 6, 9, 11}, func(n int) string { return fmt.Sprintf("%d × %[1]d", n) })
	p.drawButtons()

	frame, err := p.live.Frame()
	if err != nil {
		widget.Note(widget.Warning, err.Error())
	} else if frame != nil {
		if frame != p.frame {
			p.frame = frame
			p.texture.Set(frame.Picture)
		}
		imgui.SameLine()
		widget.Colored(widget.Muted, "generation "+words.Count(frame.Generation))
		widget.Report("atlas generation", fmt.Sprint(frame.Generation))
		p.drawMosaic()
		p.drawKey()
	}
	p.request.Base = p.env.Rule.Current()
	p.live.Show(p.request)
}

// drawAxisChoice swaps the axes if this one takes the other's slider.
func (p *atlasPanel) drawAxisChoice(name string, axis, other *atlas.Axis) {
	imgui.AlignTextToFramePadding()
	widget.Text(name)
	imgui.SameLine()
	imgui.SetNextItemWidth(widget.Px(122))
	slider := axis.Entry
	if !widget.Choice(name, &slider, rule.EntriesOf(p.env.Rule.Current().Neighborhood), rule.Entry.String) || slider == axis.Entry {
		return
	}
	if p.wider = nil; slider == other.Entry {
		*axis, *other = *other, *axis
	} else {
		*axis = atlas.Along(slider)
	}
}

func (p *atlasPanel) drawButtons() {
	if widget.ButtonIf(!p.request.X.Whole() || !p.request.Y.Whole(), "Zoom out", "Back to the wider range") {
		p.zoomOut()
	}
	imgui.SameLine()
	if widget.Button("Reseed", "Start every tile from a new soup") {
		p.request.Seed = rand.Uint64()
	}
	imgui.SameLine()
	if widget.Toggle("Hold", "Stop the tiles", p.request.Paused) {
		p.request.Paused = !p.request.Paused
	}
	imgui.SameLine()
	widget.Checkbox("Tint by regime", &p.request.Tinted)
}

func (p *atlasPanel) zoomIn(from, to image.Point) {
	if zoomed := p.request.Zoom(from, to); zoomed != p.request.Plane {
		p.wider, p.request.Plane = append(p.wider, p.request.Plane), zoomed
	}
}

func (p *atlasPanel) zoomOut() {
	p.request.X, p.request.Y = atlas.Along(p.request.X.Entry), atlas.Along(p.request.Y.Entry)
	if last := len(p.wider) - 1; last >= 0 {
		p.request.X, p.request.Y, p.wider = p.wider[last].X, p.wider[last].Y, p.wider[:last]
	}
}

func (p *atlasPanel) drawKey() {
	if p.request.Tinted {
		for i, regime := range measure.AllRegimes() {
			if i > 0 {
				imgui.SameLineV(0, widget.Px(10))
			}
			drawRegime(regime)
			widget.Tooltip(regime.About())
		}
	} else {
		widget.Colored(widget.Muted, "Cells are violet at birth, and red at an age of 255.")
	}
	widget.Colored(widget.Muted, "Click a tile to take its rule. Drag across tiles, or scroll, to zoom.")
}

// drawRegime names a regime after a square of its color.
func drawRegime(regime measure.Regime) {
	corner, side := imgui.CursorScreenPos(), imgui.TextLineHeight()
	inset := imgui.Vec2{X: side / 6, Y: side / 6}
	imgui.WindowDrawList().AddRectFilled(corner.Add(inset), corner.Add(inset.Mul(5)), widget.Packed(regime.Color()))
	imgui.SetCursorScreenPos(corner.Add(imgui.Vec2{X: side + widget.Px(2)}))
	widget.Text(string(regime))
}
