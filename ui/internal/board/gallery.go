//go:build cgo && !nogui

package board

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

const (
	galleryColumns = 6
	galleryWidth   = 760
	pageSize       = 3 * galleryColumns
)

// gallery calls draw for each of so many cells of a grid.
func gallery(columns int32, cells int, draw func(i int)) {
	const flags = imgui.TableFlagsSizingStretchSame | imgui.TableFlagsPadOuterX
	if !imgui.BeginTableV("gallery", columns, flags, imgui.Vec2{}, 0) {
		return
	}
	for i := range cells {
		imgui.TableNextColumn()
		imgui.Spacing()
		draw(i)
	}
	imgui.EndTable()
}

func closeButton(open *bool) {
	if imgui.Spacing(); widget.WideButton("Close", "", 90) {
		*open = false
	}
}
