//go:build cgo && !nogui

package laboratory

import (
	"fmt"
	"image"
	"math"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/lab/atlas"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// grid places tiles on the screen, with tile (0, 0) at the bottom left.
type grid struct {
	corner imgui.Vec2 // the top left
	pitch  float32    // a whole number, so that stripes do not beat against pixels
	tiles  int
}

const gap = 2

// at returns the place that is so many tiles right of and above the bottom left.
func (g grid) at(x, y float32) imgui.Vec2 {
	return g.corner.Add(imgui.Vec2{X: x, Y: float32(g.tiles) - y}.Mul(g.pitch))
}

// box returns the corners of the rectangle that two tiles span.
func (g grid) box(a, b image.Point) (from, to imgui.Vec2) {
	r := image.Rectangle{a, b}.Canon()
	return g.at(float32(r.Min.X), float32(r.Max.Y+1)), g.at(float32(r.Max.X+1), float32(r.Min.Y)).Sub(imgui.Vec2{X: gap, Y: gap})
}

// nearest returns the tile nearest to a place.
func (g grid) nearest(place imgui.Vec2) image.Point {
	offset := place.Sub(g.corner).Mul(1 / g.pitch)
	last := float32(g.tiles - 1)
	return image.Pt(int(max(0, min(offset.X, last))), g.tiles-1-int(max(0, min(offset.Y, last))))
}

func (p *atlasPanel) drawMosaic() {
	line, tiles := imgui.TextLineHeightWithSpacing(), p.frame.Tiles
	left, room, origin := widget.Px(54), imgui.ContentRegionAvail(), imgui.CursorScreenPos()
	side := min(room.X-left, room.Y-3*line-widget.Px(6))
	g := grid{pitch: max(8, float32(int(side)/tiles)), tiles: tiles}
	side = g.pitch * float32(tiles)
	g.corner = imgui.Vec2{X: float32(int(origin.X + left + max(0, room.X-left-side)/4)), Y: float32(int(origin.Y))}
	for _, tile := range p.frame.All() {
		p.drawTile(g, tile)
	}
	p.drawValues(g)
	p.drawPresent(g)
	imgui.SetCursorScreenPos(g.corner)
	imgui.InvisibleButton("mosaic", imgui.Vec2{X: side, Y: side})
	p.readPointer(g)
	imgui.SetCursorScreenPos(imgui.Vec2{X: origin.X, Y: g.corner.Y + side + line + widget.Px(4)})
}

// drawTile shows as much of a world as fits at a whole number of pixels a cell.
func (p *atlasPanel) drawTile(g grid, tile image.Point) {
	from, to := g.box(tile, tile)
	pixels := float64(g.pitch - gap)
	cells := float32(pixels / math.Ceil(pixels/atlas.Side))
	scale := 1 / float32(p.texture.Size().X)
	corner := imgui.Vec2{X: float32(tile.X), Y: float32(tile.Y)}.Mul(atlas.Side)
	imgui.WindowDrawList().AddImageV(p.texture.Ref(), from, to, corner.Mul(scale), corner.Add(imgui.Vec2{X: cells, Y: cells}).Mul(scale), widget.Packed(widget.White))
	name := fmt.Sprintf("tile %d,%d", tile.X, tile.Y)
	widget.MarkArea(name, from, to)
	widget.Report(name, string(p.frame.Sample(tile).Regime))
}

// drawValues labels the rows, and as many columns as have room.
func (p *atlasPanel) drawValues(g grid) {
	list, muted := imgui.WindowDrawList(), widget.Packed(widget.Muted)
	free := float32(0)
	for i := range g.tiles {
		middle := float32(i) + 0.5
		row, column := valueText(p.frame.Y, i, g.tiles), valueText(p.frame.X, i, g.tiles)
		size := imgui.CalcTextSize(row)
		list.AddTextVec2(g.at(0, middle).Sub(imgui.Vec2{X: size.X + widget.Px(6), Y: size.Y / 2}), muted, row)
		size = imgui.CalcTextSize(column)
		if at := g.at(middle, 0).Sub(imgui.Vec2{X: size.X / 2}); at.X >= free {
			list.AddTextVec2(at, muted, column)
			free = at.X + size.X + widget.Px(4)
		}
	}
	widget.Report("atlas range", fmt.Sprintf("%s to %s, %s to %s",
		p.frame.X.Value(0, g.tiles), p.frame.X.Value(g.tiles-1, g.tiles), p.frame.Y.Value(0, g.tiles), p.frame.Y.Value(g.tiles-1, g.tiles)))
}

// drawPresent rings the place of the big world's rule. It has none along a count whose arrangements differ.
func (p *atlasPanel) drawPresent(g grid) {
	recipe, rule := p.env.Rule.Still(), p.env.Rule.Chances()
	place := func(a atlas.Axis) float32 { return float32(a.Place(a.In(recipe, rule), g.tiles)) + 0.5 }
	x, y := place(p.frame.X), place(p.frame.Y)
	split := func(a atlas.Axis) bool { return a.Knob == "" && recipe.Rule.Split(a.Entry) }
	if split(p.frame.X) || split(p.frame.Y) || min(x, y) < 0 || max(x, y) > float32(g.tiles) {
		return
	}
	middle, list := g.at(x, y).Sub(imgui.Vec2{X: gap / 2, Y: gap / 2}), imgui.WindowDrawList()
	list.AddCircleV(middle, widget.Px(7), widget.Packed(widget.Black), 0, widget.Px(5))
	list.AddCircleV(middle, widget.Px(7), widget.Packed(widget.White), 0, widget.Px(2))
}

// readPointer acts on the last widget, which covers the mosaic.
func (p *atlasPanel) readPointer(g grid) {
	tile, hovered := g.nearest(imgui.MousePos()), imgui.IsItemHovered()
	imgui.SetItemKeyOwner(imgui.KeyMouseWheelY)
	if imgui.IsItemActivated() || !imgui.IsItemActive() && !imgui.IsItemDeactivated() {
		p.pressed = tile
	}
	switch wheel := imgui.CurrentIO().MouseWheel(); {
	case imgui.IsItemDeactivated() && tile == p.pressed:
		p.env.Rule.SetRecipe(p.frame.Recipe(p.env.Rule.Still(), tile))
	case p.frame.Plane != p.request.Plane: // the tiles in view are about to go
	case imgui.IsItemDeactivated():
		p.zoomIn(p.pressed, tile)
	case hovered && wheel > 0:
		reach := image.Pt(g.tiles/4, g.tiles/4)
		p.zoomIn(tile.Sub(reach), tile.Add(reach))
	case hovered && wheel < 0:
		p.zoomOut()
	}
	if hovered || imgui.IsItemActive() {
		from, to := g.box(p.pressed, tile)
		imgui.WindowDrawList().AddRectV(from, to, widget.Packed(widget.White), 0, 0, widget.Px(2))
	}
	if hovered && !imgui.IsItemActive() {
		p.drawCloseUp(tile)
	}
}

func (p *atlasPanel) drawCloseUp(tile image.Point) {
	if !imgui.BeginTooltip() {
		return
	}
	defer imgui.EndTooltip()
	f, share := p.frame, 1/float32(p.frame.Tiles)
	corner, side := imgui.Vec2{X: float32(tile.X), Y: float32(tile.Y)}.Mul(share), atlas.Side*float32(int(widget.Px(3)))
	imgui.ImageV(p.texture.Ref(), imgui.Vec2{X: side, Y: side}, corner, corner.Add(imgui.Vec2{X: share, Y: share}))
	drawRegime(f.Sample(tile).Regime)
	widget.Text(fmt.Sprintf("%s: %s\n%s: %s", f.X, valueText(f.X, tile.X, f.Tiles), f.Y, valueText(f.Y, tile.Y, f.Tiles)))
	widget.Colored(widget.Muted, fmt.Sprintf("%.0f%% alive, %.0f%% frozen", 100*f.Sample(tile).Density, 100*f.Sample(tile).Frozen))
}
