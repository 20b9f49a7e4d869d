//go:build cgo && !nogui

package widget

import "github.com/AllenDang/cimgui-go/imgui"

// Popup calls items while the popup of that name, which imgui.OpenPopupStr opens, is open.
func Popup(name string, items func()) {
	if imgui.BeginPopup(name) {
		items()
		closeOnEscape()
		imgui.EndPopup()
	}
}
