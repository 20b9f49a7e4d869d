// Package screen is the seam by which a part of the program other than the
// explorer gets a place in the window. Implement Screen, and add an Entry to
// the list in ui/run.go; the Window menu then opens it.
package screen

import (
	"image"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/gallery"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// Screen draws with ImGui. The window calls it on the main thread only.
type Screen interface {
	// Draw adds this frame's widgets to the current ImGui window, which the
	// caller begins and ends. Frames come only after input or Env.Wake.
	Draw()
	// Close stops the screen's goroutines and frees its engines and textures.
	// It is called when a panel is closed and when the window closes.
	Close()
}

// Dropper is a Screen that takes the files dropped on the window while it
// fills it.
type Dropper interface {
	Drop(path string)
}

// Entry names a screen and makes it when it is first shown.
type Entry struct {
	Name string // in the Window menu
	// A panel is docked beside the running explorer, and can be moved
	// and closed. Any other screen fills all below the menu bar and has the
	// keyboard to itself, while the explorer's world waits.
	Panel  bool
	Size   image.Point // of a panel, as widget.Window takes it, on a display of ordinary density
	Letter rune        // from A to Z: with Shift it opens the screen; 0 for none
	New    func(Env) Screen
}

// Env is what the window offers a screen.
type Env struct {
	// Host opens engines that share the window's GPU.
	Host *machine.Host
	// Rule is the big world's rule.
	Rule Rule
	// ShowLandscape starts a recipe in a new big world, as a step that can be undone.
	ShowLandscape func(knobs.Recipe)
	// Show starts an entry in a new big world, likewise.
	Show func(gallery.Entry)
	// Inspect calls look soon, on the big world's goroutine and between two
	// steps. It must only read, and must not keep the engine.
	Inspect func(look func(engine.Engine) error)
	// Wake asks for another frame: call it when a goroutine has news, or from
	// Draw to animate. Any goroutine may call it.
	Wake func()
	// Leave hides the screen and returns to the explorer.
	Leave func()
}

// Rule is the rule that the sliders show.
type Rule interface {
	// Chances returns it without knobs, and Current also without letters: as the nearest by counts.
	Chances() life.Rule
	// Recipe returns it with its formulas and knobs, and Still with one value for each knob.
	Recipe() knobs.Recipe
	Still() knobs.Recipe
	// SetRecipe changes it, as a step that can be undone.
	SetRecipe(knobs.Recipe)
}
