//go:build cgo && !nogui

package panel

import (
	"fmt"
	"image"
	"reflect"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// axisStrip is the picture of a landscape's axis. It is drawn anew only when that changes.
type axisStrip struct {
	shown   picture.Axis
	texture widget.Texture
}

// drawAxes puts a landscape's axes against the cells in view. The view has left room for them.
func (f *fieldPanel) drawAxes(list *imgui.DrawList) {
	c := &f.x.View.Camera
	all := c.Pixels(c.World())
	seen := all.Intersect(c.Port)
	if seen.Empty() {
		return
	}
	for i, axis := range f.x.View.Axes(all.Min.Sub(seen.Min), seen.Size(), c.Zoom) {
		strip, corner, kind := &f.axes[i], image.Pt(seen.Min.X, seen.Max.Y), knobs.Across
		if !reflect.DeepEqual(axis, strip.shown) {
			strip.shown = axis
			strip.texture.Set(axis.Draw())
		}
		if axis.Up {
			corner, kind = seen.Min.Sub(image.Pt(strip.texture.Size().X, 0)), knobs.Up
		}
		from, to := f.layout.Box(image.Rectangle{corner, corner.Add(strip.texture.Size())})
		list.AddImage(strip.texture.Ref(), from, to)
		widget.MarkArea("axis "+string(kind), from, to)
		widget.Report("values "+string(kind), fmt.Sprint(axis.Ticks))
	}
}
