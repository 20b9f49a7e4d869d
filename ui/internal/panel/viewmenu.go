//go:build cgo && !nogui

package panel

import (
	"fmt"
	"image"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/camera"
	"github.com/lifeplus/lifeplus/ui/internal/menu"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// present shows only the world, on the whole screen, or brings all else back.
func (s *Screen) present(on bool) {
	if on && !s.Layout.Presenting {
		s.wasFull = s.window.FullScreen()
		s.x.Notices.Dismiss()
		s.x.Notices.Say("Esc leaves. F8 starts or stops the tour of the gallery, and Page Down turns its pages.")
	}
	if on != s.Layout.Presenting && s.window.FullScreen() != (on || s.wasFull) {
		s.window.ToggleFullScreen()
	}
	s.Layout.Presenting, s.Layout.OverlayHidden = on, on
	s.x.View.SetFilling(on)
	if !on {
		s.x.Gallery.SetTouring(false)
	}
}

func (s *Screen) viewMenu() []menu.Command {
	x, layout, window := s.x, &s.Layout, s.window
	c := &x.View.Camera
	fitSelection := func() { c.Fit(x.Selection.Area) }
	zoom := func(key int) { c.Zoom = camera.Zoom{Pixels: 1 << key, Cells: 1} }
	zoomKeys := menu.Keys{
		menu.Char('1'), menu.Char('2'), menu.Char('4'), menu.Char('8'), menu.Char('6'), menu.Char('3'),
	}
	pan := func(key int) { c.Pan([]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}[key].Mul(int(60 * x.View.Scale))) }
	panKeys := menu.Keys{imgui.KeyLeftArrow, imgui.KeyRightArrow, imgui.KeyUpArrow, imgui.KeyDownArrow}
	toggleFlashing := func() { x.Player.AllowFlashing(!x.Player.MayFlash()) }
	toggleOverlay := func() {
		hide := !layout.OverlayHidden
		s.present(false)
		if layout.OverlayHidden = hide; hide {
			x.Notices.Say("O brings the overlay back.")
		}
	}
	return []menu.Command{
		menu.Do("Present", func() { s.present(!layout.Presenting) }, imgui.KeyF9),
		menu.Do("Tour the gallery", func() { x.Gallery.SetTouring(!x.Gallery.Touring()) }, imgui.KeyF8),
		menu.Do("Its next entry", func() { x.Gallery.Turn(1) }, imgui.KeyPageDown),
		menu.Do("The one before", func() { x.Gallery.Turn(-1) }, imgui.KeyPageUp),
		menu.Line,
		menu.Do("Fit the world", x.View.Fit, imgui.KeyF, ctrl|imgui.KeyF),
		menu.Do("Fit the live cells", x.Follower.Fit, imgui.KeyB),
		menu.Do("Follow them", x.Follower.Toggle, imgui.KeyT).CheckedIf(x.Follower.On),
		menu.Do("Fit the selection", fitSelection, shift|imgui.KeyF, ctrl|shift|imgui.KeyF).If(x.Selection.Any),
		menu.Do("Go to the middle", func() { c.Center(c.World()) }, imgui.KeyM, ctrl|imgui.KeyM),
		menu.Do("Zoom in", func() { c.ZoomMiddle(1) }, menu.Char(']'), ctrl|imgui.KeyRightBracket).Repeating(),
		menu.Do("Zoom out", func() { c.ZoomMiddle(-1) }, menu.Char('['), ctrl|imgui.KeyLeftBracket).Repeating(),
		{Name: "Zoom 1, 2, 4, 8, 16, 32", Keys: zoomKeys, Each: zoom},
		{Name: "Pan", Keys: panKeys, Each: pan, Repeats: true, Enabled: func() bool { return !widget.ArrowsTaken() }},
		menu.Line,
		{Items: func() { widget.Menu("Colors", s.look.drawChoices) }},
		menu.Toggle("Grid lines", &x.Settings.Grid, imgui.KeyL, ctrl|imgui.KeyL),
		menu.Toggle("Minimap", &x.Settings.Minimap, imgui.KeyN),
		menu.Do("Steady flashing rules", toggleFlashing).CheckedIf(func() bool { return !x.Player.MayFlash() }),
		menu.Do("Hide the overlay", toggleOverlay, imgui.KeyO),
		{Name: "Full screen", Keys: menu.Keys{imgui.KeyF11}, Run: window.ToggleFullScreen, Checked: window.FullScreen,
			Everywhere: true},
		{Items: func() { drawTextSizes(&x.Settings.Scale) }, Everywhere: true},
	}
}

func drawTextSizes(chosen *float32) {
	widget.Menu("Text size", func() {
		for _, scale := range []float32{0, 1, 1.25, 1.5, 2, 3} {
			label := fmt.Sprintf("%g%%", 100*scale)
			if scale == 0 {
				label = "Automatic"
			}
			if widget.MenuItem(label, "", scale == *chosen, true) {
				*chosen = scale
			}
		}
	})
}
