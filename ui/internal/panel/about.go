//go:build cgo && !nogui

package panel

import (
	"cmp"
	"strings"

	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// aboutPanel shows what the world's file says.
type aboutPanel struct {
	world *explorer.World
	open  bool
}

func (p *aboutPanel) draw() {
	about := p.world.Status.About
	name := cmp.Or(about.Name, p.world.Title(), "No name")
	widget.Note(widget.Accent, name)
	if about.Author != "" {
		widget.Note(widget.Muted, about.Author)
	}
	comments := strings.Join(about.Comments, "\n")
	widget.Wrapped(comments)
	widget.Report("about", name+"\n"+comments)
}

func title(world string) string {
	if world == "" {
		return "Life+"
	}
	return world + " – Life+"
}
