//go:build cgo && !nogui && !linux

package platform

// OnLost does nothing here: only X11 ends a program with its display.
func (w *Window) OnLost(func() error) {}
