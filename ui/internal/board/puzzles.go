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
		widget.Note(widget.Muted, "Reach a standard of the given weight in the given moves. No line does better.")
		all := puzzle.All()
		gallery(len(all), func(i int) {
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
			if b.Solved[i+1] {
				widget.Colored(goodColor, fmt.Sprintf("%d. solved", i+1))
			} else {
				widget.Text(fmt.Sprintf("%d. %s", i+1, p.Grade()))
			}
			widget.Colored(widget.Muted, fmt.Sprintf("%d in %s", p.Weight, words.Plural(p.Moves, "move")))
		})
		closeButton(&b.puzzlesOpen)
	})
}
