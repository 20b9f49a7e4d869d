//go:build cgo && !nogui

// Package menu makes the menus, the shortcuts and their help from one list of commands.
package menu

import (
	"runtime"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// Command is an entry of a menu and its shortcuts.
type Command struct {
	Name    string
	Keys    Keys
	Run     func()
	Enabled func() bool   // nil means always
	Checked func() bool   // nil means never
	Detail  func() string // follows the name
	Items   func()        // draws entries of its own in the command's place
	Each    func(key int) // in place of Run, for keys that each do their own and have no entry

	Repeats    bool        // while the key is held
	Once       func() bool // if set and true, it does not repeat for now
	Everywhere bool        // also while another screen fills the window
}

// Keys are shortcuts with their modifiers. The first is shown.
type Keys []imgui.Key

const charShift = 16 // past ImGui's keys and modifiers

// Char returns the shortcut that is a character, whichever keys type it on the user's
// keyboard. A letter needs none: ImGui names those keys by the layout.
func Char(c byte) imgui.Key { return imgui.Key(c) << charShift }

// Line divides a menu.
var Line = Command{Items: imgui.Separator}

// Do returns a command.
func Do(name string, run func(), keys ...imgui.Key) Command {
	return Command{Name: name, Run: run, Keys: keys}
}

// Toggle returns a command that flips a setting.
func Toggle(name string, value *bool, keys ...imgui.Key) Command {
	return Do(name, func() { *value = !*value }, keys...).CheckedIf(func() bool { return *value })
}

// If returns the command grayed out unless enabled.
func (c Command) If(enabled func() bool) Command {
	c.Enabled = enabled
	return c
}

// CheckedIf returns the command with a check mark.
func (c Command) CheckedIf(checked func() bool) Command {
	c.Checked = checked
	return c
}

// Repeating returns the command with Repeats set.
func (c Command) Repeating() Command {
	c.Repeats = true
	return c
}

func (c Command) enabled() bool { return c.Enabled == nil || c.Enabled() }

// pressed returns the index of the key that went down, or -1.
func (c Command) pressed(mayRepeat bool) int {
	held := imgui.Key(imgui.CurrentIO().KeyMods())
	repeats := c.Repeats && mayRepeat && (c.Once == nil || !c.Once())
	return slices.IndexFunc(c.Keys, func(key imgui.Key) bool {
		return key < Char(1) && key&imgui.ModMask == held && imgui.IsKeyPressedBoolV(key&^imgui.ModMask, repeats)
	})
}

// Shortcut returns the keys as they are shown.
func (c Command) Shortcut() string {
	var names []string
	for i, key := range c.Keys {
		if i == 0 || c.Each != nil {
			names = append(names, KeyName(key))
		}
	}
	return strings.Join(names, " ")
}

func (c Command) draw() {
	label := c.Name
	if c.Detail != nil {
		label += " " + c.Detail()
	}
	switch {
	case c.Each != nil:
	case c.Items != nil:
		c.Items()
	case widget.MenuItem(label, c.Shortcut(), c.Checked != nil && c.Checked(), c.enabled()):
		c.Run()
	}
}

var keyNames = map[imgui.Key]string{
	imgui.KeyEscape:    "Esc",
	imgui.KeyLeftArrow: "←", imgui.KeyRightArrow: "→", imgui.KeyUpArrow: "↑", imgui.KeyDownArrow: "↓",
}

// KeyName returns a shortcut as it is shown.
func KeyName(key imgui.Key) string {
	switch name, special := keyNames[key]; {
	case special:
		return name
	case key >= Char(1):
		return string(rune(key >> charShift))
	case key&imgui.ModCtrl != 0 && runtime.GOOS == "darwin": // where ImGui swaps the two
		return "Cmd+" + KeyName(key&^imgui.ModCtrl)
	case key&imgui.ModCtrl != 0:
		return "Ctrl+" + KeyName(key&^imgui.ModCtrl)
	case key&imgui.ModShift != 0:
		return "Shift+" + KeyName(key&^imgui.ModShift)
	}
	return imgui.KeyName(key)
}

// Menu is a named list of commands.
type Menu struct {
	Name     string
	Commands []Command
}

// Bar is all the menus.
type Bar struct {
	Menus   []Menu
	Reduced bool // to the commands that work everywhere
}

func (b *Bar) offers(c Command) bool { return !b.Reduced || c.Everywhere }

// Draw shows the bar. rest fills what the menus leave of it, unless it is reduced.
func (b *Bar) Draw(rest func()) {
	if !imgui.BeginMainMenuBar() {
		return
	}
	defer imgui.EndMainMenuBar()
	for _, m := range b.Menus {
		if !slices.ContainsFunc(m.Commands, b.offers) {
			continue
		}
		widget.Menu(m.Name, func() {
			for _, c := range m.Commands {
				if b.offers(c) {
					c.draw()
				}
			}
		})
	}
	if !b.Reduced {
		rest()
	}
}

// ReadKeys runs the commands whose shortcuts were pressed, or are among the typed
// characters. A held key does not repeat while the world is busy.
func (b *Bar) ReadKeys(busy bool, typed string) {
	if widget.KeysTaken() {
		return
	}
	b.runFirst(func(c Command) int { return c.pressed(!busy && widget.MayRepeat()) })
	for _, char := range []byte(typed) { // no byte of a longer character is ASCII
		b.runFirst(func(c Command) int { return slices.Index(c.Keys, Char(char)) })
	}
}

func (b *Bar) runFirst(keyOf func(Command) int) {
	for _, m := range b.Menus {
		for _, c := range m.Commands {
			key := keyOf(c)
			if key < 0 || !b.offers(c) || !c.enabled() {
				continue
			}
			if c.Each != nil {
				c.Each(key)
			} else {
				c.Run()
			}
			return
		}
	}
}
