//go:build cgo && !nogui

package widget

import (
	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// noTabbing leaves the Tab key free to be a shortcut, outside dialogs.
const noTabbing = imgui.WindowFlagsNoNavInputs

const placedByUs = imgui.WindowFlagsNoDocking | imgui.WindowFlagsNoSavedSettings

// Dialog calls contents inside a modal window while *open is true. Escape
// closes it.
func Dialog(title string, open *bool, width float32, contents func()) {
	if *open && !imgui.IsPopupOpenStr(title) {
		imgui.OpenPopupStr(title)
	}
	display := imgui.CurrentIO().DisplaySize()
	imgui.SetNextWindowPosV(display.Mul(0.5), imgui.CondAlways, imgui.Vec2{X: 0.5, Y: 0.5})
	imgui.SetNextWindowSize(imgui.Vec2{X: min(Px(width), display.X)})
	if !imgui.BeginPopupModalV(title, nil, imgui.WindowFlagsNoResize|imgui.WindowFlagsNoMove|placedByUs) {
		return
	}
	covered := imgui.IsPopupOpenStrV("", imgui.PopupFlagsAnyPopupId) // by a list, which takes the key
	if *open {
		contents()
		refit(title)
	}
	if !*open || !covered && imgui.IsKeyPressedBoolV(imgui.KeyEscape, false) {
		*open = false
		imgui.CloseCurrentPopup()
	}
	imgui.EndPopup()
}

// Confirm ends a Dialog with its problem, if any, and two buttons. It reports
// whether the first was pressed.
func Confirm(label string, open *bool, problem error) bool {
	Problem(problem)
	imgui.Spacing()
	confirmed := WideButton(label, "", max(90, imgui.CalcTextSize(label).X/scale+20))
	imgui.SameLine()
	if WideButton("Cancel", "", 90) {
		*open = false
	}
	return confirmed
}

// Problem shows an error, unless it is nil.
func Problem(err error) {
	if err != nil {
		Note(Warning, err.Error())
		Report("problem", err.Error())
	}
}

// Bar calls contents inside a fixed window with no title.
func Bar(name string, from, to imgui.Vec2, flags imgui.WindowFlags, contents func()) {
	imgui.SetNextWindowPos(from)
	imgui.SetNextWindowSize(to.Sub(from))
	imgui.PushStyleVarFloat(imgui.StyleVarWindowRounding, 0)
	imgui.PushStyleVarFloat(imgui.StyleVarWindowBorderSize, 0)
	imgui.PushStyleVarVec2(imgui.StyleVarWindowMinSize, imgui.Vec2{X: 1, Y: 1})
	shown := imgui.BeginV(name, nil, flags|imgui.WindowFlagsNoTitleBar|imgui.WindowFlagsNoResize|
		imgui.WindowFlagsNoMove|imgui.WindowFlagsNoBringToFrontOnFocus|imgui.WindowFlagsNoFocusOnAppearing|
		noTabbing|placedByUs)
	imgui.PopStyleVarV(3)
	if shown {
		contents()
	}
	imgui.End()
}

// shapes has each fitted window's top and the height of its contents, in its last frame.
var shapes = map[string]imgui.Vec2{}

// refit asks for frames until the current window has come to rest: ImGui fits it only after it is measured.
func refit(name string) {
	shape := imgui.Vec2{X: imgui.WindowPos().Y, Y: imgui.CursorPosY()}
	if imgui.IsWindowAppearing() || shape != shapes[name] {
		shapes[name] = shape
		glfw.PostEmptyEvent()
	}
}

// Floating calls contents inside a window that fits them, with the pivot at a place.
func Floating(name string, at, pivot imgui.Vec2, contents func()) {
	imgui.SetNextWindowPosV(at, imgui.CondAlways, pivot)
	if imgui.BeginV(name, nil, noTabbing|placedByUs|imgui.WindowFlagsNoDecoration|imgui.WindowFlagsAlwaysAutoResize|
		imgui.WindowFlagsNoMove|imgui.WindowFlagsNoFocusOnAppearing) {
		contents()
		refit(name)
	}
	imgui.End()
}

// Child calls contents inside a part of the current window that scrolls by itself.
func Child(name string, size imgui.Vec2, flags imgui.ChildFlags, contents func()) {
	if imgui.BeginChildStrV(name, size, flags, 0) {
		contents()
	}
	imgui.EndChild()
}

// KeysTaken reports whether the keys are meant for a text box, a dialog or a menu.
func KeysTaken() bool {
	return imgui.CurrentIO().WantTextInput() || imgui.IsPopupOpenStrV("", imgui.PopupFlagsAnyPopup)
}

// Popup calls items while the popup of that name, which imgui.OpenPopupStr opens, is open.
func Popup(name string, items func()) {
	if imgui.BeginPopup(name) {
		items()
		closeOnEscape()
		imgui.EndPopup()
	}
}
