package opengl

// #cgo LDFLAGS: -ldl
// #include <stdlib.h>
// #include "egl_linux.h"
import "C"

import (
	"errors"
	"slices"
	"sync"
	"unsafe"
)

const installDriver = "install your GPU's driver, or Mesa (Debian and Ubuntu: apt install libegl1 libgl1-mesa-dri)"

var loadEGL = sync.OnceValue(func() bool { return C.lifeplusLoadEGL() != 0 })

// Open returns a device that needs no display, preferring a real GPU to a
// software renderer.
func Open() (*Device, error) {
	if !loadEGL() {
		return nil, errors.New("no EGL library with device support: " + installDriver)
	}
	var context C.lifeplusContext
	return start(func() error { return bindBest(&context) }, func() { C.lifeplusRelease(&context) }, procAddress) //nolint:gocritic // about the code that cgo generates
}

func bindBest(context *C.lifeplusContext) error {
	var room [32]C.EGLDeviceEXT
	devices := room[:C.lifeplusDevices(&room[0], C.int(len(room)))] //nolint:gocritic // about the code that cgo generates
	slices.SortStableFunc(devices, func(a, b C.EGLDeviceEXT) int {
		return int(C.lifeplusIsSoftware(a) - C.lifeplusIsSoftware(b))
	})
	err := errors.New("EGL finds no OpenGL device: " + installDriver)
	for _, device := range devices {
		switch C.lifeplusBind(device, context) {
		case C.LIFEPLUS_BOUND:
			return nil
		case C.LIFEPLUS_TOO_OLD:
			err = errTooOld
		}
	}
	return err
}

func procAddress(name string) unsafe.Pointer {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	return C.lifeplusProcAddress(text)
}
