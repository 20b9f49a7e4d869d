package explorer

import (
	"context"
	"fmt"

	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/edit"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// Resize moves the cells into a world of another size, edge or layers.
func (x *Explorer) Resize(shape life.Shape) {
	ask(x, "Resizing", func(ctx context.Context, w *session.World) (uint64, error) {
		next, err := w.Setup.Open(shape, w.Engine().State())
		if err != nil {
			return 0, err
		}
		lost, err := edit.Transfer(ctx, next, w.Engine(), w.Progress)
		if err != nil {
			next.Close()
			return 0, err
		}
		return lost, w.Replace("Resize", next, nil, nil)
	}, func(lost uint64) {
		if lost > 0 {
			x.Notices.Say(fmt.Sprintf("%s live cells did not fit the smaller world.", words.Count(lost)))
		}
	})
}
