//go:build cgo && !nogui

package platform

import (
	"errors"
	"runtime"
	"unsafe"

	"github.com/AllenDang/cimgui-go/imgui"
	imglfw "github.com/AllenDang/cimgui-go/impl/glfw"
	"github.com/AllenDang/cimgui-go/impl/opengl3"
	"github.com/AllenDang/cimgui-go/implot"
	"github.com/go-gl/glfw/v3.3/glfw"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/lifeplus/lifeplus/ui/internal/clipboard"
)

func startImGui() {
	imgui.CreateContext()
	implot.CreateContext()
	io := imgui.CurrentIO()
	io.CData.IniFilename = nil // or imgui.ini lands in the working directory
	io.SetConfigFlags(io.ConfigFlags() | imgui.ConfigFlagsDockingEnable)
	io.SetConfigWindowsMoveFromTitleBarOnly(true)

	addFont(goregular.TTF, false) // it has the arrows and the Cyrillic that ImGui's own lacks
}

// attachImGui lets ImGui draw into a window and read its input.
func attachImGui(window *glfw.Window) error {
	if !imglfw.InitForOpenGL(imglfw.NewGLFWwindowFromC(window.Handle()), true) || !opengl3.InitV("#version 410 core") {
		return errors.New("ImGui cannot draw with this OpenGL driver")
	}
	clipboard.Start()
	return nil
}

// addFont is for between frames. ImGui makes a copy of the file.
func addFont(file []byte, fallback bool) {
	fontConfig := imgui.NewFontConfig()
	defer fontConfig.Destroy()
	fontConfig.SetFontDataOwnedByAtlas(false)
	fontConfig.SetMergeMode(fallback)
	size := float32(15)
	if fallback {
		size = 18 // a size counts the gap between lines, which is wide in East Asian fonts
	}
	atlas := imgui.CurrentIO().Fonts()
	font := atlas.AddFontFromMemoryTTFV(uintptr(unsafe.Pointer(&file[0])), int32(len(file)), size, fontConfig, nil)
	runtime.KeepAlive(file)
	if fallback {
		imgui.InternalImFontAtlasFontDiscardBakes(atlas, font, 0) // they remember the letters that were missing
	}
}

func detachImGui() {
	opengl3.Shutdown()
	imglfw.Shutdown()
}

func stopImGui() {
	implot.DestroyContext()
	imgui.DestroyContext()
}

// inputWaiting reports whether ImGui holds events for later frames: it shows a
// press and its release in separate ones.
func inputWaiting() bool { return imgui.CurrentContext().CData.InputEventsQueue.Size > 0 }

// separateModifiers runs before ImGui's own key callback. When frames are slow,
// ImGui would show S going down and Ctrl coming up in the same one, and Ctrl+S
// would be lost. It never shows one key changing twice in a frame, so tapping a
// key that nothing uses puts the modifier's change into the next.
func separateModifiers(_ *glfw.Window, key glfw.Key, _ int, action glfw.Action, _ glfw.ModifierKey) {
	if key >= glfw.KeyLeftShift && key <= glfw.KeyRightSuper && action != glfw.Repeat {
		imgui.CurrentIO().AddKeyEvent(imgui.KeyF24, true)
		imgui.CurrentIO().AddKeyEvent(imgui.KeyF24, false)
	}
}
