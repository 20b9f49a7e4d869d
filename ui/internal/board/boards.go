//go:build cgo && !nogui

package board

import (
	"fmt"
	"image/color"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// margin holds a board's coordinates.
const margin = 24

// drawBoards lays the boards out side by side, in as many rows as makes them largest.
func (b *board) drawBoards() {
	goal := "Goal: add or remove one counter a turn, until Life leaves a pattern that stays or blinks. " +
		"The heavier it is the better (F1 shows the weights), and then the fewer moves."
	if b.Match.Rules().Duel {
		goal = "Goal: have more counters than the other color when the pattern stays or blinks, or the turns run out."
	}
	say("goal", widget.Plain, goal)
	drawMarks(b.Match.Rules().TwoColors)
	n, room, origin := len(b.Match.Games), imgui.ContentRegionAvail(), imgui.CursorPos()
	around := widget.Size(margin+4, margin+4)
	if n > 1 {
		around.Y += 2 * imgui.TextLineHeightWithSpacing()
	}
	var side float32
	columns := 1
	for c := 1; c <= n; c++ {
		if fits := min(room.X/float32(c)-around.X, room.Y/float32((n+c-1)/c)-around.Y); fits > side {
			side, columns = fits, c
		}
	}
	cell := around.Add(imgui.Vec2{X: side, Y: side})
	used := imgui.Vec2{X: cell.X * float32(columns), Y: cell.Y * float32((n+columns-1)/columns)}
	origin = origin.Add(room.Sub(used).Div(2)).Add(widget.Size(margin, 3))
	for i := range n {
		imgui.SetCursorPos(origin.Add(imgui.Vec2{X: cell.X * float32(i%columns), Y: cell.Y * float32(i/columns)}))
		imgui.BeginGroup()
		prefix := ""
		if n > 1 {
			prefix = fmt.Sprint(i+1, " ")
			b.drawRacer(i)
		}
		b.drawBoard(i, prefix, side)
		imgui.EndGroup()
	}
}

// drawMarks explains each mark on a square of its own.
func drawMarks(twoColors bool) {
	const side = 26
	square := game.SquareAt(0, 7) // the top left
	mark := func(text string, draw func(diagram)) {
		widget.SameLineIfFits(imgui.CalcTextSize(text).X + widget.Px(side+16))
		d := diagram{imgui.WindowDrawList(), imgui.CursorScreenPos(), widget.Px(side), twoColors}
		d.fill(square, squareColors[0])
		draw(d)
		imgui.Dummy(widget.Size(side, side))
		imgui.SameLine()
		imgui.AlignTextToFramePadding()
		widget.Colored(widget.Muted, text+"  ")
		widget.Mark("mark " + text)
	}
	imgui.Dummy(imgui.Vec2{})
	badge := func(c color.RGBA, plus bool) func(diagram) {
		return func(d diagram) { // enlarged, so that its corner fills the square
			d.corner, d.square = d.corner.Sub(imgui.Vec2{X: 1.74, Y: 0.06}.Mul(d.square)), 2.8*d.square
			d.badge(square, c, plus)
		}
	}
	if mark("a counter", func(d diagram) { d.counter(square, game.X, 1, 255) }); twoColors {
		mark("of the other color", func(d diagram) { d.counter(square, game.O, 1, 255) })
	}
	mark("will be born", badge(goodColor, true))
	mark("will die", badge(badColor, false))
	mark("your move", func(d diagram) { d.outline(square, moveColor) })
	mark("last move", func(d diagram) { d.fill(square, widget.Faded(moveColor, 110)) })
	mark("hint", func(d diagram) { d.outline(square, goodColor) })
}

func (b *board) drawRacer(i int) {
	g := b.Match.Games[i]
	widget.Text(b.Match.Name(i))
	switch g.At.Status {
	case game.Won:
		widget.Colored(goodColor, fmt.Sprintf("Weight %d in %s, place %d", g.At.Weight, words.Plural(g.At.Moves, "move"), b.Match.Place(i)))
	case game.Lost:
		widget.Colored(badColor, "Lost")
	default:
		widget.Colored(widget.Muted, words.Plural(g.At.Moves, "move")+", "+words.Plural(g.At.Position.Counters.Count(), "counter"))
	}
}

func (b *board) drawBoard(i int, prefix string, side float32) {
	g := b.Match.Games[i]
	d, clicked := newDiagram(prefix+"board", side, g.Rules.TwoColors)
	square, pointed := d.pointed()
	active := g == b.Active() && g.At.Status == game.Playing
	if other := imgui.IsItemClickedV(imgui.MouseButtonRight); clicked || other {
		if b.Focus = i; active {
			b.Click(square, other)
		}
	}
	d.coordinates(prefix)
	widget.Report(prefix+"position", g.At.Position.Text(g.Rules.TwoColors))
	if c, ended := endColor(g.At); ended {
		d.frame(c)
	} else if active && len(b.Match.Games) > 1 {
		d.frame(widget.Accent)
	}
	if !active || b.Pending == nil {
		d.lastMove(g.At)
	}
	if !active {
		d.counters(g.At.Position)
		return
	}
	b.drawTurn(d, g)
	if pointed && b.HumanToMove() {
		d.outline(square, widget.Faded(counterColors[game.Unnamed], 130))
	}
}

// endColor returns the frame of a game that is won or lost. A duel is both, so it
// gets the color of the winner's counters.
func endColor(t *game.Turn) (c color.RGBA, ended bool) {
	switch {
	case t.Winner != game.Unnamed:
		return counterColors[t.Winner], true
	case t.Status == game.Won:
		return goodColor, true
	}
	return badColor, t.Status == game.Lost
}

// drawTurn draws the board in play: the position, or the one after a pending move.
func (b *board) drawTurn(d diagram, g *game.Game) {
	switch t := b.Pending; {
	case t == nil:
		d.counters(g.At.Position)
	case b.noPreview:
		d.counters(t.Moved)
	default:
		d.preview(t.Moved, t.Position)
	}
	if square, marked := b.Marked(); marked {
		d.outline(square, goodColor)
	}
	if t := b.Pending; t != nil && t.Move.Kind != game.Pass {
		d.outline(t.Move.Square, moveColor)
	}
}
