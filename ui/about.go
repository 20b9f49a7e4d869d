//go:build cgo && !nogui

package ui

import (
	"cmp"
	"strings"

	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

type aboutPanel struct {
	open  bool
	shown *pattern.About // the load that it last opened or closed for
}

// drawAbout shows what the world's file says, by itself when there are comments.
func (a *app) drawAbout() {
	about := a.x.Status.About
	if a.about.shown != about {
		a.about = aboutPanel{open: len(about.Comments) > 0, shown: about}
	}
	widget.Window("About this pattern", &a.about.open, widget.Size(440, 190), func() {
		widget.Note(widget.Accent, cmp.Or(about.Name, "No name"))
		if about.Author != "" {
			widget.Note(widget.Muted, about.Author)
		}
		comments := strings.Join(about.Comments, "\n")
		widget.Wrapped(comments)
		widget.Report("about", about.Name+"\n"+comments)
	})
}

func (a *app) title() string {
	if name := a.x.Status.About.Name; name != "" {
		return name + " – Life+"
	}
	return "Life+"
}
