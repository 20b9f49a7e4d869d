package offscreen

import (
	"runtime"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	user = windows.NewLazySystemDLL("user32.dll")
	gdi  = windows.NewLazySystemDLL("gdi32.dll")
	wgl  = windows.NewLazySystemDLL("opengl32.dll")
)

//go:uintptrescapes
func call(library *windows.LazyDLL, name string, arguments ...uintptr) uintptr {
	result, _, _ := library.NewProc(name).Call(arguments...)
	return result
}

func bind() (func(), error) {
	surface, closeWindow := openWindow()
	context := createContext(surface)
	release := func() {
		call(wgl, "wglMakeCurrent", 0, 0)
		call(wgl, "wglDeleteContext", context)
		closeWindow()
	}
	if context == 0 || int32(call(wgl, "wglMakeCurrent", surface, context)) == 0 {
		release()
		return nil, errRefused
	}
	return release, nil
}

// openWindow returns the surface of a hidden window, without which WGL makes no context.
// The window has a thread that answers its messages: other programs wait for those answers.
func openWindow() (surface uintptr, closeWindow func()) {
	const ownsItsPixels, quit = 0x06000000, 0x12 // WS_CLIPSIBLINGS|WS_CLIPCHILDREN, WM_QUIT
	var thread uint32
	opened := make(chan uintptr)
	go func() {
		runtime.LockOSThread() // the thread ends with this goroutine
		thread = windows.GetCurrentThreadId()
		class := unsafe.Pointer(windows.StringToUTF16Ptr("STATIC"))
		window := call(user, "CreateWindowExW", 0, uintptr(class), 0, ownsItsPixels, 0, 0, 1, 1, 0, 0, 0, 0)
		defer call(user, "DestroyWindow", window)
		surface := call(user, "GetDC", window)
		defer call(user, "ReleaseDC", window, surface)
		opened <- surface
		message := unsafe.Pointer(new([8]uint64)) // room for a MSG
		for int32(call(user, "GetMessageW", uintptr(message), 0, 0, 0)) > 0 {
			call(user, "DispatchMessageW", uintptr(message))
		}
	}()
	return <-opened, func() { call(user, "PostThreadMessageW", uintptr(thread), quit, 0, 0) }
}

// createContext returns the best context that the driver has, or 0. Like EGL's, it asks
// for 4.3 before 4.1; and for each, to be told of resets before it does without.
func createContext(surface uintptr) uintptr {
	const forOpenGL = 0x24 // PFD_SUPPORT_OPENGL|PFD_DRAW_TO_WINDOW
	format := unsafe.Pointer(&struct {
		size, version uint16
		flags         uint32
		_             [32]byte
	}{size: 40, version: 1, flags: forOpenGL})
	number := call(gdi, "ChoosePixelFormat", surface, uintptr(format))
	call(gdi, "SetPixelFormat", surface, number, uintptr(format))

	// Only an old kind of context can be asked for the function that makes a new one.
	old := call(wgl, "wglCreateContext", surface)
	defer call(wgl, "wglDeleteContext", old)
	call(wgl, "wglMakeCurrent", surface, old)
	name := []byte("wglCreateContextAttribsARB\x00")
	create := call(wgl, "wglGetProcAddress", uintptr(unsafe.Pointer(&name[0])))
	if create == 0 {
		return 0
	}
	const major, minor, profile, core, onReset, loseContext = 0x2091, 0x2092, 0x9126, 1, 0x8256, 0x8252
	for _, version := range []int32{3, 1} {
		for _, last := range []int32{onReset, 0} { // 0 ends the list early
			wanted := []int32{major, 4, minor, version, profile, core, last, loseContext, 0}
			context, _, _ := syscall.SyscallN(create, surface, 0, uintptr(unsafe.Pointer(&wanted[0])))
			if context != 0 {
				return context
			}
		}
	}
	return 0
}
