//go:build cgo && !nogui

// Package widget holds what every screen of the window draws with: text that
// is never taken for a format or an ID, sizes that follow the display, and
// widgets that tests can find by name.
package widget

import (
	"image/color"

	"github.com/AllenDang/cimgui-go/imgui"
)

// The colors of the theme that screens may use.
var (
	White   = color.RGBA{255, 255, 255, 255}
	Black   = color.RGBA{A: 255}
	Plain   = color.RGBA{228, 231, 238, 255}
	Accent  = color.RGBA{86, 156, 255, 255}
	Muted   = color.RGBA{150, 157, 172, 255}
	Warning = color.RGBA{255, 170, 110, 255}
)

var scale float32

// Px returns a length, given for a display of ordinary density, for this one.
func Px(length float32) float32 { return length * scale }

// Size is Px for a width and a height.
func Size(width, height float32) imgui.Vec2 { return imgui.Vec2{X: Px(width), Y: Px(height)} }

// Packed returns a color as draw lists take it.
func Packed(c color.RGBA) uint32 {
	return uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | uint32(c.A)<<24
}

// Vec4 returns a color as styles take it.
func Vec4(c color.RGBA) imgui.Vec4 { return imgui.ColorConvertU32ToFloat4(Packed(c)) }

// Faded returns the color with another opacity.
func Faded(c color.RGBA, alpha uint8) color.RGBA {
	c.A = alpha
	return c
}

// SetScale applies the theme at a scale. Call it between frames.
func SetScale(to float32) {
	if to == scale {
		return
	}
	scale = to
	style, fresh := imgui.CurrentStyle(), imgui.NewStyle()
	defer fresh.Destroy()
	*style.CData = *fresh.CData
	style.SetWindowPadding(imgui.Vec2{X: 10, Y: 8})
	style.SetFramePadding(imgui.Vec2{X: 7, Y: 3})
	style.SetItemSpacing(imgui.Vec2{X: 6, Y: 5})
	style.SetCellPadding(imgui.Vec2{X: 3, Y: 1})
	style.SetWindowRounding(6)
	style.SetPopupRounding(4)
	style.SetFrameRounding(4)
	style.SetGrabRounding(2)
	style.SetGrabMinSize(6)
	style.SetScrollbarSize(11)
	style.SetSeparatorTextBorderSize(1)
	style.SetSeparatorTextPadding(imgui.Vec2{Y: 3})
	style.SetDisabledAlpha(0.35)
	style.ScaleAllSizes(scale)
	style.SetFontSizeBase(15)
	style.SetFontScaleDpi(scale)
	colors := style.Colors()
	for c, uses := range theme {
		for _, use := range uses {
			colors[use] = Vec4(c)
		}
	}
	style.SetColors(&colors)
}

var theme = map[color.RGBA][]imgui.Col{
	Plain:               {imgui.ColText},
	Muted:               {imgui.ColTextDisabled},
	{22, 24, 30, 255}:   {imgui.ColWindowBg, imgui.ColScrollbarBg},
	{30, 33, 41, 255}:   {imgui.ColPopupBg, imgui.ColMenuBarBg, imgui.ColTitleBg, imgui.ColTitleBgCollapsed},
	{40, 44, 55, 255}:   {imgui.ColFrameBg, imgui.ColHeader, imgui.ColTitleBgActive, imgui.ColTab, imgui.ColTableHeaderBg},
	{54, 60, 75, 255}:   {imgui.ColButton, imgui.ColFrameBgHovered, imgui.ColFrameBgActive, imgui.ColBorder, imgui.ColSeparator},
	{66, 80, 110, 255}:  {imgui.ColButtonHovered, imgui.ColHeaderHovered, imgui.ColTabHovered},
	{48, 100, 180, 255}: {imgui.ColButtonActive, imgui.ColHeaderActive, imgui.ColTabSelected, imgui.ColPlotHistogram},
	Accent:              {imgui.ColSliderGrab, imgui.ColSliderGrabActive, imgui.ColCheckMark},
	{31, 34, 42, 255}:   {imgui.ColTabDimmed},
	{54, 66, 92, 255}:   {imgui.ColTabDimmedSelected},
	{86, 156, 255, 110}: {imgui.ColDockingPreview},
	{0, 0, 0, 130}:      {imgui.ColModalWindowDimBg},
}
