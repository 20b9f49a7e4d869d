//go:build cgo && !nogui

package widget

import (
	"image"

	"github.com/AllenDang/cimgui-go/imgui"
)

// A panel is where a Window is, or last was.
type panel struct {
	area image.Rectangle
	open bool
}

var panels = map[string]panel{}

// Window calls contents inside a floating window while *open is true. Its
// height follows its contents if the size's is 0.
func Window(title string, open *bool, size imgui.Vec2, contents func()) {
	last := panels[title]
	if panels[title] = (panel{area: last.area}); !*open {
		return
	}
	display := imgui.CurrentIO().DisplaySize()
	if !last.open && (last.area.Empty() || coversAPanel(last.area)) {
		imgui.SetNextWindowPosV(freeCorner(size.X, display.X), imgui.CondAlways, imgui.Vec2{X: 1})
	}
	when := imgui.CondFirstUseEver
	if size.Y == 0 {
		when = imgui.CondAlways
	}
	imgui.SetNextWindowSizeV(imgui.Vec2{X: min(size.X, display.X), Y: min(size.Y, display.Y-Px(160))}, when)
	if imgui.BeginV(title, open, imgui.WindowFlagsNoCollapse|noTabbing) {
		MarkArea(title+" window", imgui.WindowPos(), imgui.WindowPos().Add(imgui.WindowSize()))
		contents()
	}
	panels[title] = panel{rectangle(imgui.WindowPos(), imgui.WindowPos().Add(imgui.WindowSize())), true}
	imgui.End()
}

func coversAPanel(area image.Rectangle) bool {
	for _, p := range panels {
		if p.open && p.area.Overlaps(area) {
			return true
		}
	}
	return false
}

// freeCorner returns the top right corner for a panel that opens: beside the
// others, or staggered over them if it would reach the sidebar.
func freeCorner(width, displayWidth float32) imgui.Vec2 {
	right, others := displayWidth, float32(0)
	for _, p := range panels {
		if p.open {
			right, others = min(right, float32(p.area.Min.X)), others+1
		}
	}
	if right-width >= 0.32*displayWidth {
		return imgui.Vec2{X: right}.Add(Size(-12, 62))
	}
	return imgui.Vec2{X: displayWidth}.Add(Size(-12-24*others, 62+24*others))
}
