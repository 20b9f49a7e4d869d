//go:build cgo && !nogui

package laboratory

import (
	"fmt"
	"image"
	"math/rand/v2"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/lab/atlas"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/screen"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// Atlas returns the panel with a live mosaic across two sliders.
func Atlas() screen.Entry {
	return screen.Entry{Name: "Atlas", Panel: true, Size: image.Pt(510, 648), New: newAtlas}
}

type atlasPanel struct {
	env     screen.Env
	live    *atlas.Live
	wish    atlas.Wish
	wider   []atlas.Plane // those zoomed in from
	frame   *atlas.Frame  // the one in the texture
	texture widget.Texture
	pressed image.Point // the tile at which the button went down
}

func newAtlas(env screen.Env) screen.Screen {
	p := &atlasPanel{env: env, live: atlas.Start(env.Host, env.Wake)}
	p.wish.Plane = atlas.Plane{X: atlas.Along(ruletext.Slider{Count: 3}), Y: atlas.Along(ruletext.Slider{Alive: true, Count: 4}), Tiles: 9}
	p.wish.Seed, p.wish.Tinted = 1, true
	return p
}

func (p *atlasPanel) Close() {
	p.live.Close()
	p.texture.Close()
}

func (p *atlasPanel) Draw() {
	p.drawAxisChoice("Across", &p.wish.X, &p.wish.Y)
	imgui.SameLine()
	p.drawAxisChoice("Up", &p.wish.Y, &p.wish.X)
	imgui.SameLine()
	imgui.SetNextItemWidth(widget.Px(90))
	widget.Choice("Tiles", &p.wish.Tiles, []int{5, 6, 9, 11}, func(n int) string { return fmt.Sprintf("%d × %[1]d", n) })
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
	p.wish.Base = p.env.Explorer.Rule()
	p.live.Show(p.wish)
}

// drawAxisChoice swaps the axes if this one takes the other's slider.
func (p *atlasPanel) drawAxisChoice(name string, axis, other *atlas.Axis) {
	imgui.AlignTextToFramePadding()
	widget.Text(name)
	imgui.SameLine()
	imgui.SetNextItemWidth(widget.Px(150))
	slider := axis.Slider
	if !widget.Choice(name, &slider, ruletext.Sliders(p.env.Explorer.Rule().Neighborhood), ruletext.Slider.String) || slider == axis.Slider {
		return
	}
	if p.wider = nil; slider == other.Slider {
		*axis, *other = *other, *axis
	} else {
		*axis = atlas.Along(slider)
	}
}

func (p *atlasPanel) drawButtons() {
	if widget.ButtonIf(!p.wish.X.Whole() || !p.wish.Y.Whole(), "Zoom out", "Back to the wider range") {
		p.zoomOut()
	}
	imgui.SameLine()
	if widget.Button("Reseed", "Start every tile from a new soup") {
		p.wish.Seed = rand.Uint64()
	}
	imgui.SameLine()
	if widget.Toggle("Hold", "Stop the tiles", p.wish.Paused) {
		p.wish.Paused = !p.wish.Paused
	}
	imgui.SameLine()
	widget.Checkbox("Tint by regime", &p.wish.Tinted)
}

func (p *atlasPanel) zoomIn(from, to image.Point) {
	if zoomed := p.wish.Zoom(from, to); zoomed != p.wish.Plane {
		p.wider, p.wish.Plane = append(p.wider, p.wish.Plane), zoomed
	}
}

func (p *atlasPanel) zoomOut() {
	p.wish.X, p.wish.Y = atlas.Along(p.wish.X.Slider), atlas.Along(p.wish.Y.Slider)
	if last := len(p.wider) - 1; last >= 0 {
		p.wish.X, p.wish.Y, p.wider = p.wider[last].X, p.wider[last].Y, p.wider[:last]
	}
}

func (p *atlasPanel) drawKey() {
	if p.wish.Tinted {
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
