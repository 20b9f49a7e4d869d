//go:build cgo && !nogui

package ui

import (
	"image"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// readPointer passes the mouse to the explorer, unless the overlay has it.
func (a *app) readPointer() {
	io, x := imgui.CurrentIO(), a.x
	pixel := a.layout.toPixels(imgui.MousePos())
	if !imgui.IsMousePosValid() {
		x.Release()
		x.Point(image.Point{}, false)
		return
	}
	onField := !io.WantCaptureMouse() && pixel.In(x.Camera.Port)
	x.Point(pixel, onField)
	switch {
	case !imgui.IsAnyMouseDown():
		x.Release()
	case !onField || io.WantTextInput(): // that click only ends the typing
	case imgui.IsMouseClickedBool(imgui.MouseButtonLeft):
		x.Press(a.window.Pressed())
	case imgui.IsMouseClickedBool(imgui.MouseButtonRight), imgui.IsMouseClickedBool(imgui.MouseButtonMiddle):
		x.Grab()
	}
	if onField {
		x.Wheel(io.MouseWheel())
	}
}

// readKeys runs the command whose shortcut was pressed.
func (a *app) readKeys() {
	if widget.KeysTaken() {
		return
	}
	for _, m := range a.menus {
		for _, c := range m.commands {
			key := c.pressed(a.x.Status.Busy)
			if key < 0 || !a.offers(m, c) || !c.isEnabled() {
				continue
			}
			if c.each != nil {
				c.each(key)
			} else {
				c.run()
			}
			return
		}
	}
}
