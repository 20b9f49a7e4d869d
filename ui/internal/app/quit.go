//go:build cgo && !nogui

package app

import (
	"context"
	"errors"
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/platform"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// quitting is the way from a wish to close the window to its end.
type quitting struct {
	window *platform.Window
	x      *explorer.Explorer
	save   func()

	explored  bool // the explorer has been on screen
	asking    bool // whether to lose a world that is too large to keep
	confirmed bool
	keeping   bool
	err       error
}

// done reports whether the window may close now. It waits for all that was
// asked of the world, such as a save.
func (q *quitting) done(ctx context.Context) bool {
	switch {
	case q.keeping:
		return !q.x.World.Status.Busy
	case (ctx.Err() != nil || q.window.Closing()) && !q.explored:
		q.err = q.x.Settings.Save() // the world kept before stays as it is
		return true
	case ctx.Err() != nil, q.confirmed, q.window.Closing() && q.x.Keeper.CanKeep():
		q.keeping = true
		q.x.Keeper.Keep(func(err error) {
			if err != nil && !errors.Is(err, context.Canceled) {
				q.err = fmt.Errorf("the world was not kept for next time: %w", err)
			}
		})
	case q.window.Closing():
		q.window.SetClosing(false)
		q.asking = true
		q.window.Wake()
	}
	return false
}

func (q *quitting) drawDialog() {
	widget.Dialog("Quit", &q.asking, 400, func() {
		widget.Wrapped("This world is too large to be kept for next time by itself.")
		if widget.Confirm("Quit", &q.asking, nil) {
			q.asking, q.confirmed = false, true
		}
		imgui.SameLine()
		if widget.Button("Save it first…", "") {
			q.asking = false
			q.save()
		}
	})
}
