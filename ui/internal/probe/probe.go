// Package probe lets a test see inside the window. When the environment names
// a file, each frame leaves there where its widgets are and what they show.
package probe

import (
	"encoding/json"
	"image"
	"os"
)

// Variable is the environment variable that names the file.
const Variable = "LIFEPLUS_PROBE"

// Report describes one frame.
type Report struct {
	Settled bool                       // all input that has arrived has been acted on
	Syncs   int                        // presses of the Pause key, with which a test ends its input
	Widgets map[string]image.Rectangle // in the window's units
	Facts   map[string]string
}

var (
	path    = os.Getenv(Variable)
	current = Report{Widgets: map[string]image.Rectangle{}, Facts: map[string]string{}}
	earlier = map[string]image.Rectangle{} // the widgets of the frame before
)

// On reports whether a test is watching.
func On() bool { return path != "" }

// Widget records where a widget is in this frame.
func Widget(name string, at image.Rectangle) {
	if On() {
		current.Widgets[name] = at
	}
}

// Fact records something that this frame shows.
func Fact(name, value string) {
	if On() {
		current.Facts[name] = value
	}
}

// Appearing reports whether this frame has a new widget. ImGui may need another to find its place.
func Appearing() bool {
	for name := range current.Widgets {
		if _, known := earlier[name]; !known {
			return true
		}
	}
	return false
}

// Flush ends the frame.
func Flush(synced, settled bool) error {
	if !On() {
		return nil
	}
	current.Settled = settled
	if synced {
		current.Syncs++
	}
	data, err := json.Marshal(current)
	if err != nil {
		return err
	}
	earlier, current.Widgets = current.Widgets, earlier
	clear(current.Widgets)
	clear(current.Facts)
	if err := os.WriteFile(path+".new", data, 0o600); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
