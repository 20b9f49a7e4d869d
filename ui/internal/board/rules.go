//go:build cgo && !nogui

package board

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

var rules = [][2]string{
	{"Aim", "Steer the counters to a standard: a position that stays as it is, or repeats every second generation. " +
		"Heavier is better, then fewer moves, then more even colors."},
	{"A turn", "Add a counter, remove one or pass. Then comes a generation: a counter with two or three neighbors survives, " +
		"and one is born on each empty square with exactly three, in the color of most of them."},
	{"Losing", "You lose when all counters die, when a color dies out, when there are too many counters, or when the turns run out."},
	{"Race and duel", "In a race each player has a board with the same start, and the best standard wins. " +
		"In a duel x and o share a board: add your own color or remove any counter. When the game ends, the majority wins."},
	{"Mouse and keys", "A click tries a move and marks the births (+) and deaths (–) to come; a second click or Enter plays it. " +
		"A right click adds the other color, or changes a counter's color for two moves. " +
		"P passes, H asks for a hint, Ctrl+Z undoes, and the arrow keys go through the moves."},
}

func (b *board) drawRules() {
	widget.Dialog("Chess Evolution: the rules", &b.rulesOpen, 600, func() {
		for _, rule := range rules {
			imgui.SeparatorText(rule[0])
			widget.Wrapped(rule[1])
		}
		imgui.Spacing()
		widget.Note(widget.Muted, "The game is Shcheglov's. Its limits, and the rules of the race and the duel, are our reading; the manual says which is which.")
		closeButton(&b.rulesOpen)
	})
}
