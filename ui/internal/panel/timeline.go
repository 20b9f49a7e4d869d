//go:build cgo && !nogui

package panel

import (
	"fmt"
	"strconv"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/run/history"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

type timelineBar struct {
	timeline *explorer.Timeline
	status   *session.Status
	notices  *explorer.Notices
}

func (b timelineBar) draw() {
	s := b.status
	if undo := b.timeline.UndoLabel(); widget.ButtonIf(undo != "", "Undo", undo) {
		b.timeline.Undo()
	}
	if imgui.SameLineV(0, widget.Px(3)); widget.ButtonIf(s.Redo != "", "Redo", s.Redo) {
		b.timeline.Redo()
	}
	if imgui.SameLine(); s.TooBig {
		text := fmt.Sprintf("Too big to rewind, or to undo a clear: that takes %s MiB (Edit → History memory).",
			words.Count(history.BudgetFor(s.Shape)>>20+1))
		widget.Colored(widget.Warning, text)
		widget.Tooltip(text)
		widget.Report("timeline", text)
		return
	}
	fill(0)
	b.drawScrubber(s.Timeline)
}

func (b timelineBar) drawScrubber(line history.Timeline) {
	const mostStops = 1 << 16
	span := max(1, line.Last-line.First)
	stops := min(span, mostStops)
	share := func(generation uint64) float32 {
		if generation == line.Last { // also if it is the first
			return 1
		}
		return float32(generation-line.First) / float32(span)
	}
	widget.Report("timeline handle", fmt.Sprint(share(line.Now)))
	text := words.Count(line.Now) + " of " + words.Count(line.Last)
	if long := "generation " + text; imgui.CalcTextSize(long).X < imgui.CalcItemWidth() {
		text = long
	}
	widget.Slider{
		Name: "Timeline", At: share(line.Now) * float32(stops), Last: int(stops),
		Value: strconv.FormatUint(line.Now, 10),
		Text:  text,
		Slid: func(stop int) {
			b.timeline.Scrub(line.First + span/stops*uint64(stop) + span%stops*uint64(stop)/stops)
		},
		Typed: parsed(explorer.ParseTarget, b.notices, b.timeline.GoTo),
	}.Draw()
	from, size := imgui.ItemRectMin(), imgui.ItemRectSize()
	widget.Tooltip(fmt.Sprintf("Drag to rewind, or right-click to type a generation, also a later one. "+
		"The ticks are your changes. The history takes %d MiB.", b.status.HistoryBytes>>20))
	var last float32
	for _, mark := range line.Marks {
		if at := from.X + share(mark)*(size.X-widget.Px(2)); at >= last+1 {
			last = at
			top := imgui.Vec2{X: at, Y: from.Y + size.Y*0.8}
			bottom := imgui.Vec2{X: at + widget.Px(2), Y: from.Y + size.Y}
			imgui.WindowDrawList().AddRectFilled(top, bottom, widget.Packed(widget.Warning))
		}
	}
}
