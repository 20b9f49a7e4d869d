//go:build cgo && !nogui

package ui

import (
	"context"
	"errors"
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// quitting is the way from a wish to close the window to its end.
type quitting struct {
	asking    bool // whether to lose a world that is too large to keep
	confirmed bool
	keeping   bool
	err       error
}

// done reports whether the window may close now. It waits for all that was
// asked of the world, such as a save.
func (a *app) done(ctx context.Context) bool {
	q := &a.quit
	switch {
	case q.keeping:
		return !a.x.Status.Busy
	case (ctx.Err() != nil || a.window.Closing()) && !a.explored:
		q.err = a.x.Settings.Save() // the world kept before stays as it is
		return true
	case ctx.Err() != nil, q.confirmed, a.window.Closing() && a.x.CanKeep():
		q.keeping = true
		a.x.Keep(func(err error) {
			if err != nil && !errors.Is(err, context.Canceled) {
				q.err = fmt.Errorf("the world was not kept for next time: %w", err)
			}
		})
	case a.window.Closing():
		a.window.SetClosing(false)
		q.asking = true
		a.window.Wake()
	}
	return false
}

func (a *app) drawQuitDialog() {
	q := &a.quit
	widget.Dialog("Quit", &q.asking, 400, func() {
		widget.Wrapped("This world is too large to be kept for next time by itself.")
		if widget.Confirm("Quit", &q.asking, nil) {
			q.asking, q.confirmed = false, true
		}
		imgui.SameLine()
		if widget.Button("Save it first…", "") {
			q.asking = false
			a.askSaveWorld()
		}
	})
}
