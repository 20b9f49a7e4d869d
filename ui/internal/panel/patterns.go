//go:build cgo && !nogui

package panel

import (
	"cmp"
	"image"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/format/library"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/thumbs"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

const thumbnailSide = 44

type patternPanel struct {
	paster *explorer.Paster
	loader *explorer.Loader

	open       bool
	query      string
	inGolly    bool
	golly      []library.Entry
	found      []library.Entry
	chosen     library.Entry
	listed     bool // once the panel has opened
	thumbnails thumbnails[library.Entry]
}

func (p *patternPanel) draw() {
	if !p.listed {
		p.listed = true
		p.golly, p.found = library.Golly(), library.All()
	}
	p.drawSearch()
	details := 4*imgui.TextLineHeight() + imgui.FrameHeightWithSpacing() + widget.Px(10)
	widget.Child("list", imgui.Vec2{Y: -details}, imgui.ChildFlagsBorders, func() {
		widget.List(len(p.found), func(i int) {
			if p.drawEntry(p.found[i]) {
				p.chosen = p.found[i]
				p.paster.Stamp(p.chosen)
			}
		})
	})
	widget.Child("about", imgui.Vec2{Y: 4 * imgui.TextLineHeight()}, 0, func() {
		widget.Wrapped(cmp.Or(p.chosen.About, p.chosen.Path, "Click a pattern, then click the field to stamp it."))
		widget.Note(widget.Muted, p.chosen.Credit)
	})
	if widget.ButtonIf(p.chosen.Name != "", "Open as a new world", "") {
		p.paster.Ghost = nil
		p.loader.OpenEntry(p.chosen)
	}
}

func (p *patternPanel) drawSearch() {
	query, inGolly := p.query, p.inGolly
	fill(84)
	widget.Input("Search", "Search", &p.query)
	imgui.SameLine()
	imgui.BeginDisabledV(len(p.golly) == 0)
	widget.Checkbox("Golly's", &p.inGolly)
	imgui.EndDisabled()
	widget.Tooltip("Browse the collection that comes with Golly, if that is installed.")
	if p.query != query || p.inGolly != inGolly {
		entries := library.All()
		if p.inGolly {
			entries = p.golly
		}
		p.found = library.Search(entries, p.query)
	}
}

// drawEntry reports whether the entry was clicked.
func (p *patternPanel) drawEntry(entry library.Entry) bool {
	size := widget.Size(0, thumbnailSide)
	picture := p.thumbnails.get(entry, func() *image.RGBA { return thumbs.OfEntry(entry, thumbnailSide) })
	return pictureRow(entry.Name, entry == p.chosen, size, picture, entry.Name, entry.Category)
}
