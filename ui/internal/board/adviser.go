//go:build cgo && !nogui

package board

import (
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/board/internal/table"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

func (b *board) drawAdviser() {
	if _, taught := b.Lesson(); b.HumanToMove() && !taught {
		if imgui.SeparatorText("Adviser"); !drawProgress(&b.Hint) {
			b.drawHint()
		}
	}
}

func (b *board) drawBestLine() {
	if _, taught := b.Lesson(); taught || b.HumanToMove() && !b.BestShown {
		return
	}
	if _, running := b.Review.Running(); running || b.Review.Ready {
		if imgui.SeparatorText("The best line"); !drawProgress(&b.Review) {
			b.drawReview(b.Review.Result)
		}
	}
}

// drawProgress reports whether the job is running.
func drawProgress[T any](job *table.Job[T]) bool {
	progress, running := job.Running()
	if !running {
		return false
	}
	label := "Searching…"
	if progress.Depth > 0 {
		label = words.Plural(progress.Depth, "move") + " deep"
	}
	imgui.PushIDStr(fmt.Sprintf("%p", job))
	defer imgui.PopID()
	if widget.Button("Stop", "Keep the best that has been found") {
		job.Stop()
	}
	imgui.SameLine()
	imgui.ProgressBarV(float32(progress.Done), imgui.Vec2{X: -1}, label)
	return true
}

func (b *board) drawHint() {
	label, tooltip := b.nextHint()
	if label != "" && widget.Button(label, tooltip) {
		b.AskHint()
	}
	if _, number := b.Puzzle(); number == 0 && !b.Match.Rules().Duel {
		if label != "" {
			imgui.SameLine()
		}
		imgui.SetNextItemWidth(widget.Px(150))
		within := func(n int) string { return "within " + words.Plural(n, "move") }
		if depth := b.Depth; widget.Choice("Depth", &depth, []int{1, 2, 3, 4, 5, 6, 8, 12, 20}, within) {
			b.SetDepth(depth)
		}
		widget.Tooltip("Four moves are proved at once. A deeper search stops after half a minute, proved or not.")
	}
	if !b.Hint.Ready {
		return
	}
	hint := b.Hint.Result
	if hint.Standard.Counters != 0 {
		illustration("goal", widget.Px(96), b.Match.Rules().TwoColors).standard(hint.Standard, b.Match.Rules().Edge)
		imgui.SameLine()
	}
	imgui.BeginGroup()
	say("hint", goodColor, hint.Text(b.HintStep))
	say("advice", widget.Muted, hint.Summary)
	imgui.EndGroup()
}

// nextHint names the button for the hint's next step. There is none if it has no move.
func (b *board) nextHint() (label, tooltip string) {
	price := ""
	if _, number := b.Puzzle(); number > 0 && !b.Solved[number] {
		price = ". The puzzle then counts as shown, and not as solved."
	}
	switch {
	case !b.Hint.Ready:
		return "Hint", "First only the goal; then, if you ask, the square and the move (H)"
	case len(b.Hint.Result.Line) == 0:
		return "", ""
	case b.HintStep == table.HintGoal:
		return "Show the square", "Where to move (H)" + price
	}
	return "Show the move", "Put it on the board (H)" + price
}

// drawReview sets the two lines side by side. A click on a move shows its position.
func (b *board) drawReview(r table.Review) {
	say("review", widget.Muted, r.Summary)
	if r.Best.Weight == 0 {
		return
	}
	if r.Best.Score == r.Score {
		widget.Note(goodColor, "The adviser finds nothing better than this game.")
		return
	}
	if !b.BestShown {
		b.offerBest()
		return
	}
	if !imgui.BeginTableV("review", 2, imgui.TableFlagsSizingStretchSame|imgui.TableFlagsBordersInnerV, imgui.Vec2{}, 0) {
		return
	}
	b.drawReviewed("Played", r.Played.Line(), r.Score)
	b.drawReviewed("Best", r.Best.Line, r.Best.Score)
	imgui.EndTable()
}

func (b *board) offerBest() {
	label, tooltip := "Show the best line", "Beside the one that was played"
	if _, number := b.Puzzle(); number > 0 && !b.Solved[number] {
		label, tooltip = "Show the solution", "The puzzle then counts as shown, and not as solved."
	}
	if widget.Button(label, tooltip) {
		b.ShowBest()
	}
}

func (b *board) drawReviewed(name string, line game.Line, score game.Score) {
	imgui.TableNextColumn()
	title := name + ": no standard"
	if score.Weight > 0 {
		title = fmt.Sprintf("%s: weight %d in %d", name, score.Weight, score.Moves)
	}
	if score.Imbalance > 0 {
		title += fmt.Sprint(", colors ", score.Imbalance, " apart")
	}
	imgui.AlignTextToFramePadding()
	widget.Wrapped(title)
	shown, f := b.Game().At.Line().String(), newFlow()
	for i, m := range line {
		if f.button(fmt.Sprint(name, " ", i+1), m.String(), line[:i+1].String() == shown) {
			b.ShowReviewed(line[:i+1])
		}
	}
}
