//go:build cgo && !nogui

package app

import (
	"fmt"
	"image"
	"runtime"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/panel"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// facts tells a test what the explorer shows.
type facts struct {
	digests life.Digests
	version uint64 // of the world that they describe
	asked   bool
}

func (f *facts) report(x *explorer.Explorer, layout *panel.Layout, fullScreen bool) {
	s := &x.World.Status
	for name, value := range map[string]string{
		"rule": s.State.Rule().String(), "size": explorer.FormatSize(s.Shape.Bounds().Max),
		"edge": s.Shape.Edge.String(), "seed": fmt.Sprint(s.Seed), "title": x.World.Title(),
		"generation": fmt.Sprint(s.Generation), "population": fmt.Sprint(s.Population),
		"engine": s.Engine.Name, "kernel": s.Engine.Kernel, "device": s.Engine.Device, "why not the GPU": s.Engine.Note,
		"moving": fmt.Sprint(x.Player.Moving()), "speed": fmt.Sprint(x.Player.Speed()), "rate": fmt.Sprint(s.Rate),
		"tool": string(x.Tools.Tool), "zoom": fmt.Sprint(x.View.Camera.Zoom.Factor()),
		"typing": fmt.Sprint(imgui.CurrentIO().WantTextInput()), "full screen": fmt.Sprint(fullScreen),
		"following": fmt.Sprint(x.Follower.On()), "history bytes": fmt.Sprint(s.HistoryBytes),
		"goroutines": fmt.Sprint(runtime.NumGoroutine()),
	} {
		widget.Report(name, value)
	}
	from, to := layout.Box(x.View.Camera.Pixels(image.Rect(0, 0, 1, 1)))
	widget.MarkArea("first cell", from, to)

	const largestDigested = 1 << 22
	switch {
	case x.Player.Moving() || s.Shape.Cells() > largestDigested:
	case f.version == s.Version && !s.Busy:
		widget.Report("digest", f.digests.Cells)
		widget.Report("age digest", f.digests.Ages)
		widget.Report("color digest", f.digests.Colors)
	case f.version != s.Version && !f.asked:
		f.asked = true
		version := s.Version
		x.World.Digests(func(d life.Digests) { *f = facts{digests: d, version: version} })
	}
}
