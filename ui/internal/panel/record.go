//go:build cgo && !nogui

package panel

import (
	"fmt"
	"image"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/ui/internal/camera"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

type recordDialog struct {
	recorder  *explorer.Recorder
	view      *explorer.View
	selection *explorer.Selection
	status    *session.Status
	files     *files
	timeline  *explorer.Timeline
	filmRamp  func(path string, shoot explorer.Shoot)

	open       bool
	wholeRamp  bool
	region     region
	zoom       camera.Zoom
	every, fps int32
}

// region is a part of the world that can be filmed.
type region struct {
	name  string
	cells image.Rectangle
}

func (d *recordDialog) regions() []region {
	regions := []region{{"What is in view", d.view.Cells()}, {"The whole world", d.view.Camera.World()}}
	if d.selection.Any() {
		return append([]region{{"The selection", d.selection.Area}}, regions...)
	}
	return regions
}

func (d *recordDialog) ask() {
	d.open, d.region, d.zoom = true, d.regions()[0], d.view.Camera.Zoom
	d.every, d.fps = 1, 25
	var first, last uint64
	if first, last, d.wholeRamp = d.timeline.RampToFilm(); d.wholeRamp {
		const frames = 400
		d.every = int32(max(1, min((last-first)/frames, 1<<30)))
	}
}

func (d *recordDialog) draw() {
	widget.Dialog("Record a film", &d.open, 420, func() {
		widget.Caption("Region", formCaptionWidth)
		fill(0)
		if widget.Choice("Region", &d.region, d.regions(), func(r region) string { return r.name }) {
			const side = 1024
			d.zoom = camera.Fitting(d.region.cells.Size(), image.Pt(side, side))
		}
		d.drawScale()
		numberField("Interval", "generations a frame", &d.every, 1<<30)
		numberField("Rate", "frames a second", &d.fps, save.MaxFPS)
		d.drawRamp()
		shoot := explorer.Shoot{Frame: d.view.Frame(d.region.cells, d.zoom), Every: uint64(d.every), FPS: int(d.fps)}
		widget.Colored(widget.Muted, explorer.FormatSize(shoot.Frame.Size())+" pixels")
		problem := shoot.Frame.Validate(d.status.Shape, save.MaxFilmSide)
		if widget.Confirm("Record…", &d.open, problem) && problem == nil {
			d.open = false
			record := func(path string) { d.recorder.Start(path, shoot) }
			if d.wholeRamp {
				record = func(path string) { d.filmRamp(path, shoot) }
			}
			d.files.askSave("Save the film", fileTypes(save.KindFilm), record)
		}
	})
}

func (d *recordDialog) drawRamp() {
	if first, last, found := d.timeline.RampToFilm(); found {
		widget.Caption("Ramp", formCaptionWidth)
		widget.Checkbox("Film all of it", &d.wholeRamp)
		widget.Tooltip(fmt.Sprintf("Go back to generation %d, and stop the film at %d.", first, last))
	}
}

func (d *recordDialog) drawScale() {
	widget.Caption("Scale", formCaptionWidth)
	if widget.Button("Smaller", "") {
		d.zoom = d.zoom.Farther()
	}
	imgui.SameLine()
	if widget.Button("Larger", "") {
		d.zoom = d.zoom.Closer()
	}
	imgui.SameLine()
	widget.Text(d.zoom.String() + " pixels to cells")
}

func numberField(caption, unit string, value *int32, most int32) {
	widget.Caption(caption, formCaptionWidth)
	imgui.SetNextItemWidth(widget.Px(100))
	imgui.InputIntV("##"+caption, value, 0, 0, 0)
	widget.Mark(caption)
	imgui.SameLine()
	widget.Text(unit)
	*value = max(1, min(*value, most))
}
