//go:build cgo && !nogui

package widget

import (
	"image"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/fonts"
	"github.com/lifeplus/lifeplus/ui/internal/probe"
)

// Mark names the last widget for tests. The widgets here mark themselves.
func Mark(name string) {
	if probe.On() && imgui.IsItemVisible() {
		MarkArea(name, imgui.ItemRectMin(), imgui.ItemRectMax())
	}
}

// MarkArea names a part of the window for tests, such as a square of a board.
func MarkArea(name string, from, to imgui.Vec2) { probe.Widget(name, rectangle(from, to)) }

func rectangle(from, to imgui.Vec2) image.Rectangle {
	return image.Rect(int(from.X), int(from.Y), int(to.X), int(to.Y))
}

// Report tells tests something that this frame shows.
func Report(name, value string) { probe.Fact(name, value) }

// Button is a button with a tooltip, which may be empty.
func Button(label, tooltip string) bool { return WideButton(label, tooltip, 0) }

// WideButton is a Button of a set width.
func WideButton(label, tooltip string, width float32) bool {
	pressed := imgui.ButtonV(Label(label), Size(width, 0))
	Mark(label)
	Tooltip(tooltip)
	return pressed
}

// ButtonIf is a Button that is grayed out unless enabled.
func ButtonIf(enabled bool, label, tooltip string) bool {
	imgui.BeginDisabledV(!enabled)
	defer imgui.EndDisabled()
	return Button(label, tooltip)
}

// Toggle is a Button that is lit while on.
func Toggle(label, tooltip string, on bool) bool {
	if on {
		lit := imgui.ColorU32Col(imgui.ColButtonActive)
		imgui.PushStyleColorU32(imgui.ColButton, lit)
		imgui.PushStyleColorU32(imgui.ColButtonHovered, lit)
		defer imgui.PopStyleColorV(2)
	}
	return Button(label, tooltip)
}

// Checkbox reports whether it changed the value.
func Checkbox(label string, value *bool) bool {
	defer Mark(label)
	return imgui.Checkbox(label, value)
}

// SameLineIfFits keeps the next widget, which is so wide, on this line if there is room for it.
func SameLineIfFits(width float32) {
	if imgui.SameLine(); imgui.ContentRegionAvail().X < width {
		imgui.NewLine()
	}
}

// Row is an entry of a list or of an open Combo.
func Row(label string, selected bool) bool {
	imgui.PushIDInt(int32(imgui.CursorPosY())) // or the second of two with one label takes no click
	defer imgui.PopID()
	defer Mark(label)
	return imgui.SelectableBoolV(Label(label), selected, 0, imgui.Vec2{})
}

// List calls row for those of count equally tall rows that are scrolled into view.
func List(count int, row func(i int)) {
	clipper := imgui.NewListClipper()
	defer clipper.Destroy()
	for clipper.Begin(int32(count)); clipper.Step(); {
		for i := clipper.DisplayStart(); i < clipper.DisplayEnd(); i++ {
			imgui.PushIDInt(i)
			row(int(i))
			imgui.PopID()
		}
	}
}

// Combo shows preview, and calls rows while it is open.
func Combo(name, preview string, rows func()) {
	if imgui.BeginComboV("##"+name, Label(preview), imgui.ComboFlagsHeightLargest) {
		rows()
		closeOnEscape()
		imgui.EndCombo()
		return
	}
	Mark(name)
}

// Choice is a Combo of fixed options. It reports whether one was picked.
func Choice[T comparable](name string, value *T, options []T, label func(T) string) (picked bool) {
	Combo(name, label(*value), func() {
		for _, option := range options {
			if Row(label(option), option == *value) {
				*value, picked = option, true
			}
		}
	})
	return picked
}

// Menu calls items while the menu is open.
func Menu(label string, items func()) {
	if imgui.BeginMenu(label) {
		items()
		closeOnEscape()
		imgui.EndMenu()
	}
	Mark(label + " menu")
}

// closeOnEscape does what ImGui does only with its keyboard navigation on.
func closeOnEscape() {
	if imgui.IsKeyPressedBoolV(imgui.KeyEscape, false) {
		imgui.CloseCurrentPopup()
	}
}

// MenuItem is an entry of a Menu. Tests know it as its label and " item".
func MenuItem(label, shortcut string, checked, enabled bool) bool {
	defer Mark(label + " item")
	return imgui.MenuItemBoolV(Label(label), shortcut, checked, enabled)
}

// Input is a line of text to edit. It reports whether Enter was pressed in it.
func Input(name, hint string, text *string) bool {
	fonts.Need(*text)
	defer Mark(name)
	return imgui.InputTextWithHint("##"+name, hint, text, imgui.InputTextFlagsEnterReturnsTrue|imgui.InputTextFlagsAutoSelectAll, nil)
}
