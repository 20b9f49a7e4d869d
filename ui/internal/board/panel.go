//go:build cgo && !nogui

package board

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/puzzle"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

func (b *board) drawPanel() {
	b.drawStatus()
	b.drawCoach()
	b.drawNumbers()
	b.drawTally()
	b.drawBestLine() // the reviews are above the controls, which come and go as their moves are clicked
	b.drawDuelReview()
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

// say shows text, which tests know by the name.
func say(name string, c color.RGBA, text string) {
	widget.Note(c, text)
	widget.Report(name, text)
}

func (b *board) drawStatus() {
	g := b.Game()
	widget.Note(widget.Muted, b.describe())
	headline, c := b.headline()
	widget.Large(func() { say("headline", c, headline) })
	switch _, playing := b.Match.ToMove(); {
	case !playing && len(b.Match.Games) > 1:
		say("status", widget.Plain, b.Match.Result())
		widget.Note(widget.Muted, b.Match.Name(b.Focus)+". "+g.Explain())
	default:
		say("status", widget.Plain, g.Explain())
	}
	if g.Rules.Duel {
		say("last move", moveColor, b.LastMove())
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
		return "Your move", widget.Plain
	case playing && mover != game.Unnamed && b.HumanToMove() && b.Match.Players[1-player] != game.Human:
		return "Your move, as " + mover.String(), counterColors[mover]
	case playing:
		return b.Match.Name(player) + " to move", counterColors[mover]
	case len(b.Match.Games) > 1:
		return "The race is over", widget.Plain
	case t.Status == game.Drawn:
		return "A draw", widget.Plain
	case t.Status == game.Lost:
		return "Lost", badColor
	case t.Winner != game.Unnamed:
		return b.Match.Name(int(t.Winner-game.X)) + " wins", counterColors[t.Winner]
	case number == 0:
		return "A standard!", goodColor
	case !puzzle.All()[number-1].Solved(b.Game().Score()):
		return "A standard, but below par", moveColor
	case b.Shown[number] && !b.Solved[number]:
		return "Par, as you were shown", moveColor
	}
	return "Solved!", goodColor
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
			widget.Large(func() { say(n[0], widget.Plain, n[1]) })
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
