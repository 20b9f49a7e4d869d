//go:build cgo && !nogui

package laboratory

import (
	"fmt"
	"image"
	"math/rand/v2"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/lab/atlas"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/screen"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// Atlas returns the panel with a live mosaic across two sliders or knobs.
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
	p.request.Tiles, p.request.Seed, p.request.Tinted = 9, 1, true
	return p
}

func (p *atlasPanel) Close() {
	p.live.Close()
	p.texture.Close()
}

func (p *atlasPanel) Draw() {
	p.followKnobs()
	width := min(widget.Px(160), (imgui.ContentRegionAvail().X-widget.Px(84))/2)
	p.drawAxisChoice("Across", width, &p.request.X, &p.request.Y)
	imgui.SameLine()
	p.drawAxisChoice("Up", width, &p.request.Y, &p.request.X)
	imgui.SetNextItemWidth(widget.Px(76))
	widget.Choice("Tiles", &p.request.Tiles, []int{5, 6, 9, 11}, func(n int) string { return fmt.Sprintf("%d × %[1]d", n) })
	imgui.SameLine()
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
	p.request.Base = p.env.Rule.Still()
	p.live.Show(p.request)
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
	widget.Checkbox("Tint", &p.request.Tinted)
	widget.Tooltip("Color each tile by its regime")
	if widget.Button("As a landscape", "Open this plane as one new world, with the axes across and up it") {
		p.env.ShowLandscape(p.request.Landscape(p.env.Rule.Still()))
	}
}

func (p *atlasPanel) zoomIn(from, to image.Point) {
	if zoomed := p.request.Zoom(from, to); zoomed != p.request.Plane {
		p.wider, p.request.Plane = append(p.wider, p.request.Plane), zoomed
	}
}

func (p *atlasPanel) zoomOut() {
	p.request.X, p.request.Y = p.request.X.Widest(), p.request.Y.Widest()
	if last := len(p.wider) - 1; last >= 0 {
		p.request.X, p.request.Y, p.wider = p.wider[last].X, p.wider[last].Y, p.wider[:last]
	}
}

func (p *atlasPanel) drawKey() {
	if p.request.Tinted {
		for i, regime := range measure.AllRegimes() {
			if i > 0 {
				widget.SameLineIfFits(imgui.CalcTextSize(string(regime)).X + widget.Px(20))
			}
			drawRegime(regime)
			widget.Tooltip(regime.About())
		}
	} else {
		widget.Colored(widget.Muted, "Cells are violet at birth, and red at an age of 255.")
	}
	widget.Note(widget.Muted, "Click a tile to take its rule. Drag across tiles, or scroll, to zoom.")
}

// drawRegime names a regime after a square of its color.
func drawRegime(regime measure.Regime) {
	corner, side := imgui.CursorScreenPos(), imgui.TextLineHeight()
	inset := imgui.Vec2{X: side / 6, Y: side / 6}
	imgui.WindowDrawList().AddRectFilled(corner.Add(inset), corner.Add(inset.Mul(5)), widget.Packed(regime.Color()))
	imgui.SetCursorScreenPos(corner.Add(imgui.Vec2{X: side + widget.Px(2)}))
	widget.Text(string(regime))
}
