//go:build cgo && !nogui

package app

import (
	"context"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/platform"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// quitting is the way from a wish to close the window to its end.
type quitting struct {
	window *platform.Window
	keeper *explorer.Keeper
	save   func()

	keeping, kept bool
	err           error // what was not kept
	asking        bool  // whether to quit all the same
	confirmed     bool
}

// done reports whether the window may close now. It waits for all that was
// asked of the world, such as a save.
func (q *quitting) done(ctx context.Context) bool {
	switch {
	case q.confirmed, q.kept && (q.err == nil || ctx.Err() != nil):
		return true
	case q.kept:
		q.keeping, q.kept, q.asking = false, false, true
		q.keeper.GoOn()
		q.window.SetClosing(false)
		q.window.Wake()
	case !q.keeping && (ctx.Err() != nil || q.window.Closing()):
		q.keeping = true
		q.keeper.End(func(err error) { q.kept, q.err = true, err })
	}
	return false
}

func (q *quitting) drawDialog() {
	widget.Dialog("Quit", &q.asking, 440, func() {
		if widget.Confirm("Quit anyway", &q.asking, q.err) {
			q.confirmed, q.err = true, nil
		}
		imgui.SameLine()
		if widget.Button("Save the world elsewhere…", "") {
			q.asking = false
			q.save()
		}
	})
}
