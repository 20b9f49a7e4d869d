//go:build cgo && !nogui

package panel

import (
	"fmt"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

type racePanel struct {
	engines *explorer.Engines
	status  *session.Status
	open    bool
	race    *explorer.Race
}

func (p *racePanel) draw() {
	widget.Note(widget.Muted, "Runs a copy of this world on each, and compares every cell.")
	if widget.ButtonIf(!p.status.Busy, "Run both", "") {
		p.engines.Race([2]string{machine.GPU, engine.CPU}, time.Second, func(r explorer.Race) { p.race = &r })
	}
	if p.race == nil {
		return
	}
	outdated := p.race.Outdated(p.status)
	imgui.BeginDisabledV(outdated != "")
	drawRaceResult(p.race)
	imgui.EndDisabled()
	if outdated != "" {
		widget.Note(widget.Warning, outdated)
	}
	widget.Report("race outdated", outdated)
}

func drawRaceResult(r *explorer.Race) {
	imgui.SeparatorText(fmt.Sprintf("%s steps from generation %s", words.Count(r.Steps), words.Count(r.State.Generation)))
	winner, loser := r.Lanes[0], r.Lanes[1]
	if loser.Rate() > winner.Rate() {
		winner, loser = loser, winner
	}
	widget.Report("race", r.Lanes[0].Info.Title()+" against "+r.Lanes[1].Info.Title())
	for _, lane := range r.Lanes {
		widget.Wrapped(lane.Info.Title() + " on " + lane.Info.Device)
		imgui.ProgressBarV(float32(lane.Rate()/winner.Rate()), imgui.Vec2{X: -1},
			fmt.Sprintf("%s steps/s, %s cells/s", words.Rate(lane.Rate()), words.Rate(lane.Rate()*float64(r.Shape.Cells()))))
	}
	widget.Text(fmt.Sprintf("%s is %s times as fast.", winner.Info.Name, words.Rate(winner.Rate()/loser.Rate())))
	if d := r.Mismatch; d == nil {
		widget.Text("Cells that differ: 0")
		widget.Report("cells that differ", "0")
	} else {
		widget.Colored(widget.Warning, fmt.Sprintf("Cells that differ: %s, the first at %d, %d", words.Count(d.Cells), d.X, d.Y))
	}
}
