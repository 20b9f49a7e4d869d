//go:build cgo && !nogui

package board

import (
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// flow sets buttons in rows, as words are set in lines.
type flow struct {
	right   float32
	started bool
}

func newFlow() *flow { return &flow{right: imgui.CursorScreenPos().X + imgui.ContentRegionAvail().X} }

func (f *flow) button(name, label string, lit bool) bool {
	if f.started && imgui.ItemRectMax().X+imgui.CalcTextSize(label).X+widget.Px(20) < f.right {
		imgui.SameLineV(0, widget.Px(4))
	}
	f.started = true
	imgui.PushIDStr(name)
	defer imgui.PopID()
	defer widget.Mark(name)
	return widget.Toggle(label, "", lit)
}

func (b *board) drawMoves() {
	g, title := b.Game(), "Moves"
	if len(b.Match.Games) > 1 {
		title += " of " + b.Match.Name(b.Focus)
	}
	imgui.SeparatorText(title)
	height := max(widget.Px(60), imgui.ContentRegionAvail().Y-imgui.FrameHeightWithSpacing())
	widget.Child("moves", imgui.Vec2{Y: height}, 0, func() {
		f := newFlow()
		b.drawListed(f, g.Root, "Start")
		if len(g.Root.Next) > 0 {
			b.drawLine(f, g.Root.Next[0])
		}
	})
	if widget.ButtonIf(g.At.Previous != nil, "←", "The turn before (Left)") {
		b.Show(g.At.Previous)
	}
	if imgui.SameLine(); widget.ButtonIf(len(g.At.Next) > 0, "→", "The turn after (Right)") {
		b.Forward()
	}
	imgui.SameLine()
	imgui.SetNextItemWidth(-1)
	if widget.Input("Typed moves", "or type moves: +xc3 -f4 pass", &b.typed) && b.typed != "" {
		imgui.SetKeyboardFocusHereV(-1) // or the next move's letters would be taken for shortcuts
		if b.Enter(b.typed); b.Problem == nil {
			b.typed = ""
		}
	}
}

// drawLine lists a turn and the main line after it. Variations are indented
// under the turn that they replace.
func (b *board) drawLine(f *flow, t *game.Turn) {
	for ; ; t = t.Next[0] {
		b.drawListed(f, t, fmt.Sprintf("%d. %s", t.Number, t.Move))
		if siblings := t.Previous.Next; siblings[0] == t {
			for _, other := range siblings[1:] {
				imgui.IndentV(widget.Px(18))
				imgui.PushStyleColorU32(imgui.ColText, widget.Packed(widget.Faded(widget.Plain, 180)))
				b.drawLine(newFlow(), other)
				imgui.PopStyleColor()
				imgui.UnindentV(widget.Px(18))
				f.started = false
			}
		}
		if len(t.Next) == 0 {
			return
		}
	}
}

func (b *board) drawListed(f *flow, t *game.Turn, label string) {
	shown := t == b.Game().At
	if f.button("after "+t.Line().String(), label, shown) {
		b.Show(t)
	}
	if shown && t != b.listed {
		b.listed = t
		imgui.SetScrollHereY()
	}
}
