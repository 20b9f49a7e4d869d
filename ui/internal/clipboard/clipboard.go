//go:build cgo && !nogui

// Package clipboard pastes without waiting for good on the program that copied.
// It belongs to the main thread.
package clipboard

import "github.com/AllenDang/cimgui-go/imgui"

var problem error

// Paste passes the clipboard's text on, unless there is a Problem.
func Paste(take func(text string)) {
	if text := imgui.ClipboardText(); problem == nil {
		take(text)
	}
}

// Problem returns, once, why a paste gave up, be it Paste's or a text box's.
func Problem() error {
	err := problem
	problem = nil
	return err
}
