//go:build cgo && !nogui

package widget

import "github.com/AllenDang/cimgui-go/imgui"

// noTabbing leaves the Tab key free to be a shortcut, outside dialogs.
const noTabbing = imgui.WindowFlagsNoNavInputs

// places staggers windows in the order in which they first open.
var places = map[string]float32{}

// Window calls contents inside a floating window while *open is true. Its
// height follows its contents if the size's is 0.
func Window(title string, open *bool, size imgui.Vec2, contents func()) {
	if !*open {
		return
	}
	display := imgui.CurrentIO().DisplaySize()
	if _, placed := places[title]; !placed {
		places[title] = float32(len(places) % 5)
	}
	imgui.SetNextWindowPosV(imgui.Vec2{X: display.X}.Add(Size(-12-24*places[title], 62+24*places[title])), imgui.CondFirstUseEver, imgui.Vec2{X: 1})
	when := imgui.CondFirstUseEver
	if size.Y == 0 {
		when = imgui.CondAlways
	}
	imgui.SetNextWindowSizeV(imgui.Vec2{X: min(size.X, display.X), Y: min(size.Y, display.Y-Px(160))}, when)
	if imgui.BeginV(title, open, imgui.WindowFlagsNoCollapse|noTabbing) {
		MarkArea(title+" window", imgui.WindowPos(), imgui.WindowPos().Add(imgui.WindowSize()))
		contents()
	}
	imgui.End()
}

// Dialog calls contents inside a modal window while *open is true. Escape
// closes it.
func Dialog(title string, open *bool, width float32, contents func()) {
	if *open && !imgui.IsPopupOpenStr(title) {
		imgui.OpenPopupStr(title)
	}
	display := imgui.CurrentIO().DisplaySize()
	imgui.SetNextWindowPosV(display.Mul(0.5), imgui.CondAlways, imgui.Vec2{X: 0.5, Y: 0.5})
	imgui.SetNextWindowSize(imgui.Vec2{X: min(Px(width), display.X)})
	if !imgui.BeginPopupModalV(title, nil, imgui.WindowFlagsNoResize|imgui.WindowFlagsNoMove) {
		return
	}
	if *open {
		contents()
	}
	if !*open || imgui.IsKeyPressedBool(imgui.KeyEscape) {
		*open = false
		imgui.CloseCurrentPopup()
	}
	imgui.EndPopup()
}

// Confirm ends a Dialog with its problem, if any, and two buttons. It reports
// whether the first was pressed.
func Confirm(label string, open *bool, problem error) bool {
	if problem != nil {
		Note(Warning, problem.Error())
		Report("problem", problem.Error())
	}
	imgui.Spacing()
	confirmed := WideButton(label, "", 90)
	imgui.SameLine()
	if WideButton("Cancel", "", 90) {
		*open = false
	}
	return confirmed
}

// Bar calls contents inside a fixed window with no title.
func Bar(name string, from, to imgui.Vec2, flags imgui.WindowFlags, contents func()) {
	imgui.SetNextWindowPos(from)
	imgui.SetNextWindowSize(to.Sub(from))
	imgui.PushStyleVarFloat(imgui.StyleVarWindowRounding, 0)
	imgui.PushStyleVarFloat(imgui.StyleVarWindowBorderSize, 0)
	imgui.PushStyleVarVec2(imgui.StyleVarWindowMinSize, imgui.Vec2{X: 1, Y: 1})
	shown := imgui.BeginV(name, nil, flags|imgui.WindowFlagsNoTitleBar|imgui.WindowFlagsNoResize|imgui.WindowFlagsNoMove|
		imgui.WindowFlagsNoBringToFrontOnFocus|imgui.WindowFlagsNoFocusOnAppearing|noTabbing)
	imgui.PopStyleVarV(3)
	if shown {
		contents()
	}
	imgui.End()
}
