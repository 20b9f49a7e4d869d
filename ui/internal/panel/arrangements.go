//go:build cgo && !nogui

package panel

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// countWidth is that of the column before the sliders.
const countWidth = 36

// drawCount begins a row of sliders with their count, which opens into its arrangements.
func (r *rulePanel) drawCount(n int, neighborhood life.Neighborhood) {
	corner, label := imgui.CursorScreenPos(), strconv.Itoa(n)
	ways := len(life.Birth(n).Arrangements())
	if !r.more || ways == 1 || neighborhood != (life.Neighborhood{}) {
		imgui.AlignTextToFramePadding()
		widget.Text(label)
		if !r.more {
			around := []uint8{0, 0x01, 0x05, 0x45, 0x55, 0x57, 0x77, 0x7f, 0xff}[n]
			drawAround(corner.Add(widget.Size(15, 2)), widget.Px(6), around)
		}
		return
	}
	if imgui.InvisibleButton("count "+label, imgui.Vec2{X: widget.Px(countWidth), Y: imgui.FrameHeight()}) {
		if r.opened == n {
			r.opened = 0
		} else {
			r.opened = n
		}
	}
	widget.Mark("Arrangements of " + label)
	ink := widget.Muted
	if imgui.IsItemHovered() || r.opened == n {
		ink = widget.Accent
	}
	widget.Tooltip(fmt.Sprintf("Show or hide a slider for each of the %d arrangements of these neighbors", ways))
	list, middle := imgui.WindowDrawList(), corner.Add(imgui.Vec2{X: widget.Px(19), Y: imgui.FrameHeight() / 2})
	list.AddTextVec2(corner.Add(imgui.Vec2{Y: imgui.CurrentStyle().FramePadding().Y}), widget.Packed(widget.Plain), label)
	a, b, c := widget.Size(-3, -4), widget.Size(4, 0), widget.Size(-3, 4)
	if r.opened == n {
		a, b, c = widget.Size(-4, -3), widget.Size(4, -3), widget.Size(0, 4)
	}
	list.AddTriangleFilled(middle.Add(a), middle.Add(b), middle.Add(c), widget.Packed(ink))
}

// drawArrangements adds a row for each of a count's arrangements.
func (r *rulePanel) drawArrangements(recipe knobs.Recipe, n int) {
	for i, birth := range life.Birth(n).Arrangements() {
		imgui.TableNextColumn()
		imgui.TableSetBgColor(imgui.TableBgTargetRowBg0, widget.Packed(widget.Faded(widget.Accent, 24)))
		drawNeighbors(birth)
		r.drawChance(recipe, birth)
		r.drawChance(recipe, life.Survival(n).Arrangements()[i])
	}
}

// drawNeighbors shows an arrangement's letter and picture.
func drawNeighbors(e life.Entry) {
	corner, height := imgui.CursorScreenPos(), imgui.FrameHeight()
	imgui.Dummy(imgui.Vec2{X: widget.Px(countWidth), Y: height})
	widget.Tooltip(fmt.Sprintf("%d%s: the live neighbors lie like this, turned or reflected in any of %d ways.",
		e.Count(), e.Letter(), e.Ways()))
	imgui.WindowDrawList().AddTextVec2(corner.Add(imgui.Vec2{X: widget.Px(1), Y: imgui.CurrentStyle().FramePadding().Y}),
		widget.Packed(widget.Accent), e.Letter())
	drawAround(corner.Add(widget.Size(15, 2)), widget.Px(6), e.Example())
}

// drawAround draws a cell among its neighbors, of which those are alive that have a bit in around.
func drawAround(corner imgui.Vec2, pitch float32, around uint8) {
	pitch = float32(int(pitch))
	list, middle := imgui.WindowDrawList(), corner.Add(imgui.Vec2{X: pitch, Y: pitch})
	square := func(d image.Point, ink color.RGBA) {
		from := middle.Add(vec(d).Mul(pitch))
		list.AddRectFilled(from, from.Add(imgui.Vec2{X: pitch - 1, Y: pitch - 1}), widget.Packed(ink))
	}
	square(image.Point{}, widget.Faded(widget.Accent, 170))
	for i, d := range life.Neighbors() {
		if around>>i&1 != 0 {
			square(d, widget.Plain)
		} else {
			square(d, widget.Faded(widget.Muted, 60))
		}
	}
}

// meanChance is a count's chance among neighbors that lie at random.
func meanChance(chances life.Rule, count life.Entry) float64 {
	var sum, ways float64
	for _, a := range count.Arrangements() {
		sum += float64(a.Ways()) * chances.Prob(a).Float64()
		ways += float64(a.Ways())
	}
	return sum / ways
}

// splitText is what the slider of a count says while its arrangements differ.
func splitText(f life.Rule, count life.Entry) string {
	certain := func(a life.Entry) bool { return f.Prob(a) == life.Certain() }
	open := func(a life.Entry) bool { return f.Formula(a) != "" || !certain(a) && f.Prob(a) != life.Prob{} }
	if slices.ContainsFunc(count.Arrangements(), open) {
		return "mixed"
	}
	return count.Spell(certain)
}

// drawSplit underlines the last slider with a dash for each arrangement, as bright as its chance.
func drawSplit(chances life.Rule, count life.Entry) {
	from, to := imgui.ItemRectMin(), imgui.ItemRectMax()
	pitch := (to.X - from.X) / float32(len(count.Arrangements()))
	for i, a := range count.Arrangements() {
		left := from.X + pitch*float32(i)
		dash := [2]imgui.Vec2{{X: left + 1, Y: to.Y - widget.Px(3)}, {X: left + pitch - 1, Y: to.Y}}
		imgui.WindowDrawList().AddRectFilled(dash[0], dash[1], widget.Packed(widget.Black))
		ink := widget.Faded(widget.Plain, uint8(255*chances.Prob(a).Float64()))
		imgui.WindowDrawList().AddRectFilled(dash[0], dash[1], widget.Packed(ink))
	}
}
