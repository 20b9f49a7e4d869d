//go:build cgo && !nogui

package widget

import (
	"maps"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/lifeplus/lifeplus/ui/internal/settings"
)

const (
	dockSpace imgui.ID = 0x11fe

	sideWidth    = 400
	bottomHeight = 178
)

// docks lasts as long as ImGui's context does.
var docks struct {
	settings.Docks
	resetting bool
}

// LoadDocks is for before the first frame.
func LoadDocks(saved settings.Docks) {
	docks.Docks = saved
	if saved.ImGui != "" {
		imgui.LoadIniSettingsFromMemory(saved.ImGui)
	}
}

// Docks returns the panels' places as they are now.
func Docks() settings.Docks {
	now := docks.Docks
	now.ImGui, now.Open = imgui.SaveIniSettingsToMemory(), maps.Clone(now.Open)
	return now
}

// ResetDocks sends every panel back to its first place.
func ResetDocks() { docks.resetting = true }

// WasOpen reports whether a Window was left open.
func WasOpen(title string) bool { return docks.Open[title] }

// DockSpace lets Windows share an area, and returns what they leave free. Each
// frame needs it, or HideDockSpace, before any Window.
func DockSpace(from, to imgui.Vec2) (freeFrom, freeTo imgui.Vec2) {
	if docks.resetting || docks.Open == nil || !isDock(dockSpace) {
		buildDocks(to.Sub(from))
	}
	if docks.Scale != scale {
		scaleDocks(imgui.InternalDockBuilderGetNode(dockSpace), scale/docks.Scale)
		docks.Scale = scale
	}
	imgui.PushStyleVarVec2(imgui.StyleVarWindowPadding, imgui.Vec2{})
	Bar("docks", from, to, imgui.WindowFlagsNoBackground, func() { submitDockSpace(0) })
	imgui.PopStyleVar()
	free := imgui.InternalDockBuilderGetCentralNode(dockSpace)
	if free.CData == nil {
		return from, to
	}
	return free.Pos(), free.Pos().Add(free.Size())
}

// HideDockSpace keeps the Windows' places through a frame that does not show them.
func HideDockSpace() {
	if isDock(dockSpace) {
		submitDockSpace(imgui.DockNodeFlagsKeepAliveOnly)
	}
}

func submitDockSpace(flags imgui.DockNodeFlags) {
	flags |= imgui.DockNodeFlagsPassthruCentralNode | imgui.DockNodeFlagsNoDockingOverCentralNode
	flags |= imgui.DockNodeFlags(imgui.DockNodeFlagsNoWindowMenuButton | imgui.DockNodeFlagsNoCloseButton)
	imgui.DockSpaceV(dockSpace, imgui.Vec2{}, flags, &imgui.WindowClass{})
}

func isDock(id imgui.ID) bool { return imgui.InternalDockBuilderGetNode(id).CData != nil }

// buildDocks makes a dock beside the free area and one below it. An empty dock takes no room.
func buildDocks(size imgui.Vec2) {
	size = imgui.Vec2{X: max(size.X, Px(2*sideWidth)), Y: max(size.Y, Px(2*bottomHeight))}
	imgui.InternalDockBuilderRemoveNode(dockSpace)
	imgui.InternalDockBuilderAddNodeV(dockSpace, imgui.DockNodeFlags(imgui.DockNodeFlagsDockSpace))
	imgui.InternalDockBuilderSetNodeSize(dockSpace, size)
	var side, bottom, rest imgui.ID
	imgui.InternalDockBuilderSplitNode(dockSpace, imgui.DirRight, Px(sideWidth)/size.X, &side, &rest)
	imgui.InternalDockBuilderSplitNode(rest, imgui.DirDown, Px(bottomHeight)/size.Y, &bottom, &rest)
	// A split's ratio is rounded, which would make the docks depend on the window's size.
	imgui.InternalDockBuilderSetNodeSize(side, imgui.Vec2{X: Px(sideWidth), Y: size.Y})
	imgui.InternalDockBuilderSetNodeSize(bottom, imgui.Vec2{X: size.X - Px(sideWidth), Y: Px(bottomHeight)})
	imgui.InternalDockBuilderFinish(dockSpace)
	docks.Docks = settings.Docks{Scale: scale, Side: uint32(side), Bottom: uint32(bottom), Open: map[string]bool{}}
	docks.resetting = false
}

func scaleDocks(node *imgui.DockNode, factor float32) {
	if node.CData == nil {
		return
	}
	node.SetSizeRef(node.SizeRef().Mul(factor))
	for _, child := range node.ChildNodes() {
		scaleDocks(child, factor)
	}
}

// Window calls contents inside a panel while *open is true. At first it is docked
// below the field if its size is wider than tall, and otherwise beside it. The
// size is its own when it floats, and a height of 0 follows the contents.
func Window(title string, open *bool, size imgui.Vec2, contents func()) {
	if docks.Open == nil {
		return
	}
	if _, placed := docks.Open[title]; !placed {
		place(title, size)
	}
	docks.Open[title] = *open
	if !*open {
		return
	}
	imgui.SetNextWindowSizeV(size, imgui.CondFirstUseEver)
	if imgui.BeginV(title, open, imgui.WindowFlagsNoCollapse|noTabbing) {
		keepInReach()
		MarkArea(title+" window", imgui.WindowPos(), imgui.WindowPos().Add(imgui.WindowSize()))
		contents()
	}
	imgui.End()
}

// keepInReach brings a floating panel back inside a window that has become too small for where it was left.
func keepInReach() {
	window, room := imgui.InternalCurrentWindow().RootWindowDockTree(), imgui.CurrentIO().DisplaySize()
	if window.Name() == "docks" || imgui.IsAnyMouseDown() {
		return
	}
	top := imgui.FrameHeight()
	size := imgui.Vec2{X: min(window.Size().X, room.X), Y: min(window.Size().Y, room.Y-top)}
	at := imgui.Vec2{X: max(0, min(window.Pos().X, room.X-size.X)), Y: max(top, min(window.Pos().Y, room.Y-size.Y))}
	if at != window.Pos() || size != window.Size() {
		imgui.InternalSetWindowSizeWindowPtr(window, size)
		imgui.InternalSetWindowPosWindowPtr(window, at)
		glfw.PostEmptyEvent()
	}
}

func place(title string, size imgui.Vec2) {
	home := imgui.ID(docks.Side)
	if size.Y != 0 && size.X > size.Y {
		home = imgui.ID(docks.Bottom)
	}
	// The user may have split that dock, or done away with it.
	if isDock(home) && imgui.InternalDockBuilderGetNode(home).InternalIsLeafNode() {
		imgui.InternalDockBuilderDockWindow(title, home)
	}
}

// ShowWindow brings a panel out from behind another's tab, or opens it, or else closes it.
func ShowWindow(title string, open *bool) {
	window := imgui.InternalFindWindowByName(title)
	if *open && window.CData != nil && window.Hidden() {
		imgui.SetWindowFocusStr(title)
		return
	}
	*open = !*open
}
