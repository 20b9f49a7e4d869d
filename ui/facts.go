//go:build cgo && !nogui

package ui

import (
	"fmt"
	"image"
	"runtime"
	"strconv"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// facts keeps the digests that a test is told of.
type facts struct {
	digests life.Digests
	version uint64 // of the world that they describe
	asked   bool
}

// reportFacts tells a test what the explorer shows.
func (a *app) reportFacts() {
	x, s := a.x, &a.x.Status
	for name, value := range map[string]string{
		"rule": s.Rule.String(), "size": explorer.FormatSize(s.Shape.Bounds().Max), "edge": s.Shape.Edge.String(),
		"generation": fmt.Sprint(s.Generation), "population": fmt.Sprint(s.Population), "seed": fmt.Sprint(s.Seed),
		"tool": string(x.Tool), "engine": s.Engine.Name, "moving": strconv.FormatBool(x.Moving()), "speed": fmt.Sprint(x.Speed()), "rate": fmt.Sprint(s.Rate),
		"zoom": fmt.Sprint(x.Camera.Zoom.Factor()), "typing": strconv.FormatBool(imgui.CurrentIO().WantTextInput()), "full screen": strconv.FormatBool(a.window.FullScreen()),
		"history bytes": fmt.Sprint(s.HistoryBytes), "goroutines": fmt.Sprint(runtime.NumGoroutine()),
	} {
		widget.Report(name, value)
	}
	from, to := a.cellBox(image.Rect(0, 0, 1, 1))
	widget.MarkArea("first cell", from, to)

	const largestDigested = 1 << 22
	switch f := &a.facts; {
	case x.Moving() || s.Shape.Cells() > largestDigested:
	case f.version == s.Version && !s.Busy:
		widget.Report("digest", f.digests.Cells)
		widget.Report("age digest", f.digests.Ages)
		widget.Report("color digest", f.digests.Colors)
	case f.version != s.Version && !f.asked:
		f.asked = true
		version := s.Version
		x.Digests(func(d life.Digests) { *f = facts{digests: d, version: version} })
	}
}
