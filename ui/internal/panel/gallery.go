//go:build cgo && !nogui

package panel

import (
	"context"
	"image"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/gallery"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

const galleryTitle = "Gallery"

type galleryPanel struct {
	gallery    *explorer.Gallery
	thumbnails thumbnails[string]
	open       bool
	chosen     string // the key of the entry last clicked
}

func (p *galleryPanel) show() { widget.ShowWindow(galleryTitle, &p.open) }

// answer comes to the front when a file has been opened into the gallery.
func (p *galleryPanel) answer() {
	if p.gallery.Wanted {
		p.open = true
		imgui.SetWindowFocusStr(galleryTitle)
	}
}

func (p *galleryPanel) draw() {
	if p.gallery.Wanted {
		p.gallery.Wanted = false
		imgui.SetScrollYFloat(0)
	}
	for _, section := range p.gallery.Sections() {
		if !imgui.CollapsingHeaderTreeNodeFlagsV(widget.Label(section.Title), imgui.TreeNodeFlagsDefaultOpen) {
			continue
		}
		if len(section.Entries) == 0 {
			widget.Note(widget.Muted, section.Empty)
		}
		imgui.PushIDStr(section.Title)
		widget.List(len(section.Entries), func(i int) { p.drawEntry(section.Entries[i]) })
		imgui.PopID()
	}
}

func (p *galleryPanel) drawEntry(entry gallery.Entry) {
	const side = gallery.Side + 4
	key, corner := entry.Key(), imgui.CursorScreenPos()
	picture := p.thumbnails.get(key, func() *image.RGBA {
		pixels, _ := entry.Thumbnail(context.Background()) // a click tells why a start cannot be made
		return pixels
	})
	if pictureRow(entry.Name+" in the gallery", key == p.chosen, widget.Size(0, side), picture, entry.Name) {
		p.chosen = key
		p.gallery.Show(entry)
	}
	from, to, list := corner.Add(widget.Size(side+10, 24)), imgui.ItemRectMax(), imgui.WindowDrawList()
	text, muted := widget.Label(entry.About), widget.Packed(widget.Muted)
	width, clip := max(1, to.X-from.X-widget.Px(6)), imgui.Vec4{X: from.X, Y: from.Y, Z: to.X, W: to.Y}
	list.AddTextFontPtrV(imgui.CurrentFont(), imgui.FontSize(), from, muted, text, width, &clip)
}
