package explorer

import (
	"image"
	"math"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/ui/internal/camera"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
)

// View is how the world is looked at.
type View struct {
	Camera camera.Camera
	Scale  float32         // framebuffer pixels for one of an ordinary display
	Room   image.Rectangle // the port, were no panel docked
	Given  picture.Look    // by --palette; it stands until the user chooses another

	world    *World
	settings *settings.Settings
	knobs    *Knobs
	filling  bool            // a soup is to leave no margin, as in a presentation
	whole    bool            // the present world is to be seen all at once, as a colony is
	start    image.Rectangle // cells to show once the port is known
	resumed  *camera.Look    // in place of those, for a kept world
	framing  func()          // what last placed the camera; it is done again for another port
	framedAt camera.Look     // unless the user has moved it from here
	load     *pattern.About  // the one that Camera looks at

	grew bool                            // the world was endless at the last look
	lent map[*pattern.About]picture.Look // to the loads that came with one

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
	const nearlyAll = 0.85
	v.Camera.FitWithin(cells, nearlyAll)
	if v.seenWhole() {
		return
	}
	if legible := int(math.Round(3 * float64(v.Scale))); whole && v.Camera.Zoom.Factor() < 0.6*float64(legible) {
		v.Camera.Zoom = camera.Zoom{Pixels: legible, Cells: 1}
	}
	if whole && (v.filling || !v.Camera.Port.In(v.Camera.Pixels(cells)) && v.Cells() != cells) {
		v.cover()
	}
}

// SetFilling lets the world fill the field from now on, or no longer. A pattern stays as it is framed.
func (v *View) SetFilling(on bool) {
	if v.filling = on; on && !v.world.Status.Grows.Any() {
		look := v.Camera.Look()
		v.frame(func() {
			if v.Camera.SetLook(look); v.seenWhole() {
				v.Camera.Fit(v.Camera.World())
			} else if v.filling {
				v.cover()
			}
		})
	}
}

// seenWhole reports whether a part of the world would say little.
func (v *View) seenWhole() bool { return v.whole || v.world.Status.Plan.Landscape() }

// cover zooms in until the world leaves no margin.
func (v *View) cover() {
	c := &v.Camera
	for c.Zoom != c.Zoom.Closer() && !c.Port.In(c.Pixels(c.World())) {
		if c.Center(c.World()); !c.Port.In(c.Pixels(c.World())) {
			c.Zoom = c.Zoom.Closer()
		}
	}
}

// Fit shows the whole world.
func (v *View) Fit() { v.frame(func() { v.Camera.Fit(v.Camera.World()) }) }

func (v *View) framePattern(cells image.Rectangle) {
	v.frame(func() { v.Camera.FitWithin(withRoom(cells).Intersect(v.Camera.World()), 0.75) })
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
	if plan, axis := v.world.Status.Plan, picture.AxisWidth(v.Scale); plan != nil && min(port.Dx(), port.Dy()) > 2*axis {
		if plan.Has(knobs.Up) {
			port.Min.X += axis
		}
		if plan.Has(knobs.Across) {
			port.Max.Y -= axis
		}
	}
	again := port != v.Camera.Port && !port.Empty() && v.framed()
	if v.Camera.Port = port; again {
		v.frame(v.framing)
	}
}

// Cells returns those that are on screen.
func (v *View) Cells() image.Rectangle { return v.Camera.Visible(0) }
