//go:build cgo && !nogui

package panel

import (
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// banner says, at the top of the field, why a running world shows no change or not every change.
type banner struct {
	status *session.Status
	player *explorer.Player
	soup   *explorer.Soup
	view   *explorer.View
	layout *Layout

	dismissed     bool // until the world is restless again
	knowsFlashing bool // and so is not told again until the rule has stopped flashing
}

var restTexts = map[session.Rest]string{
	session.Dead:     "This world has died out.",
	session.Still:    "This world has frozen.",
	session.Blinking: "This world has frozen, but for blinking.",
}

// draw returns the height that it takes.
func (b *banner) draw() (height float32) {
	b.dismissed = b.dismissed && b.status.Rest != session.Restless
	resting := b.status.Rest != session.Restless && b.player.Moving() && !b.dismissed
	b.knowsFlashing = b.knowsFlashing && b.status.Flashes
	flashing := b.status.Flashes && !b.knowsFlashing
	if !resting && !flashing {
		return 0
	}
	top := imgui.Vec2{X: b.layout.FieldMiddle().X, Y: b.layout.from.Y + widget.Px(10)}
	widget.Floating("banner", top, imgui.Vec2{X: 0.5}, func() {
		if flashing {
			b.drawFlashing()
			imgui.SameLine()
			b.knowsFlashing = widget.Button("Hide", "View → Steady flashing rules has the same choice")
		} else {
			b.drawRest()
		}
		height = imgui.WindowHeight() + widget.Px(10)
	})
	return height
}

func (b *banner) say(text string) {
	imgui.AlignTextToFramePadding()
	widget.Text(text)
	widget.Report("banner", text)
	const buttons = 200
	if imgui.ItemRectSize().X+widget.Px(buttons) < b.layout.to.X-b.layout.from.X {
		imgui.SameLine()
	}
}

func (b *banner) drawFlashing() {
	shown := "every second generation"
	if b.status.Shape.Fading > 0 {
		shown = fmt.Sprint("one generation in ", 2+b.status.Shape.Fading)
	}
	if !b.status.Steadied {
		b.say("This rule can flash.")
		if widget.Button("Steady it", "Show "+shown) {
			b.player.AllowFlashing(false)
		}
		return
	}
	b.say("This rule may flash, so " + shown + " is shown.")
	if widget.Button("Let it flash", "Show every generation until you quit. Flashing can cause seizures.") {
		b.player.AllowFlashing(true)
	}
}

func (b *banner) drawRest() {
	b.say(restTexts[b.status.Rest])
	if widget.Button("Refill", "Fill it at random from a new seed") {
		b.soup.Revive()
	}
	imgui.SameLine()
	if widget.Button("Stir", "Drop a few random patches into the view") {
		b.soup.Stir(b.view.Cells())
	}
	imgui.SameLine()
	b.dismissed = widget.Button("Leave it", "")
}
