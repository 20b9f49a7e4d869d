//go:build cgo && !nogui

package panel

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// lookPanel chooses the colors.
type lookPanel struct {
	view   *explorer.View
	status *session.Status

	mixing  bool
	text    string
	problem error
}

func (p *lookPanel) draw() {
	look := p.view.Look()
	name := look.String()
	if look.OwnColors() != nil {
		name = "your own"
	}
	widget.Caption("Colors", captionWidth)
	fill(0)
	widget.Combo("Colors", name, p.drawChoices)
	p.drawLegend(p.view.Palette().Among(p.status.Shape.Fading))
}

// drawChoices fills a list or a menu.
func (p *lookPanel) drawChoices() {
	look := p.view.Look()
	trailing := look != look.WithTrails(false)
	for _, n := range picture.Looks() {
		if widget.MenuItem(n.String(), strings.Repeat(" ", 24), n.Look == look.WithTrails(false), true) {
			p.view.SetLook(n.WithTrails(trailing))
		}
		widget.Tooltip(n.About)
		palette := n.Palette(p.status.Shape)
		corner := imgui.Vec2{X: imgui.ItemRectMax().X - widget.Px(140), Y: imgui.ItemRectMin().Y + widget.Px(3)}
		colors := append([]color.RGBA{palette.Empty}, palette.X[:]...)
		if empty, live := picture.RestlessColors(); palette.Past == picture.Restless {
			colors = append(colors[:2], empty, live)
		} else if palette.Past == picture.Trails {
			colors = append(colors[:2], palette.Trail[:]...)
		}
		swatches(corner, widget.Size(110, 13), colors, nil)
	}
	imgui.Separator()
	if widget.MenuItem("Add trails", "", trailing, look.WithTrails(true) != look.WithTrails(false)) {
		p.view.SetLook(look.WithTrails(!trailing))
	}
	if widget.MenuItem("Your own colors…", "", look.OwnColors() != nil, true) {
		if p.mixing = true; look.OwnColors() == nil {
			look = picture.MustLook("#102030,#ffeedd,#aa5500").WithTrails(trailing)
		}
		p.take(look)
	}
}

func (p *lookPanel) take(look picture.Look) {
	p.view.SetLook(look)
	p.text, p.problem = look.String(), nil
}

// drawDialog keeps to the sidebar, so that the world can be seen to change.
func (p *lookPanel) drawDialog() {
	if !p.mixing {
		return
	}
	imgui.SeparatorText("Your own colors")
	widget.Note(widget.Muted, "First the empty cell, then from young to old.")
	look := p.view.Look()
	colors := look.OwnColors()
	for i, c := range colors {
		channels := [3]float32{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255}
		if imgui.ColorEdit3V(fmt.Sprint("##color", i), &channels, imgui.ColorEditFlagsNoInputs) {
			channel := func(i int) uint8 { return uint8(255*channels[i] + 0.5) }
			colors[i] = color.RGBA{channel(0), channel(1), channel(2), 255}
		}
		imgui.SameLineV(0, widget.Px(2))
	}
	if widget.ButtonIf(colors != nil && len(colors) < picture.MostColors, "+", "One more") {
		colors = append(colors, widget.White)
	}
	if imgui.SameLineV(0, widget.Px(2)); widget.ButtonIf(len(colors) > 2, "–", "One fewer") {
		colors = colors[:len(colors)-1]
	}
	if !slices.Equal(colors, look.OwnColors()) {
		p.take(picture.Own(colors).WithTrails(look.Past() == picture.Trails))
	}
	if fill(62); widget.Input("Palette", "#102030,#ffeedd,#aa5500", &p.text) {
		if look, p.problem = picture.ParseLook(p.text); p.problem == nil {
			p.take(look)
		}
	}
	widget.Tooltip("The same text as --palette takes. Press Enter.")
	imgui.SameLine()
	p.mixing = !widget.WideButton("Done", "", 56)
	widget.Problem(p.problem)
}

func (p *lookPanel) drawLegend(palette picture.Palette) {
	shape, ages := p.status.Shape, picture.FirstAges()
	switch {
	case palette.Past == picture.Restless:
		_, restless := picture.RestlessColors()
		legend("", []color.RGBA{palette.X[0], restless}, []string{"frozen", "restless"})
	case shape.Fading > 0:
		colors, labels := []color.RGBA{palette.X[0]}, []string{"alive"}
		for i, shown := 0, min(shape.Fading, 5); i < shown; i++ {
			state := 2 + i*(shape.Fading-1)/max(1, shown-1)
			colors, labels = append(colors, palette.Faded(state, shape.Fading)), append(labels, strconv.Itoa(state))
		}
		legend("State", colors, labels)
		widget.Tooltip("A cell that dies fades through these states, and then is empty.")
	case !shape.Ages:
		widget.Colored(widget.Muted, "This world keeps no ages.")
	case shape.TwoColors && palette.X != palette.O:
		legend("x, age", palette.X[:], ages)
		legend("o, age", palette.O[:], ages)
	case palette.Died != color.RGBA{}:
		legend("Age", append([]color.RGBA{palette.Died}, palette.X[:5]...), strings.Fields("died born 1 2 4 8+"))
	default:
		legend("Age", palette.X[:], ages)
		widget.Tooltip("The steps that a cell has survived. Each color begins at the age on it.")
	}
}

func legend(caption string, colors []color.RGBA, labels []string) {
	widget.Caption(caption, captionWidth)
	size := imgui.Vec2{X: imgui.ContentRegionAvail().X, Y: imgui.FrameHeight()}
	swatches(imgui.CursorScreenPos(), size, colors, labels)
	imgui.Dummy(size)
	widget.Mark("legend")
}

// swatches draws a line of colors, with any labels on them.
func swatches(corner, size imgui.Vec2, colors []color.RGBA, labels []string) {
	list := imgui.WindowDrawList()
	size.X /= float32(len(colors))
	imgui.PushFont(imgui.CurrentFont(), 13)
	defer imgui.PopFont()
	for i, c := range colors {
		from, ink := corner.Add(imgui.Vec2{X: float32(i) * size.X}), widget.White
		list.AddRectFilled(from, from.Add(size), widget.Packed(c))
		if color.GrayModel.Convert(c).(color.Gray).Y > 120 {
			ink = widget.Black
		}
		if labels != nil {
			list.AddTextVec2(from.Add(size.Sub(imgui.CalcTextSize(labels[i])).Mul(0.5)), widget.Packed(ink), labels[i])
		}
	}
}
