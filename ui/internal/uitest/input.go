//go:build linux

package uitest

import (
	"image"
	"strconv"
	"strings"
	"syscall"
)

func (w *Window) id() string {
	w.t.Helper()
	if w.window == "" {
		w.window = strings.TrimSpace(string(w.output("xdotool", "search", "--sync", "--onlyvisible", "--limit", "1", "--class", "lifeplus")))
	}
	return w.window
}

// Send runs xdotool, and waits until the window has acted on the input.
func (w *Window) Send(args ...string) {
	w.t.Helper()
	before := w.Until("the window to settle", func(r Report) bool { return r.Settled })
	w.output("xdotool", args...)
	// Events arrive in order, so once this last one shows, all have.
	w.output("xdotool", "key", "Pause")
	w.Until("input to be acted on", func(r Report) bool { return r.Settled && r.Syncs > before.Syncs })
}

// MoveArgs returns the arguments for Send that move the pointer.
func (w *Window) MoveArgs(to image.Point) []string {
	return []string{"mousemove", "--window", w.id(), "--", strconv.Itoa(to.X), strconv.Itoa(to.Y)}
}

// Move moves the pointer to a place in the window.
func (w *Window) Move(to image.Point) {
	w.t.Helper()
	w.Send(w.MoveArgs(to)...)
}

// ClickAt clicks a place with the left button.
func (w *Window) ClickAt(at image.Point) {
	w.t.Helper()
	w.Send(append(w.MoveArgs(at), "click", "--delay", "0", "1")...)
}

// DoubleClickAt clicks a place twice in quick succession.
func (w *Window) DoubleClickAt(at image.Point) {
	w.t.Helper()
	w.Send(append(w.MoveArgs(at), "click", "--repeat", "2", "--delay", "1", "1")...)
}

// Click clicks the middle of each widget in turn.
func (w *Window) Click(widgets ...string) {
	w.t.Helper()
	for _, widget := range widgets {
		w.ClickAt(w.Middle(widget))
	}
}

// RightClick clicks a widget with the right button.
func (w *Window) RightClick(widget string) {
	w.t.Helper()
	w.Send(append(w.MoveArgs(w.Middle(widget)), "click", "--delay", "0", "3")...)
}

// Menu chooses an item of a menu.
func (w *Window) Menu(menu, item string) {
	w.t.Helper()
	w.Click(menu+" menu", item+" item")
}

// Drag holds the left button down from one place to another.
func (w *Window) Drag(from, to image.Point) {
	w.t.Helper()
	w.Send(append(w.MoveArgs(from), "mousedown", "1")...)
	w.Move(to)
	w.Send("mouseup", "1")
}

// Key presses keys as xdotool names them, such as "ctrl+z" or "Return".
func (w *Window) Key(keys ...string) {
	w.t.Helper()
	w.Send(append([]string{"key"}, keys...)...)
}

// Type types text. A newline at its end presses Enter.
func (w *Window) Type(text string) {
	w.t.Helper()
	text, enter := strings.CutSuffix(text, "\n")
	if w.Send("type", "--delay", "2", "--", text); enter {
		w.Key("Return")
	}
}

// Fill replaces the text in a box.
func (w *Window) Fill(widget, text string) {
	w.t.Helper()
	w.Click(widget)
	w.Key("ctrl+a", "BackSpace")
	w.Type(text)
}

// Resize gives the window another size.
func (w *Window) Resize(size image.Point) {
	w.t.Helper()
	w.Send("windowsize", w.id(), strconv.Itoa(size.X), strconv.Itoa(size.Y))
}

// Clipboard returns the text on the clipboard.
func (w *Window) Clipboard() string {
	w.t.Helper()
	return string(w.output("xclip", "-selection", "clipboard", "-out"))
}

// SetClipboard puts text on the clipboard. The xclip that holds it ends with
// the display.
func (w *Window) SetClipboard(text string) {
	w.t.Helper()
	cmd := w.tool("xclip", "-selection", "clipboard")
	cmd.Stdin = strings.NewReader(text)
	if err := cmd.Run(); err != nil {
		w.t.Fatalf("xclip: %v", err)
	}
	w.awaitClipboard(text)
}

// StallClipboard gives the clipboard to a program that is suspended until resume.
func (w *Window) StallClipboard(text string) (resume func()) {
	w.t.Helper()
	cmd := w.tool("xclip", "-selection", "clipboard", "-quiet")
	cmd.Stdin = strings.NewReader(text)
	if err := cmd.Start(); err != nil {
		w.t.Fatalf("xclip: %v", err)
	}
	w.t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
	w.awaitClipboard(text)
	if err := cmd.Process.Signal(syscall.SIGSTOP); err != nil {
		w.t.Fatal(err)
	}
	return func() { _ = cmd.Process.Signal(syscall.SIGCONT) }
}

func (w *Window) awaitClipboard(text string) {
	w.t.Helper()
	w.Until("the clipboard", func(Report) bool {
		held, _ := w.tool("xclip", "-selection", "clipboard", "-out").Output() // fails while it is empty
		return string(held) == text
	})
}

// ForgetWindow is for a program that has opened its window anew.
func (w *Window) ForgetWindow() { w.window = "" }
