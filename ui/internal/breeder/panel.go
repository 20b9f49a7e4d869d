//go:build cgo && !nogui

package breeder

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/gallery"
	"github.com/lifeplus/lifeplus/internal/lab/discover"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/ui/internal/screen"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// Entry returns the panel.
func Entry() screen.Entry {
	return screen.Entry{Name: "Breeder", Panel: true, Letter: 'B', Size: image.Pt(420, 600), New: newPanel}
}

const (
	across = 3
	middle = 4 // the parent's place

	// calm is the least time between the litters of a drag or a ramp, which would otherwise flicker.
	calm = 400 * time.Millisecond
)

type panel struct {
	*pedigree
	env      screen.Env
	live     *discover.Live
	surprise *surprise // nil unless one is running
	problem  error
	tiles    [across * across]tile

	wantedStray int
	followed    time.Time
}

type tile struct {
	texture  widget.Texture
	portrait *image.RGBA // the one in the texture
}

func newPanel(env screen.Env) screen.Screen {
	live := discover.StartLive(env.Host, env.Wake)
	pedigree := newPedigree(env.Rule.Chances(), rand.Uint64())
	return &panel{pedigree: pedigree, env: env, live: live, wantedStray: pedigree.stray}
}

func (p *panel) Close() {
	p.endSurprise()
	p.live.Close()
	for i := range p.tiles {
		p.tiles[i].texture.Close()
	}
}

func (p *panel) Draw() {
	if time.Since(p.followed) > calm && p.surprise == nil {
		p.followed = time.Now()
		p.follow(p.env.Rule.Chances())
		if p.wantedStray != p.stray {
			p.setStray(p.wantedStray)
		}
	}
	p.drawButtons()
	if p.surprise != nil {
		p.drawSurprise()
	} else {
		p.drawStray()
	}
	frame := p.live.Show(append([]discover.World{p.parent}, p.litter...))
	p.drawTiles(frame)
	p.drawParent()
	for _, err := range []error{p.problem, frame.Err} {
		if err != nil {
			widget.Note(widget.Warning, err.Error())
		}
	}
}

func (p *panel) drawButtons() {
	if widget.ButtonIf(len(p.earlier) > 0, "Go back", "To the last parent and its mutants") {
		p.endSurprise()
		p.back()
	}
	imgui.SameLine()
	if widget.Button("Other mutants", "Of the same parent") {
		p.breedFrom(p.parent)
	}
	imgui.SameLine()
	if p.surprise != nil {
		if widget.Button("Stop searching", "Keep what has been found") {
			p.endSurprise()
		}
	} else if widget.Button("Surprise me", "Search this neighborhood's rules for some seconds") {
		p.awaitFinds()
		p.surprise, p.problem = startSurprise(p.env.Host, p.parent.Rule, rand.Uint64(), p.env.Wake), nil
	}
}

func (p *panel) breedFrom(parent discover.World) {
	p.endSurprise()
	p.choose(parent)
}

func (p *panel) endSurprise() {
	if p.surprise != nil {
		p.surprise.stop()
		p.offer(p.surprise.news.Load().finds)
		p.surprise = nil
	}
}

func (p *panel) drawSurprise() {
	news := p.surprise.news.Load()
	p.offer(news.finds)
	imgui.ProgressBarV(float32(news.done), imgui.Vec2{X: -1}, fmt.Sprintf("Searching: %d found", len(news.finds)))
	if news.ended {
		p.problem = news.err
		p.endSurprise()
	}
}

func (p *panel) drawStray() {
	stray := p.wantedStray
	imgui.SetNextItemWidth(-1)
	err := widget.Whole("Stray", "Mutants stray by up to %d%%", &stray, 1, discover.MostStray)
	if err != nil || stray != p.wantedStray {
		p.wantedStray, p.problem = stray, err
	}
}

func (p *panel) drawTiles(frame *discover.Frame) {
	room, origin, gap := imgui.ContentRegionAvail(), imgui.CursorScreenPos(), widget.Px(4)
	side := min(room.X, room.Y-3*imgui.TextLineHeightWithSpacing()-imgui.FrameHeightWithSpacing())
	pitch := float32(int(max(widget.Px(48), (side+gap)/across)))
	corner := imgui.Vec2{X: float32(int(origin.X + max(0, room.X+gap-across*pitch)/2)), Y: float32(int(origin.Y))}
	for place, w := range p.places() {
		from := corner.Add(imgui.Vec2{X: float32(place % across), Y: float32(place / across)}.Mul(pitch))
		size := imgui.Vec2{X: pitch - gap, Y: pitch - gap}
		imgui.WindowDrawList().AddRectFilled(from, from.Add(size), imgui.ColorU32Col(imgui.ColFrameBg))
		if w == nil {
			p.tiles[place].portrait = nil
			continue
		}
		// Until a new world has a picture, the last one stays and cannot be clicked.
		if p.tiles[place].draw(frame.Portraits[*w], from, size); frame.Portraits[*w] != nil {
			p.drawButton(place, *w, from, size)
		}
	}
	imgui.SetCursorScreenPos(imgui.Vec2{X: origin.X, Y: corner.Y + across*pitch})
}

// places returns the worlds in reading order, with nil where a find is still to come.
func (p *panel) places() []*discover.World {
	places := make([]*discover.World, litterSize)
	for i, w := range p.litter {
		places[i] = &w
	}
	return slices.Insert(places, middle, new(p.parent))
}

// draw shows the world's middle at a whole number of pixels a cell. The texture repeats, as the torus does.
func (t *tile) draw(portrait *image.RGBA, from, size imgui.Vec2) {
	if portrait != nil && portrait != t.portrait {
		t.portrait = portrait
		t.texture.Set(portrait)
	}
	if t.portrait == nil {
		return
	}
	cells := size.X / float32(max(1, math.Round(float64(size.X)/discover.LiveSide)))
	margin := float32(int(discover.LiveSide-cells) / 2)
	first := imgui.Vec2{X: margin, Y: margin}
	last := first.Add(imgui.Vec2{X: cells, Y: cells})
	const scale = 1.0 / discover.LiveSide
	white := widget.Packed(widget.White)
	imgui.WindowDrawList().AddImageV(t.texture.Ref(), from, from.Add(size), first.Mul(scale), last.Mul(scale), white)
}

func (p *panel) drawButton(place int, w discover.World, from, size imgui.Vec2) {
	name := fmt.Sprint("breeder tile ", place)
	imgui.SetCursorScreenPos(from)
	clicked := imgui.InvisibleButton(name, size)
	widget.Mark(name)
	widget.Report(name, w.Rule.String())
	if place == middle || imgui.IsItemHovered() {
		imgui.WindowDrawList().AddRectV(from, from.Add(size), widget.Packed(widget.White), 0, 0, widget.Px(2))
	}
	widget.Tooltip(p.describe(w))
	if clicked {
		p.breedFrom(w)
	}
}

func (p *panel) describe(w discover.World) string {
	i := slices.Index(p.litter, w)
	switch {
	case i < 0:
		return "The parent. A click breeds other mutants."
	case p.kinds != nil:
		return p.kinds[i].About() + "\n" + w.Rule.String()
	}
	var lines []string
	for _, entry := range discover.Changes(p.parent.Rule, w.Rule) {
		lines = append(lines, fmt.Sprintf("%s: from %s to %s", entry, p.parent.Rule.Prob(entry), w.Rule.Prob(entry)))
	}
	return strings.Join(lines, "\n")
}

func (p *panel) drawParent() {
	differs := p.parent.Rule != p.env.Rule.Chances()
	if widget.ButtonIf(differs, "Take the rule", "Give the big world the middle rule, and keep its cells") {
		p.env.Rule.SetRecipe(knobs.Recipe{Rule: p.parent.Rule})
	}
	imgui.SameLine()
	if widget.Button("Start it afresh", "Run the middle rule in a new big world. Undo brings the old one back.") {
		p.env.Show(gallery.OfWorld(p.parent))
	}
	widget.Wrapped(p.parent.Rule.String())
	widget.Note(widget.Muted, "Click a tile to make it the parent. Blue is frozen, and orange restless.")
}
