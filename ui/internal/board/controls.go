//go:build cgo && !nogui

package board

import (
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/puzzle"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

func (b *board) drawControls() {
	imgui.SeparatorText("Turn")
	say("turn", widget.Plain, b.prompt())
	human := b.HumanToMove()
	if !human && b.Paused {
		if widget.Toggle("Let the computer move", "", true) {
			b.Paused = false
		}
	} else {
		imgui.BeginDisabledV(!human || b.Pending == nil)
		if widget.Toggle("Next generation", "Or click the square again (Enter)", true) {
			b.Confirm()
		}
		imgui.EndDisabled()
	}
	if imgui.SameLine(); widget.ButtonIf(human, "Pass", "Leave the board as it is; that counts as a move (P)") {
		b.Propose(game.Move{})
	}
	imgui.SameLine()
	b.drawUndo()
	imgui.SameLine()
	preview := !b.noPreview
	widget.Checkbox("Preview", &preview)
	widget.Tooltip("Mark the births (+) and deaths (–) that a move will bring.")
	b.noPreview = !preview
	if r := b.Match.Rules(); r.TwoColors && !r.Duel {
		b.drawColorChoice()
	}
}

func (b *board) prompt() string {
	t := b.Pending
	switch {
	case t != nil:
		return b.forecast(t)
	case b.HumanToMove():
		return "Click a square to add or remove a counter."
	case b.Paused:
		return "The computer waits."
	}
	return "The computer is thinking…"
}

func (b *board) forecast(t *game.Turn) string {
	if b.noPreview {
		return fmt.Sprintf("After %s.", t.Move)
	}
	births, deaths := t.Position.Counters&^t.Moved.Counters, t.Moved.Counters&^t.Position.Counters
	left := words.Plural(t.Position.Counters.Count(), "counter")
	if b.Match.Rules().TwoColors {
		left = fmt.Sprintf("%d x and %d o", t.Position.Count(game.X), t.Position.Count(game.O))
	}
	return fmt.Sprintf("After %s: %d born and %d dead leave %s.", t.Move, births.Count(), deaths.Count(), left)
}

func (b *board) drawUndo() {
	if widget.ButtonIf(b.Pending != nil || b.Game().At.Previous != nil || b.Match.Games[0].At.Previous != nil, "Undo", "Take back the last turn (Ctrl+Z)") {
		b.Undo()
	}
}

func (b *board) drawColorChoice() {
	widget.Caption("Add", 40)
	for _, c := range []game.Color{game.Unnamed, game.X, game.O} {
		label := [...]string{"the scarcer color", "  x  ", "  o  "}[c]
		if widget.Toggle(label, "A right click adds the other color, or changes a counter's for two moves.", b.Color == c) {
			b.Color = c
		}
		imgui.SameLine()
	}
	imgui.NewLine()
}

func (b *board) drawAfterGame() {
	imgui.Spacing()
	b.drawUndo()
	if imgui.SameLine(); widget.Button("Try again", "From the same start; this line stays in the list") {
		b.Restart()
	}
	if number := puzzle.Of(b.Game()); number > 0 && number < len(puzzle.All()) {
		if imgui.SameLine(); widget.Toggle("Next puzzle", "", b.Solved[number] || b.Shown[number]) {
			b.Paste(puzzle.All()[number].Record())
		}
	}
	if b.Match.Rules().Duel {
		b.drawAfterDuel()
	}
}
