//go:build cgo && !nogui

package clipboard

// #cgo LDFLAGS: -lX11
// #include <stdlib.h>
// #include <X11/Xlib.h>
// #include <X11/Xatom.h>
import "C"

import (
	"errors"
	"time"
	"unsafe"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/glfw/v3.3/glfw"
	"golang.org/x/text/encoding/charmap"
)

const (
	longestSilence = 1500 * time.Millisecond
	longestPaste   = 5 * time.Second
	largestPaste   = 256 << 20
)

var (
	errSilent   = errors.New("nothing was pasted: the program that holds the clipboard does not answer")
	errTooLarge = errors.New("nothing was pasted: the clipboard holds too much; save it and open the file")
)

// x11 asks the clipboard's owner for its text as the ICCCM says. GLFW does the
// same, but with no time limit.
type x11 struct {
	display   *C.Display
	selection C.Atom
	ours      C.Window // GLFW's, which owns what this program copies
	copied    string
}

// Start makes ImGui paste through this package.
func Start() {
	x := &x11{display: (*C.Display)(unsafe.Pointer(glfw.GetX11Display()))}
	x.selection = x.atom("CLIPBOARD")
	imgui.CurrentPlatformIO().SetClipboardHandler(x)
}

func (x *x11) atom(name string) C.Atom {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	return C.XInternAtom(x.display, text, C.False)
}

func (x *x11) SetClipboard(text string) {
	glfw.SetClipboardString(text)
	x.ours, x.copied = C.XGetSelectionOwner(x.display, x.selection), text
}

func (x *x11) GetClipboard() string {
	switch C.XGetSelectionOwner(x.display, x.selection) {
	case C.None:
		return ""
	case x.ours:
		return x.copied
	}
	text, err := x.fetch(x.atom("UTF8_STRING"))
	if err == nil && len(text) == 0 {
		text, err = x.fetch(C.XA_STRING)
		text, _ = charmap.ISO8859_1.NewDecoder().Bytes(text) // every byte is a letter
	}
	problem = err
	return string(text)
}

// fetch has a window of its own for each request, so that a late answer cannot
// pass for a later one's. After a failure it stays, or the owner would crash on it.
func (x *x11) fetch(format C.Atom) ([]byte, error) {
	window := C.XCreateSimpleWindow(x.display, C.XDefaultRootWindow(x.display), 0, 0, 1, 1, 0, 0, 0)
	r := request{x.display, window, x.atom("LIFEPLUS_PASTE"), time.Now().Add(longestPaste)}
	C.XSelectInput(x.display, window, C.PropertyChangeMask)
	C.XConvertSelection(x.display, x.selection, format, r.property, window, C.CurrentTime)
	text, err := r.receive(x.atom("INCR"))
	if err != nil {
		return nil, err
	}
	C.XDestroyWindow(x.display, window)
	return text, nil
}

type request struct {
	display  *C.Display
	window   C.Window
	property C.Atom
	deadline time.Time
}

func (r request) receive(incremental C.Atom) (text []byte, err error) {
	if err := r.await(C.SelectionNotify); err != nil {
		return nil, err
	}
	part, kind, err := r.take()
	if kind != incremental {
		return part, err
	}
	// A long text comes in parts, of which the last is empty.
	for len(text) <= largestPaste {
		if err := r.await(C.PropertyNotify); err != nil {
			return nil, err
		}
		part, kind, err := r.take()
		if err != nil || kind != C.None && len(part) == 0 {
			return text, err
		}
		text = append(text, part...)
	}
	return nil, errTooLarge
}

func (r request) await(kind C.int) error {
	var event C.XEvent
	for began := time.Now(); time.Now().Before(r.deadline); time.Sleep(time.Millisecond) {
		//nolint:gocritic // about code that cgo generates
		if C.XCheckTypedWindowEvent(r.display, r.window, kind, &event) != C.False {
			return nil
		}
		if time.Since(began) > longestSilence {
			break
		}
	}
	return errSilent
}

// take reads the property and deletes it, which asks for the next part. Its
// kind is None if it is not there.
func (r request) take() (part []byte, kind C.Atom, err error) {
	var bits C.int
	var count, left C.ulong
	var data *C.uchar
	//nolint:gocritic // about code that cgo generates
	C.XGetWindowProperty(r.display, r.window, r.property, 0, largestPaste/4, C.True, C.AnyPropertyType,
		&kind, &bits, &count, &left, &data)
	defer C.XFree(unsafe.Pointer(data))
	if left > 0 {
		return nil, C.None, errTooLarge
	}
	if bits == 8 {
		part = C.GoBytes(unsafe.Pointer(data), C.int(count))
	}
	return part, kind, nil
}
