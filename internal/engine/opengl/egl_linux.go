package opengl

// #cgo LDFLAGS: -ldl
// #include <stdlib.h>
// #include "egl_linux.h"
import "C"

import (
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"unsafe"
)

var loadEGL = sync.OnceValue(func() bool { return C.lifeplusLoadEGL() != 0 })

// openers returns a way to open each device that EGL has and CUDA_VISIBLE_DEVICES
// allows. None needs a display.
func openers() ([]opener, error) {
	if !loadEGL() {
		return nil, errors.New("no EGL library with device support: " + installDriver)
	}
	var room [64]C.EGLDeviceEXT
	found := room[:C.lifeplusDevices(&room[0], C.int(len(room)))] //nolint:gocritic // about the code that cgo generates
	cards := make([]card, len(found))
	mask, masked := os.LookupEnv(cudaVariable)
	for i, device := range found {
		cards[i] = describe(device, masked)
	}
	if masked {
		cards = visible(cards, mask)
	}
	if len(cards) == 0 && len(found) > 0 {
		return nil, fmt.Errorf("%s=%q hides every GPU", cudaVariable, mask)
	}
	slices.SortStableFunc(cards, func(a, b card) int { return a.rank() - b.rank() })
	all := make([]opener, len(cards))
	for i, c := range cards {
		all[i] = c.open
	}
	return all, nil
}

// describe asks for CUDA's number only if it is needed, since that starts CUDA.
func describe(device C.EGLDeviceEXT, askCUDA bool) card {
	extensions := strings.Fields(C.GoString(C.lifeplusExtensions(device)))
	c := card{
		software: slices.Contains(extensions, "EGL_MESA_device_software"),
		nvidia:   slices.Contains(extensions, "EGL_NV_device_cuda"),
		cuda:     -1,
		open:     func() (*Device, error) { return openEGL(device) },
	}
	if c.nvidia && askCUDA {
		c.cuda = int(C.lifeplusCUDANumber(device))
	}
	var uuid [16]byte
	if slices.Contains(extensions, "EGL_EXT_device_persistent_id") && C.lifeplusUUID(device, (*C.uchar)(&uuid[0])) != 0 { //nolint:gocritic // as above
		c.uuid = hex.EncodeToString(uuid[:])
	}
	return c
}

func openEGL(device C.EGLDeviceEXT) (*Device, error) {
	var context C.lifeplusContext
	bind := func() error {
		switch C.lifeplusBind(device, &context) { //nolint:gocritic // as above
		case C.LIFEPLUS_BOUND:
			return nil
		case C.LIFEPLUS_TOO_OLD:
			return errTooOld
		}
		return errNoDriver
	}
	return start(bind, func() { C.lifeplusRelease(&context) }, procAddress) //nolint:gocritic // as above
}

func procAddress(name string) unsafe.Pointer {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	return C.lifeplusProcAddress(text)
}
