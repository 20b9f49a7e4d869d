//go:build cgo && !nogui

package panel

import (
	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// drawPhotoDialog asks how a picture is to become a world.
func drawPhotoDialog(x *explorer.Explorer) {
	photo := x.Loader.Photo
	open := photo != nil
	widget.Dialog("Open a picture", &open, 440, func() {
		choice := func(label, about string) bool {
			chosen := widget.WideButton(label, "", 110)
			imgui.SameLine()
			widget.Wrapped(about)
			open = open && !chosen
			return chosen
		}
		switch {
		case choice("Threshold", "Each bright pixel is a live cell."):
			x.Loader.OpenPhoto(false)
		case choice("Dithered", "Live cells are as dense as the picture is bright."):
			x.Loader.OpenPhoto(true)
		case photo.Knob == "":
			widget.Note(widget.Muted, "Under a rule with a knob, such as melting, its brightness could set that.")
		case choice("As a knob", "Its brightness sets the knob from place to place, in a new soup."):
			x.OpenPortrait()
		default:
			drawPortraitRange(photo, x.Notices)
		}
		if imgui.Spacing(); widget.WideButton("Cancel", "", 110) {
			open = false
		}
	})
	if !open {
		x.Loader.Photo = nil
	}
}

func drawPortraitRange(photo *explorer.Photo, notices *explorer.Notices) {
	imgui.IndentV(widget.Px(116))
	defer imgui.UnindentV(widget.Px(116))
	fill(0)
	widget.Combo("Picture's knob", knobs.Title(photo.Recipe.Rule, photo.Knob), func() {
		for _, s := range photo.Recipe.Settings {
			if widget.Row(knobs.Title(photo.Recipe.Rule, s.Knob), s.Knob == photo.Knob) {
				photo.Take(s)
			}
		}
	})
	var span explorer.Span
	span.Low, span.High = photo.Recipe.Span(photo.Knob, 0)
	for i, value := range []*decimal.Decimal{&photo.Dark, &photo.Bright} {
		role, set := []string{"dark", "bright"}[i], func(v decimal.Decimal) { *value = v }
		fill(0)
		valueSlider("Picture "+role, role+" ", span, *value, set, parsed(span.Parse, notices, set))
	}
}
