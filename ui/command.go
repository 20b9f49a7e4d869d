//go:build cgo && !nogui

package ui

import (
	"runtime"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// A command is an entry of a menu and its shortcuts. The menus, the keys and
// the help are all made from the one list of them.
type command struct {
	name    string
	keys    []imgui.Key // with their modifiers; the first is shown
	run     func()
	enabled func() bool   // nil means always
	checked func() bool   // nil means never
	detail  func() string // follows the name
	items   func()        // draws entries of its own in the command's place
	each    func(key int) // in place of run, for keys that each do their own and have no entry

	repeats    bool // while the key is held
	divided    bool // from the command above
	everywhere bool // also while another screen fills the window
}

type menu struct {
	name       string
	commands   []command
	everywhere bool
}

func keys(list ...imgui.Key) []imgui.Key { return list }

// toggle returns a command that flips a setting.
func toggle(name string, value *bool, shortcuts ...imgui.Key) command {
	return command{name: name, keys: shortcuts, run: func() { *value = !*value }, checked: func() bool { return *value }}
}

func (c command) afterLine() command {
	c.divided = true
	return c
}

func (c command) isEnabled() bool { return c.enabled == nil || c.enabled() }

// pressed returns the index of the key that went down, or -1. A held key repeats
// only if the world keeps up.
func (c command) pressed(busy bool) int {
	held := imgui.Key(imgui.CurrentIO().KeyMods())
	return slices.IndexFunc(c.keys, func(key imgui.Key) bool {
		return key&imgui.ModMask == held && imgui.IsKeyPressedBoolV(key&^imgui.ModMask, c.repeats && !busy)
	})
}

func (c command) shortcut() string {
	var names []string
	for i, key := range c.keys {
		if i == 0 || c.each != nil {
			names = append(names, keyName(key))
		}
	}
	return strings.Join(names, " ")
}

var keyNames = map[imgui.Key]string{
	imgui.KeyLeftBracket: "[", imgui.KeyRightBracket: "]", imgui.KeyEqual: "+", imgui.KeyMinus: "-",
	imgui.ModShift | imgui.KeyComma: "<", imgui.ModShift | imgui.KeyPeriod: ">", imgui.KeyEscape: "Esc",
	imgui.KeyLeftArrow: "←", imgui.KeyRightArrow: "→", imgui.KeyUpArrow: "↑", imgui.KeyDownArrow: "↓",
}

func keyName(key imgui.Key) string {
	switch name, special := keyNames[key]; {
	case special:
		return name
	case key&imgui.ModCtrl != 0 && runtime.GOOS == "darwin": // where ImGui swaps the two
		return "Cmd+" + keyName(key&^imgui.ModCtrl)
	case key&imgui.ModCtrl != 0:
		return "Ctrl+" + keyName(key&^imgui.ModCtrl)
	case key&imgui.ModShift != 0:
		return "Shift+" + keyName(key&^imgui.ModShift)
	}
	return imgui.KeyName(key)
}

// offers reports whether a command applies to the screen in front.
func (a *app) offers(m menu, c command) bool {
	return a.stage.front == nil || m.everywhere || c.everywhere
}

func (a *app) drawMenus() {
	if !imgui.BeginMainMenuBar() {
		return
	}
	for _, m := range a.menus {
		if slices.ContainsFunc(m.commands, func(c command) bool { return a.offers(m, c) }) {
			widget.Menu(m.name, func() { a.drawMenu(m) })
		}
	}
	imgui.EndMainMenuBar()
}

func (a *app) drawMenu(m menu) {
	for _, c := range m.commands {
		if c.each != nil || !a.offers(m, c) {
			continue
		}
		if c.divided && a.stage.front == nil {
			imgui.Separator()
		}
		label := c.name
		if c.detail != nil {
			label += " " + c.detail()
		}
		if c.items != nil {
			c.items()
		} else if widget.MenuItem(label, c.shortcut(), c.checked != nil && c.checked(), c.isEnabled()) {
			c.run()
		}
	}
}
