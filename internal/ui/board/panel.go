//go:build cgo && !nogui

package board

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/puzzle"
	"github.com/lifeplus/lifeplus/internal/ui/widget"
	"github.com/lifeplus/lifeplus/internal/words"
)

func (b *board) drawPanel() {
	b.drawStatus()
	b.drawNumbers()
	b.drawBestLine() // above the controls, which come and go as its moves are clicked
	if _, playing := b.Match.ToMove(); playing {
		b.drawControls()
	} else {
		b.drawAfterGame()
	}
	if b.Problem != nil {
		say("problem", widget.Warning, b.Problem.Error())
	} else if b.Notice != "" {
		say("notice", widget.Muted, b.Notice)
	}
	b.drawAdviser()
	b.drawMoves()
}

var plainColor = color.RGBA{228, 231, 238, 255}

// say shows text, which tests know by the name.
func say(name string, c color.RGBA, text string) {
	widget.Note(c, text)
	widget.Report(name, text)
}

func large(draw func()) {
	imgui.PushFont(imgui.CurrentFont(), 22)
	draw()
	imgui.PopFont()
}

func (b *board) drawStatus() {
	g := b.Game()
	widget.Note(widget.Muted, b.describe())
	headline, c := b.headline()
	large(func() { say("headline", c, headline) })
	switch _, playing := b.Match.ToMove(); {
	case !playing && len(b.Match.Games) > 1:
		say("status", plainColor, b.Match.Result())
		widget.Note(widget.Muted, b.Match.Name(b.Focus)+". "+g.Explain())
	case g.At == g.Root && !g.Rules.Duel:
		say("status", plainColor, "Steer to a heavy, stable pattern. "+g.Explain())
	default:
		say("status", plainColor, g.Explain())
	}
}

// describe names the kind of game and its unusual rules.
func (b *board) describe() string {
	r, parts := b.Match.Rules(), []string{"Solo"}
	switch number := puzzle.Of(b.Game()); {
	case len(b.Match.Games) > 1:
		parts[0] = "Race"
	case number > 0:
		parts[0] = fmt.Sprintf("Puzzle %d: reach %s", number, puzzle.All()[number-1].Goal())
	case r.Duel:
		parts[0] = "Duel"
	}
	parts = append(parts, map[game.Edge]string{game.Dead: "dead edges", game.Reflect: "reflecting edges"}[r.Edge])
	if r.Nature != nil {
		parts = append(parts, "Nature plays "+r.Nature.Rule.String())
	}
	return strings.Join(parts, "  ·  ")
}

func (b *board) headline() (string, color.RGBA) {
	player, playing := b.Match.ToMove()
	t, number := b.Game().At, puzzle.Of(b.Game())
	switch mover := b.Match.Rules().Mover(player); {
	case playing && len(b.Match.Players) == 1 && b.HumanToMove():
		return "Your move", plainColor
	case playing:
		return b.Match.Name(player) + " to move", counterColors[mover]
	case len(b.Match.Games) > 1:
		return "The race is over", plainColor
	case t.Status == game.Drawn:
		return "A draw", plainColor
	case t.Status == game.Lost:
		return "Lost", badColor
	case t.Winner != game.Unnamed:
		return b.Match.Name(int(t.Winner-game.X)) + " wins", counterColors[t.Winner]
	case number == 0:
		return "A standard!", goodColor
	case puzzle.All()[number-1].Solved(b.Game().Score()):
		return "Solved!", goodColor
	}
	return "A standard, but below par", moveColor
}

func (b *board) drawNumbers() {
	g := b.Game()
	p, weight := g.At.Position, fmt.Sprint(g.At.Weight)
	if g.At.Weight == 0 {
		weight = "–"
	}
	imgui.Spacing()
	if imgui.BeginTableV("numbers", 4, imgui.TableFlagsSizingStretchSame, imgui.Vec2{}, 0) {
		for _, n := range [][2]string{
			{"Generation", fmt.Sprint(g.Start.Generation + g.At.Number)}, {"Moves", fmt.Sprint(g.At.Moves)},
			{"Counters", fmt.Sprintf("%d / %d", p.Counters.Count(), g.Rules.MaxCounters)}, {"Weight", weight},
		} {
			imgui.TableNextColumn()
			widget.Colored(widget.Muted, n[0])
			large(func() { say(n[0], plainColor, n[1]) })
		}
		imgui.EndTable()
	}
	if g.Rules.TwoColors {
		drawBalance(p)
	}
}

// drawBalance draws a bar that the two colors share by their counters.
func drawBalance(p game.Position) {
	list, from := imgui.WindowDrawList(), imgui.CursorScreenPos()
	size := imgui.Vec2{X: imgui.ContentRegionAvail().X, Y: imgui.FrameHeight()}
	imgui.Dummy(size)
	widget.Tooltip("The balance of the colors. It breaks ties, and decides a duel.")
	split := size.X * float32(p.Count(game.X)) / float32(max(1, p.Counters.Count()))
	for _, part := range []struct {
		color       game.Color
		left, right float32
	}{{game.X, 0, split}, {game.O, split, size.X}} {
		if n := p.Count(part.color); n > 0 {
			corner, end := from.Add(imgui.Vec2{X: part.left}), from.Add(imgui.Vec2{X: part.right - 1, Y: size.Y})
			label := fmt.Sprint(n, " ", part.color)
			list.AddRectFilledV(corner, end, widget.Packed(counterColors[part.color]), widget.Px(3), 0)
			list.AddTextVec2(corner.Add(end).Sub(imgui.CalcTextSize(label)).Div(2), widget.Packed(ink), label)
		}
	}
}

func (b *board) drawControls() {
	imgui.SeparatorText("Turn")
	say("turn", plainColor, b.prompt())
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
		if imgui.SameLine(); widget.Toggle("Next puzzle", "", b.Solved[number]) {
			b.Paste(puzzle.All()[number].Record())
		}
	}
}
