package thumbs

import (
	"image"
	"testing"

	"github.com/lifeplus/lifeplus/internal/format/library"
	"github.com/lifeplus/lifeplus/life"
)

func TestALoneCellShowsAtAnyScale(t *testing.T) {
	p := life.Patch{Cells: life.NewGrid(1000, 500)}
	p.Cells.Set(999, 260, true)
	if small := Of(p, 10); small.Rect.Max != image.Pt(10, 5) || small.RGBAAt(9, 2).A == 0 || small.RGBAAt(8, 2).A != 0 {
		t.Errorf("got %v", small)
	}
}

func TestTheShelfHasEveryBuiltInPattern(t *testing.T) {
	woken := make(chan struct{}, 1)
	shelf := NewShelf[library.Entry](func() { woken <- struct{}{} })
	for _, entry := range library.All() {
		draw := func() *image.RGBA { return OfEntry(entry, 48) }
		shelf.Get(entry, draw)
		<-woken
		if shelf.Get(entry, draw) == nil {
			t.Errorf("%s has no picture", entry.Name)
		}
		<-woken
	}
}
