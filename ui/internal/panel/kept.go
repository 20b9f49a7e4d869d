//go:build cgo && !nogui

package panel

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/dustin/go-humanize"

	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/fonts"
	"github.com/lifeplus/lifeplus/ui/internal/kept"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// keptMenu offers the kept worlds, each with its picture and its time.
type keptMenu struct {
	keeper *explorer.Keeper
	loader *explorer.Loader
	rows   []*keptRow
	footer string // how much room they take, and where
}

type keptRow struct {
	item    kept.Item
	card    kept.Card
	picture widget.Texture
	seen    bool // only then is its picture made
}

func (m *keptMenu) draw() {
	widget.Menu("Kept worlds", func() {
		if imgui.IsWindowAppearing() {
			m.read()
		}
		if len(m.rows) == 0 {
			widget.Colored(widget.Muted, "A world is kept here soon after it changes.")
		}
		for i, row := range m.rows {
			imgui.PushIDInt(int32(i))
			if row.draw(fmt.Sprint("kept world ", i+1)) {
				m.loader.OpenKept(row.item)
			}
			imgui.PopID()
		}
		widget.Colored(widget.Muted, m.footer)
	})
}

func (m *keptMenu) read() {
	m.close()
	var bytes uint64
	m.footer = ""
	for _, item := range m.keeper.Kept() {
		row := &keptRow{item: item}
		row.card, _ = item.Card()
		m.rows = append(m.rows, row)
		bytes += uint64(item.Bytes)
		m.footer = cmp.Or(m.footer, " in "+filepath.Dir(item.Path))
	}
	m.footer = humanize.IBytes(bytes) + m.footer
}

func (m *keptMenu) close() {
	for _, row := range m.rows {
		row.picture.Close()
	}
	m.rows = nil
}

func (r *keptRow) draw(name string) (clicked bool) {
	title := cmp.Or(r.card.Title, "A world")
	widget.Report(name, title+"\n"+r.card.Details)
	size, when := widget.Size(400, 60), r.item.When()
	if r.card.Spare {
		when += "; a spare, dropped in time"
	}
	if !r.seen && imgui.IsRectVisible(size) {
		r.seen = true
		if pixels := r.card.Picture(); pixels != nil {
			r.picture.Set(pixels)
		}
	}
	return pictureRow(name, false, size, &r.picture, title, r.card.Details, when)
}

// pictureRow is an entry of a list: a square picture, which may be empty, and
// lines of text beside it. A width of 0 fills the list.
func pictureRow(name string, chosen bool, size imgui.Vec2, picture *widget.Texture, lines ...string) (clicked bool) {
	corner, box, list := imgui.CursorScreenPos(), imgui.Vec2{X: size.Y, Y: size.Y}, imgui.WindowDrawList()
	clicked = imgui.SelectableBoolV("##row", chosen, 0, size)
	widget.Mark(name)
	list.AddRectFilled(corner, corner.Add(box), widget.Packed(widget.Black))
	if picture != nil && picture.ID() != 0 {
		pixels := vec(picture.Size())
		shown := pixels.Mul(min(widget.Px(6), (box.X-widget.Px(4))/max(pixels.X, pixels.Y)))
		from := corner.Add(box.Sub(shown).Mul(0.5))
		list.AddImage(picture.Ref(), from, from.Add(shown))
	}
	const lineHeight = 17
	at, ink := corner.Add(imgui.Vec2{X: box.X}).Add(widget.Size(10, 5)), widget.Plain
	for _, line := range lines {
		fonts.Need(line)
		list.AddTextVec2(at, widget.Packed(ink), line)
		at, ink = at.Add(widget.Size(0, lineHeight)), widget.Muted
	}
	return clicked
}
