//go:build cgo && !nogui

package widget

import (
	"image/color"
	"sort"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/fonts"
)

// Text shows text as it is. ImGui's own Text would read a % as a format.
func Text(text string) {
	fonts.Need(text)
	imgui.TextUnformatted(text)
}

// Colored is Text in a color.
func Colored(c color.RGBA, text string) {
	imgui.PushStyleColorU32(imgui.ColText, Packed(c))
	Text(text)
	imgui.PopStyleColor()
}

// Wrapped is Text that breaks at the window's edge.
func Wrapped(text string) {
	imgui.PushTextWrapPos()
	Text(text)
	imgui.PopTextWrapPos()
}

// Note is Wrapped in a color, such as Muted or Warning.
func Note(c color.RGBA, text string) {
	imgui.PushTextWrapPos()
	Colored(c, text)
	imgui.PopTextWrapPos()
}

// SteadyNote is a muted Note that always takes so many lines, so that what follows stays put when the text changes.
func SteadyNote(name, text string, lines float32) {
	if imgui.BeginChildStrV(name, imgui.Vec2{Y: lines * imgui.TextLineHeight()}, 0, imgui.WindowFlagsNoScrollbar) {
		Note(Muted, text)
	}
	imgui.EndChild()
}

// Large draws in the type of a heading.
func Large(draw func()) {
	imgui.PushFont(imgui.CurrentFont(), 22)
	draw()
	imgui.PopFont()
}

// Fitted cuts a text short until it is no wider than that.
func Fitted(text string, width float32) string {
	if text = Label(text); imgui.CalcTextSize(text).X <= width {
		return text
	}
	letters := []rune(text)
	tooWide := func(n int) bool { return imgui.CalcTextSize(string(letters[:n+1])+"…").X > width }
	return string(letters[:sort.Search(len(letters), tooWide)]) + "…"
}

// Caption starts a line with text, and puts the next widget at column.
func Caption(text string, column float32) {
	imgui.AlignTextToFramePadding()
	Text(text)
	imgui.SameLineV(Px(column), -1)
}

// Tooltip explains the last widget while the pointer rests on it.
func Tooltip(text string) {
	if text != "" && imgui.BeginItemTooltip() {
		imgui.PushTextWrapPosV(Px(360))
		Text(text)
		imgui.PopTextWrapPos()
		imgui.EndTooltip()
	}
}

// Label makes a user's text safe as a widget's label, in which ImGui hides
// whatever follows ##.
func Label(text string) string {
	fonts.Need(text)
	for strings.Contains(text, "##") {
		text = strings.ReplaceAll(text, "##", "# #")
	}
	return text
}

// literal makes text safe as a slider's format.
func literal(text string) string { return strings.ReplaceAll(text, "%", "%%") }
