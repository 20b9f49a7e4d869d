//go:build cgo && !nogui

package panel

import (
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/platform"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// drawNotices keeps off the field while the view follows a pattern, which fills it.
func drawNotices(window *platform.Window, all *explorer.Notices, l *Layout, minimapShown, following bool) {
	notices := all.Current(time.Now())
	if len(notices) == 0 {
		return
	}
	corner := imgui.Vec2{X: l.from.X, Y: l.to.Y}.Add(widget.Size(10, -10))
	const width, margins, minimapRoom = 560, 40, minimapSide + 16
	room := l.to.X - l.from.X
	switch {
	case following && !l.OverlayHidden:
		corner, room = imgui.Vec2{Y: l.statusTop}.Add(widget.Size(10, -10)), l.left
	case minimapShown && room < widget.Px(width+margins+minimapRoom):
		corner.Y -= widget.Px(minimapRoom)
	}
	widget.Floating("notices", corner, imgui.Vec2{Y: 1}, func() {
		imgui.PushTextWrapPosV(min(widget.Px(width), room-widget.Px(margins)))
		for _, n := range notices {
			if n.Warning {
				widget.Colored(widget.Warning, n.Text)
			} else {
				widget.Text(n.Text)
			}
			if n.Offer != nil && widget.Toggle(n.Offer.Label, "", true) {
				n.Offer.Accept()
			}
			widget.Report("notice", n.Text)
			window.WakeIn(time.Until(n.Until))
		}
		imgui.PopTextWrapPos()
		widget.Mark("last notice")
		if imgui.IsWindowHovered() && imgui.IsMouseReleased(imgui.MouseButtonLeft) {
			all.Dismiss()
		}
	})
}
