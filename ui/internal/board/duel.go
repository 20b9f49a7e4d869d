//go:build cgo && !nogui

package board

import (
	"fmt"
	"image/color"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/computer"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

func (b *board) drawTally() {
	if !b.Match.Rules().Duel {
		return
	}
	tally := b.Tally()
	score := fmt.Sprintf("%d : %d", tally.Wins[0], tally.Wins[1])
	widget.Report("tally", score)
	widget.Colored(widget.Muted, "Games")
	for i, name := range tally.Names {
		imgui.SameLine()
		widget.Colored(counterColors[tally.Plays[i]], fmt.Sprintf("%s (%s)", name, tally.Plays[i]))
		if i == 0 {
			imgui.SameLine()
			widget.Text(score)
		}
	}
	if tally.Draws > 0 {
		imgui.SameLine()
		widget.Colored(widget.Muted, words.Plural(tally.Draws, "draw"))
	}
}

func (b *board) drawAfterDuel() {
	if imgui.SameLine(); widget.Button("Review", "The adviser goes through the moves") {
		b.ReviewDuel()
	}
	if imgui.SameLine(); widget.Toggle("Rematch", "The same start, with the colors swapped", true) {
		b.Rematch()
	}
}

func (b *board) drawDuelReview() {
	if _, running := b.DuelReview.Running(); !running && !b.DuelReview.Ready {
		return
	}
	if imgui.SeparatorText("Review"); drawProgress(&b.DuelReview) {
		return
	}
	b.drawFortunes(b.DuelReview.Result)
	mistakes := b.Mistakes()
	if len(mistakes) == 0 {
		say("review", widget.Muted, "The adviser, who sees four turns ahead, finds no clear mistake.")
		return
	}
	say("review", widget.Muted, words.Plural(len(mistakes), "clear mistake")+". Click one to see the better move.")
	const mostRows = 4
	height := float32(min(len(mistakes), mostRows)) * imgui.TextLineHeightWithSpacing()
	widget.Child("mistakes", imgui.Vec2{Y: height}, 0, func() {
		for i, a := range mistakes {
			text := fmt.Sprintf("%d. %s %s; better is %s", a.Turn.Number, a.Turn.Move, a.Fault(), a.Better)
			if widget.Row(text, b.Game().At == a.Turn.Previous) {
				b.ShowBetter(a)
			}
			widget.Mark(fmt.Sprint("mistake ", i+1))
		}
	})
}

// drawFortunes draws a bar for each turn: upward if x then stood better, and
// downward if o did. A click on one shows its position.
func (b *board) drawFortunes(turns []computer.Assessment) {
	const fullLead = 12 // in counters; a forced win is as tall
	list, size := imgui.WindowDrawList(), imgui.Vec2{X: imgui.ContentRegionAvail().X, Y: widget.Px(52)}
	corner, width := imgui.CursorScreenPos(), size.X/float32(max(len(turns), 12))
	clicked := imgui.InvisibleButton("fortunes", size)
	pointed := int((imgui.MousePos().X - corner.X) / width)
	list.AddRectFilled(corner, corner.Add(size), widget.Packed(widget.Faded(squareColors[0], 90)))
	fill := func(left, top, right, bottom float32, c color.RGBA) {
		list.AddRectFilled(imgui.Vec2{X: left, Y: top}, imgui.Vec2{X: right, Y: bottom}, widget.Packed(c))
	}
	for i, a := range turns {
		mover := b.Match.Rules().Mover(a.Turn.Previous.Number)
		lead, ahead := float32(min(max(a.Played, -fullLead), fullLead))/fullLead, game.X
		if mover == game.O {
			lead = -lead
		}
		if lead < 0 {
			ahead = game.O
		}
		left, right := corner.X+float32(i)*width, corner.X+float32(i+1)*width
		if a.Turn == b.Game().At {
			fill(left, corner.Y, right, corner.Y+size.Y, squareColors[1])
		}
		middle := corner.Y + size.Y/2
		top, bottom := middle-max(lead, 0)*size.Y/2, middle-min(lead, 0)*size.Y/2
		fill(left+width/10, top, right-width/10, bottom, counterColors[ahead])
		if i == pointed {
			widget.Tooltip(fmt.Sprintf("After %d. %s, %s has %s.", a.Turn.Number, a.Turn.Move, mover, a.Played.Words()))
			if clicked {
				b.Show(a.Turn)
			}
		}
	}
}
