//go:build cgo && !nogui

package board

import (
	"fmt"

	"github.com/lifeplus/lifeplus/internal/game/puzzle"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

func (b *board) drawPuzzles() {
	widget.Dialog("Puzzles", &b.puzzlesOpen, galleryWidth, func() {
		widget.Note(widget.Muted, "Reach a standard of the given weight in the given moves. No line does better. "+
			"One whose move you asked for counts as shown.")
		all := puzzle.All()
		gallery(galleryColumns, len(all), func(i int) {
			p := all[i]
			m, err := p.Match()
			if err != nil {
				widget.Note(widget.Warning, err.Error())
				return
			}
			if thumbnail(fmt.Sprint("puzzle ", i+1), widget.Px(96), m.Games[0].At.Position) {
				b.Start(m)
				b.puzzlesOpen = false
			}
			state, c := p.Grade(), widget.Plain
			if b.Solved[i+1] {
				state, c = "solved", goodColor
			} else if b.Shown[i+1] {
				state, c = "shown", moveColor
			}
			say(fmt.Sprint("state of puzzle ", i+1), c, fmt.Sprintf("%d. %s", i+1, state))
			widget.Colored(widget.Muted, fmt.Sprintf("%d in %s", p.Weight, words.Plural(p.Moves, "move")))
		})
		closeButton(&b.puzzlesOpen)
	})
}
