//go:build cgo && !nogui

package board

import (
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

type predecessorDialog struct {
	open  bool
	query predecessorQuery
	asked predecessorQuery
	page  int
	fresh bool // the limit is still the dialog's own guess
}

type predecessorQuery struct {
	byColor     bool
	maxCounters int32
}

func (b *board) askPredecessors() {
	b.Paused = true
	counters := int32(b.Game().At.Position.Counters.Count())
	b.predecessors = predecessorDialog{open: true, fresh: true, query: predecessorQuery{maxCounters: max(counters+1, 3)}}
}

func (b *board) drawPredecessors() {
	d := &b.predecessors
	widget.Dialog("Predecessors", &d.open, galleryWidth, func() {
		if b.Match.Rules().TwoColors {
			pick("Match", &d.query.byColor, []bool{false, true}, "By shape", "By color")
		}
		slider("Max counters", &d.query.maxCounters, 1, 64)
		if found := b.Predecessors; found.Ready && d.fresh {
			d.fresh, d.query.maxCounters = false, max(d.query.maxCounters, int32(found.Result.Lightest))
		}
		if d.query != d.asked {
			d.asked, d.page = d.query, 0
			b.AskPredecessors(d.query.byColor, int(d.query.maxCounters))
		}
		widget.Child("found", widget.Size(0, 480), 0, b.drawFound)
		closeButton(&d.open)
	})
	if !d.open {
		b.Predecessors.Reset()
	}
}

func (b *board) drawFound() {
	if drawProgress(&b.Predecessors) {
		return
	}
	d, found := &b.predecessors, b.Predecessors.Result
	imgui.AlignTextToFramePadding()
	if found.Err != nil {
		say("predecessors", widget.Warning, "Stopped before all were counted.")
	} else {
		say("predecessors", widget.Plain, found.Summary())
	}
	if len(found.List) == 0 {
		return
	}
	shown := found.List[d.page*pageSize:]
	shown = shown[:min(pageSize, len(shown))]
	if widget.ButtonIf(d.page > 0, "Lighter", "") {
		d.page--
	}
	if imgui.SameLine(); widget.ButtonIf((d.page+1)*pageSize < len(found.List), "Heavier", "") {
		d.page++
	}
	imgui.SameLine()
	widget.Colored(widget.Muted, fmt.Sprintf("Page %d of %d. Click a position to play from it.", d.page+1, (len(found.List)+pageSize-1)/pageSize))
	gallery(galleryColumns, len(shown), func(i int) {
		if thumbnail(fmt.Sprint("predecessor ", i+1), widget.Px(112), shown[i]) {
			b.StartFrom(shown[i])
			d.open = false
		}
		widget.Colored(widget.Muted, words.Plural(shown[i].Counters.Count(), "counter"))
	})
}
