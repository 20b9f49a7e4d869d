//go:build cgo && !nogui

package panel

import (
	"context"
	"image"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/gallery"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// galleryPanel is a grid of pictures, which takes the sidebar's place while it is open.
type galleryPanel struct {
	x          *explorer.Explorer
	thumbnails thumbnails[[3]string]
	style      thumbnailStyle // that they have
	search     string
	keepCells  bool

	found   []gallery.Entry
	foundIn *gallery.Entry // the first of the entries that were searched
	query   string

	naming *prompt
}

type thumbnailStyle struct {
	look picture.Look
	size image.Point
}

func (p *galleryPanel) toggle() { p.x.Gallery.Open = !p.x.Gallery.Open }

func (p *galleryPanel) draw() {
	widget.MarkArea("Gallery window", imgui.WindowPos(), imgui.WindowPos().Add(imgui.WindowSize()))
	if widget.Button("← Sliders", "Close the gallery (Shift+G)") {
		p.toggle()
	}
	imgui.SameLine()
	fill(124)
	widget.Input("Search the gallery", "Search: maze, waves, B3/S23…", &p.search)
	imgui.SameLine()
	widget.Checkbox("Keep my cells", &p.keepCells)
	widget.Tooltip("Try a rule on the present cells, with no new world. Shift and a click does that too.")
	if all := p.x.Gallery.Entries(); &all[0] != p.foundIn || p.search != p.query {
		p.foundIn, p.query = &all[0], p.search
		p.found = gallery.Search(all, p.search)
		imgui.SetNextWindowScroll(imgui.Vec2{})
	}
	widget.Child("entries", imgui.Vec2{Y: -imgui.FrameHeightWithSpacing()}, 0, p.drawGrid)
	if widget.Button("Keep this rule…", "Name the present rule, and add it to the gallery") {
		p.naming.ask()
	}
	if imgui.SameLine(); widget.Button("Tour", "Show one entry after another, on the whole screen (F8)") {
		p.x.Gallery.SetTouring(true)
	}
	if last := len(p.x.Presets.Forgotten) - 1; last >= 0 {
		if imgui.SameLine(); widget.Button("Bring back “"+p.x.Presets.Forgotten[last].Name+"”", "") {
			p.x.Presets.Restore(last)
		}
	}
}

func (p *galleryPanel) drawGrid() {
	gap, room := imgui.CurrentStyle().ItemSpacing().X, imgui.WindowWidth()-widget.Px(12)
	columns := max(1, int(room/widget.Px(128)))
	width := float32(int(room/float32(columns) - gap))
	if style := (thumbnailStyle{p.x.View.Chosen(), image.Pt(int(width), int(0.72*width))}); style != p.style {
		p.thumbnails.close()
		p.style, p.thumbnails = style, newThumbnails[[3]string](p.thumbnails.wake)
	}
	current, _ := p.x.Presets.Current()
	section, column := "", 0
	for i, e := range p.found {
		if e.Section != section {
			section, column = e.Section, 0
			imgui.SeparatorText(widget.Label(section))
		}
		if column++; (column-1)%columns > 0 {
			imgui.SameLine()
		}
		imgui.PushIDInt(int32(i))
		p.drawTile(e, vec(p.style.size), e.Name == current.Name)
		imgui.PopID()
	}
	if len(p.found) == 0 {
		widget.Note(widget.Muted, "Nothing has all of those words.")
	}
}

func (p *galleryPanel) drawTile(e gallery.Entry, size imgui.Vec2, current bool) {
	corner, list := imgui.CursorScreenPos(), imgui.WindowDrawList()
	clicked := imgui.InvisibleButton("tile", size.Add(widget.Size(0, 22)))
	if !imgui.IsItemVisible() {
		return
	}
	widget.Mark(e.Name + " in the gallery")
	style := p.style
	texture := p.thumbnails.get([3]string{e.Section, e.Name, e.About}, func() *image.RGBA {
		pixels, _ := e.Thumbnail(context.Background(), style.size, style.look) // a click tells of an error
		return pixels
	})
	end, round, ink, white := corner.Add(size), widget.Px(5), widget.Plain, widget.Packed(widget.White)
	list.AddRectFilledV(corner, end, imgui.ColorU32Col(imgui.ColFrameBg), round, 0)
	if texture != nil {
		list.AddImageRounded(texture.Ref(), corner, end, imgui.Vec2{}, imgui.Vec2{X: 1, Y: 1}, white, round)
	}
	if current || imgui.IsItemHovered() {
		ink = widget.Accent
		list.AddRectV(corner.Add(widget.Size(1, 1)), end, white, round, 0, widget.Px(2))
	}
	list.AddTextVec2(imgui.Vec2{X: corner.X, Y: end.Y + widget.Px(2)}, widget.Packed(ink), widget.Fitted(e.Name, size.X))
	widget.Tooltip(e.Name + "\n" + e.About)
	if imgui.IsItemClickedV(imgui.MouseButtonRight) {
		imgui.OpenPopupStr("entry")
	}
	try := clicked && (p.keepCells || imgui.CurrentIO().KeyShift())
	widget.Popup("entry", func() {
		try = widget.MenuItem("Try it on my cells", "Shift+click", false, true)
		if e.Section == explorer.OwnSection && widget.MenuItem("Forget", "", false, true) {
			p.x.Presets.Forget(e.Name)
		}
	})
	if try {
		p.x.Gallery.Try(e)
	} else if clicked {
		p.x.Gallery.Show(e)
	}
}
