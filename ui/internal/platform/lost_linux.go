//go:build cgo && !nogui

package platform

// #cgo LDFLAGS: -lX11
// #include <X11/Xlib.h>
// extern int lifeplusDisplayLost(Display *);
import "C"

import (
	"fmt"
	"os"
	"syscall"
)

var rescue func() error // belongs to the main thread

// OnLost has the main thread call save, and then end the program, if the X server
// goes away. Xlib allows no return from there. save may be nil.
func (w *Window) OnLost(save func() error) {
	rescue = save
	C.XSetIOErrorHandler(C.XIOErrorHandler(C.lifeplusDisplayLost))
}

//export lifeplusDisplayLost
func lifeplusDisplayLost(*C.Display) C.int {
	message := "the display was lost"
	if onMainThread := syscall.Gettid() == os.Getpid(); onMainThread && rescue != nil {
		save := rescue
		rescue = nil // it may come here again
		if err := save(); err != nil {
			message += ", and " + err.Error()
		} else {
			message += "; your work is kept for next time"
		}
	}
	fmt.Fprintln(os.Stderr, "lifeplus:", message)
	os.Exit(1)
	return 0
}
