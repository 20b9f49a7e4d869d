package explorer

import (
	"image"
	"math"
	"slices"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/camera"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
)

// View is how the world is looked at.
type View struct {
	Camera camera.Camera
	Scale  float32         // framebuffer pixels for one of an ordinary display
	Room   image.Rectangle // the port, were no panel docked

	world    *World
	settings *settings.Settings
	start    image.Rectangle // cells to show once the port is known
	resumed  *camera.Look    // in place of those, for a kept world
	framing  func()          // what last placed the camera; it is done again for another port
	framedAt camera.Look     // unless the user has moved it from here
	load     *pattern.About  // the one that Camera looks at

	grew      bool           // the world was endless at the last look
	changesOf *pattern.About // the load that is shown by recent change, whatever the settings say

	// For an Undo to return to.
	earlierLoad   *pattern.About
	earlierCamera camera.Camera
}

// followGrowth keeps the camera on the same cells when an endless world has grown, or has been rewound to a smaller one.
func (v *View) followGrowth() (shift image.Point, grown bool) {
	status, from := &v.world.Status, v.Camera.World().Max
	endless, to := v.grew || status.Grows.Any(), status.Shape.Bounds().Max
	if v.grew = status.Grows.Any(); !endless || status.About != v.load || from == to {
		return shift, false
	}
	wasFramed, look := v.framed(), v.Camera.Look()
	shift = world.Shift(from, to)
	v.Camera = camera.New(to, v.Camera.Port, v.Camera.Zoom)
	v.Camera.LookAt(look.X+float64(shift.X), look.Y+float64(shift.Y))
	if wasFramed { // but what framed it knows only the old places
		v.frame(nothing)
	}
	return shift, true
}

// followWorld reports whether it found another world than the last time.
func (v *View) followWorld() (replaced bool) {
	load, bounds, port := v.world.Status.About, v.world.Status.Shape.Bounds(), v.Camera.Port
	replaced = load != v.load || bounds != v.Camera.World()
	if replaced {
		next := camera.New(bounds.Max, port, camera.Zoom{Pixels: 1, Cells: 1})
		next.Fit(bounds)
		if load == v.earlierLoad && bounds == v.earlierCamera.World() {
			next = v.earlierCamera
			next.Port = port
		}
		v.earlierLoad, v.earlierCamera = v.load, v.Camera
		v.load, v.Camera, v.framing = load, next, nil
	}
	if !v.start.Empty() && !port.Empty() {
		if start := v.start; v.resumed == nil || !v.Camera.SetLook(*v.resumed) {
			v.frame(func() { v.showStart(start) })
		}
		v.start, v.resumed = image.Rectangle{}, nil
	}
	return replaced
}

// showStart looks at the cells that a world starts with: at a pattern with room
// around it to grow, and at a whole world closely enough to see its cells.
func (v *View) showStart(cells image.Rectangle) {
	whole := cells == v.Camera.World()
	if !whole {
		cells = withRoom(cells)
	}
	v.Camera.Fit(cells)
	if v.world.Status.Plan.Landscape() { // a part of one says little
		return
	}
	if legible := int(math.Round(3 * float64(v.Scale))); whole && v.Camera.Zoom.Factor() < float64(legible) {
		v.Camera.Zoom = camera.Zoom{Pixels: legible, Cells: 1}
	}
}

// Fit shows the whole world.
func (v *View) Fit() { v.frame(func() { v.Camera.Fit(v.Camera.World()) }) }

func (v *View) framePattern(cells image.Rectangle) {
	v.frame(func() { v.Camera.Fit(withRoom(cells).Intersect(v.Camera.World())) })
}

func withRoom(cells image.Rectangle) image.Rectangle {
	const room = 32
	return cells.Inset(-max(room, min(cells.Dx(), cells.Dy())/4))
}

func (v *View) frame(place func()) {
	place()
	v.framing, v.framedAt = place, v.Camera.Look()
}

// framed reports whether the camera is still where the program put it.
func (v *View) framed() bool { return v.framing != nil && v.framedAt == v.Camera.Look() }

// setPort keeps what was fitted in view when a panel opens or the window is resized.
func (v *View) setPort(port image.Rectangle) {
	again := port != v.Camera.Port && !port.Empty() && v.framed()
	if v.Camera.Port = port; again {
		v.frame(v.framing)
	}
}

// Cells returns those that are on screen.
func (v *View) Cells() image.Rectangle { return v.Camera.Visible(0) }

// Frame returns a picture of the cells at the zoom and in the colors on screen.
func (v *View) Frame(cells image.Rectangle) save.Frame {
	frame := save.Frame{Zoom: v.Camera.Zoom.Pixels}
	frame.Area, frame.Scale, frame.Palette = cells, v.Camera.Zoom.Cells, v.Coloring().Palette
	frame.Reveal, frame.World = true, v.Camera.World().Max
	return frame
}

// Coloring is a way to color the cells.
type Coloring struct {
	Name, About string
	Palette     picture.Palette
}

const recentChange = "Recent change"

var colorings = []Coloring{
	{"Two colors", "x in blue and o in orange, deeper with age.", picture.TwoColors()},
	{"Age", "Violet at birth, red from 255 steps on.", picture.Rainbow()},
	{"Age, color-blind", "Lighter with age, from blue to yellow.", picture.MustLook("color-blind").Palette(life.Shape{})},
	{recentChange, "Births and deaths glow; what lasts is dim. Shows islands of order in chaos.",
		picture.MustLook("change").Palette(life.Shape{})},
	{"Plain", "Every live cell is white.", picture.Plain()},
}

// Colorings returns those that suit the world, the default first.
func (v *View) Colorings() []Coloring {
	if v.world.Status.Shape.TwoColors {
		return colorings
	}
	return colorings[1:]
}

func (v *View) coloringName() *string {
	if v.world.Status.Shape.TwoColors {
		return &v.settings.TwoColorView
	}
	return &v.settings.View
}

// Coloring returns the one in use.
func (v *View) Coloring() Coloring {
	all, name := v.Colorings(), *v.coloringName()
	if v.changesOf == v.world.Status.About {
		name = recentChange
	}
	return all[max(0, slices.IndexFunc(all, func(c Coloring) bool { return c.Name == name }))]
}

// SetColoring chooses the one for worlds with as many colors as this one.
func (v *View) SetColoring(c Coloring) { *v.coloringName(), v.changesOf = c.Name, nil }
