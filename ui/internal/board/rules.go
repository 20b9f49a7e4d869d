//go:build cgo && !nogui

package board

import (
	"cmp"
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/game"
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

const (
	howToPlay    = "How to play"
	theStandards = "The standards"
)

func (b *board) drawRules() {
	widget.Dialog("Chess Evolution: the rules", &b.rulesOpen, 880, func() {
		b.rulesPage = cmp.Or(b.rulesPage, howToPlay)
		for _, page := range []string{howToPlay, theStandards} {
			if widget.Toggle(page, "", page == b.rulesPage) {
				b.rulesPage = page
			}
			imgui.SameLine()
		}
		imgui.NewLine()
		draw := drawHowToPlay
		if b.rulesPage == theStandards {
			draw = drawStandards
		}
		widget.Child("page", widget.Size(0, 550), 0, draw)
		closeButton(&b.rulesOpen)
		if imgui.SameLine(); widget.Button("Learn by playing", "Three short lessons on the board") {
			b.StartLesson(1)
			b.rulesOpen = false
		}
	})
}

func drawHowToPlay() {
	drawATurn()
	for _, rule := range rules {
		imgui.SeparatorText(rule[0])
		widget.Wrapped(rule[1])
	}
	imgui.Spacing()
	widget.Note(widget.Muted, "The game is Shcheglov's. Its limits, and the rules of the race and the duel, are our "+
		"reading; the manual says which is which.")
}

// drawATurn shows a whole game of one move, in three pictures.
func drawATurn() {
	var start game.Position
	for _, s := range []game.Square{game.SquareAt(3, 3), game.SquareAt(3, 4), game.SquareAt(1, 6)} {
		start = start.With(s, game.X)
	}
	move := game.Move{Kind: game.Add, Square: game.SquareAt(4, 3)}
	moved := start.After(move)
	next := game.Dead.Next(moved)
	captions := []string{"You add or remove a counter.", "Some are born, and some die.", "A standard wins."}
	gallery(3, len(captions), func(i int) {
		switch d := illustration(captions[i], widget.Px(200), false); i {
		case 0:
			d.counters(moved)
			d.outline(move.Square, moveColor)
		case 1:
			d.preview(moved, next)
		default:
			d.counters(next)
			d.frame(goodColor)
		}
		widget.Colored(widget.Muted, captions[i])
	})
}

func drawStandards() {
	widget.Note(widget.Muted, "Each with its weight. Dots mark the other phase of one that blinks. Figures that leave "+
		"each other alone add up, and a stable one without a name counts too.")
	all, rules := game.Standards(), game.Solo(false)
	gallery(7, len(all), func(i int) {
		illustration(all[i].Name, widget.Px(112), false).standard(all[i].Position, game.Dead)
		widget.Text(all[i].Name)
		widget.Colored(widget.Muted, fmt.Sprint("weight ", rules.Weight(all[i].Position)))
	})
}
