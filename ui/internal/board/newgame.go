//go:build cgo && !nogui

package board

import (
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/ui/internal/board/internal/table"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

type newGameDialog struct {
	open bool
	form table.Form

	// What the form made when it last changed.
	made    table.Form
	match   *game.Match
	problem error
	warning string
}

const captionWidth = 100

func (b *board) askNewGame() {
	d := &b.newGame
	d.open, d.made = true, table.Form{}
	if d.form.Start != table.ByHand {
		d.form.Hand = b.Game().At.Position
	}
}

func (b *board) drawNewGame() {
	d := &b.newGame
	widget.Dialog("New game", &d.open, 760, func() {
		if imgui.BeginTableV("form", 2, imgui.TableFlagsSizingStretchSame, imgui.Vec2{}, 0) {
			imgui.TableNextColumn()
			drawPlayers(&d.form)
			drawStart(&d.form)
			drawLimits(&d.form)
			d.refresh()
			imgui.TableNextColumn()
			d.drawSetUp()
			imgui.EndTable()
		}
		if d.warning != "" {
			widget.Note(widget.Warning, d.warning)
		}
		if widget.Confirm("Play", &d.open, d.problem) && d.problem == nil {
			b.Start(d.match)
			d.open = false
		}
	})
}

func (d *newGameDialog) refresh() {
	if d.form == d.made {
		return
	}
	d.made, d.warning = d.form, ""
	if d.match, d.problem = d.form.Match(); d.problem == nil {
		d.warning = table.Warning(d.match)
	}
}

// drawSetUp shows the start, which a click changes into one set up by hand.
func (d *newGameDialog) drawSetUp() {
	shown := d.form.Hand
	if d.form.Start != table.ByHand {
		if shown = (game.Position{}); d.problem == nil {
			shown = d.match.Games[0].Root.Position
		}
	}
	imgui.SetCursorPosX(imgui.CursorPosX() + widget.Px(margin+12))
	diagram, clicked := newDiagram("start", imgui.ContentRegionAvail().X, d.form.TwoColors)
	if square, _ := diagram.pointed(); clicked {
		d.form.Cycle(square, shown)
	}
	diagram.coordinates("start ")
	diagram.counters(shown)
	imgui.Dummy(widget.Size(0, margin))
	imgui.SetCursorPosX(imgui.CursorPosX() + widget.Px(margin+12))
	if widget.Button("Clear", "") {
		d.form.Start, d.form.Hand = table.ByHand, game.Position{}
	}
	imgui.SameLine()
	widget.Colored(widget.Muted, "Click the squares to set them up.")
}

// pick is a row of buttons of which one is lit. It reports whether one was pressed.
func pick[T comparable](caption string, value *T, options []T, labels ...string) (picked bool) {
	widget.Caption(caption, captionWidth)
	for i, option := range options {
		if i > 0 {
			imgui.SameLine()
		}
		if widget.Toggle(labels[i], "", option == *value) {
			*value, picked = option, true
		}
	}
	return picked
}

func field(caption string) {
	widget.Caption(caption, captionWidth)
	imgui.SetNextItemWidth(-1)
}

func slider(caption string, value *int32, least, most int32) {
	field(caption)
	_ = widget.Whole(caption, "%d", value, least, most) // a refused number shows as the old one again
}

func drawPlayers(f *table.Form) {
	if modes := []string{table.Solo, table.Race, table.Duel}; pick("Mode", &f.Mode, modes, modes...) {
		f.SetMode(f.Mode)
	}
	if f.Mode == table.Race {
		slider("Players", &f.Racers, 2, game.MaxPlayers)
	}
	for i := range f.Seats() {
		name := fmt.Sprint("Player ", i+1)
		if f.Mode == table.Duel {
			name = fmt.Sprint("Player ", game.Duel().Mover(i))
		}
		field(name)
		widget.Choice(name, &f.Players[i], game.Levels(), func(l game.Level) string {
			if l == game.Human {
				return "Human"
			}
			return "Computer, " + l.String()
		})
	}
	if f.Mode != table.Duel {
		pick("Colors", &f.TwoColors, []bool{false, true}, "One", "Two")
	}
}

func drawStart(f *table.Form) {
	imgui.Spacing()
	kinds := []string{table.Random, table.Figure, table.ByHand}
	pick("Start", &f.Start, kinds, kinds...)
	switch f.Start {
	case table.Random:
		slider("Square", &f.Size, 2, 8)
	case table.Figure:
		field("Name")
		widget.Choice("Name", &f.Figure, game.StartFigures(), func(f game.Figure) string { return f.Name })
		slider("Generation", &f.Generation, 0, 30)
	}
	widget.Caption("Seed", captionWidth)
	imgui.SetNextItemWidth(-widget.Px(78))
	widget.Input("Seed", "", &f.Seed)
	if imgui.SameLine(); widget.WideButton("Another", "The seed decides a random start, a figure's colors and Nature's chances.", 70) {
		f.Reseed()
	}
}

func drawLimits(f *table.Form) {
	imgui.Spacing()
	pick("Edges", &f.Edge, []game.Edge{game.Dead, game.Reflect}, "Dead", "Reflecting")
	slider("Max counters", &f.MaxCounters, 4, 64)
	slider("Max turns", &f.MaxTurns, 1, 100)
	field("Nature")
	widget.Input("Nature", "Conway's; or async, B3=0.9/S23…", &f.Nature)
	widget.Tooltip("Any rule or preset. With one, the adviser only estimates.")
}
