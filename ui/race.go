//go:build cgo && !nogui

package ui

import (
	"fmt"
	"strconv"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

type racePanel struct {
	open bool
	race *explorer.Race
}

func (a *app) drawRace() {
	p := &a.race
	widget.Window("GPU vs CPU", &p.open, widget.Size(440, 0), func() {
		widget.Note(widget.Muted, "Runs a copy of this world on each, and compares every cell.")
		if widget.ButtonIf(!a.x.Status.Busy, "Run both", "") {
			a.x.Race([2]string{machine.GPU, machine.CPU}, time.Second, func(r explorer.Race) { p.race = &r })
		}
		if p.race != nil {
			drawRaceResult(p.race)
		}
	})
}

func drawRaceResult(r *explorer.Race) {
	imgui.SeparatorText(fmt.Sprintf("%s steps from generation %s", words.Count(r.Steps), words.Count(r.From)))
	winner, loser := r.Lanes[0], r.Lanes[1]
	if loser.Rate > winner.Rate {
		winner, loser = loser, winner
	}
	for _, lane := range r.Lanes {
		widget.Wrapped(lane.Name + " on " + lane.Device)
		imgui.ProgressBarV(float32(lane.Rate/winner.Rate), imgui.Vec2{X: -1},
			fmt.Sprintf("%s steps/s, %s cells/s", words.Rate(lane.Rate), words.Rate(lane.Rate*float64(r.Cells))))
	}
	widget.Text(fmt.Sprintf("%s is %s times as fast.", winner.Name, words.Rate(winner.Rate/loser.Rate)))
	if d := r.Difference; d.Cells == 0 {
		widget.Text("Cells that differ: 0")
	} else {
		widget.Colored(widget.Warning, fmt.Sprintf("Cells that differ: %s, the first at %d, %d", words.Count(d.Cells), d.First.X, d.First.Y))
	}
	widget.Report("cells that differ", strconv.FormatUint(r.Difference.Cells, 10))
}
