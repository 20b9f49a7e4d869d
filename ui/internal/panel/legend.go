//go:build cgo && !nogui

package panel

import (
	"image/color"
	"strconv"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

func drawColors(view *explorer.View, shape life.Shape) {
	coloring := view.Coloring()
	widget.Caption("View", captionWidth)
	fill(0)
	if widget.Choice("View", &coloring, view.Colorings(), func(c explorer.Coloring) string { return c.Name }) {
		view.SetColoring(coloring)
	}
	widget.Tooltip(coloring.About)
	p := coloring.Palette.Among(shape.Fading)
	if shape.Fading > 0 {
		drawTrail(p, shape.Fading)
		return
	}
	if !shape.Ages {
		widget.Colored(widget.Muted, "This world keeps no ages.")
		return
	}
	switch {
	case p.X != p.O:
		legend("x, age", p.X[:], picture.FirstAges())
		legend("o, age", p.O[:], picture.FirstAges())
	case p.Died != color.RGBA{}:
		legend("Age", append([]color.RGBA{p.Died}, p.X[:5]...), []string{"died", "born", "1", "2", "4", "8 on"})
	default:
		legend("Age", p.X[:], picture.FirstAges())
	}
	widget.Tooltip("The steps that a cell has survived. Each color begins at the age on it.")
}

// drawTrail shows the live state and the fading ones, or some of them if there are many.
func drawTrail(p picture.Palette, fading int) {
	colors, labels := []color.RGBA{p.X[0]}, []string{"alive"}
	shown := min(fading, 6)
	for i := range shown {
		state := 2 + i*(fading-1)/max(1, shown-1)
		colors, labels = append(colors, p.Faded(state, fading)), append(labels, strconv.Itoa(state))
	}
	legend("State", colors, labels)
	widget.Tooltip("A cell that dies fades through these states, and then is empty.")
}

// legend draws a line of swatches with their labels on them.
func legend(caption string, colors []color.RGBA, labels []string) {
	widget.Caption(caption, captionWidth)
	list, corner := imgui.WindowDrawList(), imgui.CursorScreenPos()
	size := imgui.Vec2{X: imgui.ContentRegionAvail().X / float32(len(colors)), Y: imgui.FrameHeight()}
	for i, c := range colors {
		from := corner.Add(imgui.Vec2{X: float32(i) * size.X})
		list.AddRectFilled(from, from.Add(size), widget.Packed(c))
		ink := widget.White
		if color.GrayModel.Convert(c).(color.Gray).Y > 120 {
			ink = widget.Black
		}
		list.AddTextVec2(from.Add(size.Sub(imgui.CalcTextSize(labels[i])).Mul(0.5)), widget.Packed(ink), labels[i])
	}
	imgui.Dummy(imgui.Vec2{X: size.X * float32(len(colors)), Y: size.Y})
	widget.Mark("legend")
}
