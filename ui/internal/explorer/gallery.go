package explorer

import (
	"cmp"
	"context"
	"image"
	"path/filepath"
	"slices"
	"time"

	"github.com/lifeplus/lifeplus/internal/gallery"
	"github.com/lifeplus/lifeplus/internal/lab/discover"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/ui/internal/pace"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
)

// OwnSection has the rules that the user has kept.
const OwnSection = "Your own"

// tourStay is how long a tour shows each entry.
const tourStay = 20 * time.Second

// Gallery is all that there is to start, and the tour of it.
type Gallery struct {
	Open bool

	x       *Explorer
	wake    func()
	opened  []gallery.Entry   // from files of finds
	entries []gallery.Entry   // nil until they are first asked for
	own     []settings.Preset // that they were made with
	last    string            // the name of the entry last shown
	due     time.Time         // of the tour's next entry; zero if there is no tour
}

// Entries returns the finds of opened files, the user's own rules, and then ours.
func (g *Gallery) Entries() []gallery.Entry {
	if g.entries == nil || !slices.Equal(g.own, g.x.Settings.Presets) {
		g.entries, g.own = slices.Clone(g.opened), slices.Clone(g.x.Settings.Presets)
		for _, own := range g.x.Presets.All()[len(ruletext.Presets()):] {
			own.About = own.Text
			g.entries = append(g.entries, gallery.OfRule(OwnSection, own))
		}
		g.entries = append(g.entries, gallery.All()...)
	}
	return g.entries
}

// Show starts an entry in a new world, as one step of undo, at the generation of its picture.
func (g *Gallery) Show(e gallery.Entry) {
	x := g.x
	if _, laid := e.Recipe().First(knobs.Across); laid && !x.View.Room.Empty() {
		e.Start.Size = landscapeSize(x.View.Room.Union(x.View.Camera.Port).Size(), x.View.Scale)
	}
	if g.last = e.Name; g.Touring() {
		g.stay()
	}
	from := origin{read: noPattern, options: e.Start, steps: e.Steps, passing: g.Touring()}
	x.Loader.replace("New world", from, func() {
		x.Landscape.wasLaid = false
		x.Player.followWorld()
		x.Player.lendSpeed(max(x.Player.Speed(), pace.Speed(e.Speed)))
		x.Player.SetRunning(true)
		x.View.LendLook(e.Look)
		x.Presets.meet(e.Name, e.About)
		if x.View.whole = e.Whole(); e.Whole() {
			x.View.start = x.World.Status.Shape.Bounds()
		}
		if x.Tools.followWorld(); e.Name == ruletext.Effects()[0].Name { // it is there to be cut
			x.Tools.lend(Erase)
		}
	})
}

// Try gives the present cells an entry's rule and knobs, as one step of undo.
func (g *Gallery) Try(e gallery.Entry) {
	g.x.Rule.SetRecipe(e.Recipe().From(g.x.World.Status.Generation))
	g.x.Presets.meet(e.Name, e.About)
}

// ShowLandscape is Show for a recipe whose knobs lie across and up.
func (g *Gallery) ShowLandscape(r knobs.Recipe) {
	e := gallery.OfRule("", ruletext.Examples()[0])
	g.Show(gallery.Entry{Start: WithRecipe(e.Start, r), Steps: e.Steps / 4, Speed: int(e.Steps / 20)})
}

// WithRecipe returns the options for a new world under a recipe, whose ramps begin with it.
func WithRecipe(o start.Options, r knobs.Recipe) start.Options {
	r = r.From(*cmp.Or(o.Generation, new(uint64(0))))
	o.Rule = &ruletext.Spec{Recipe: r, TwoColors: o.Rule != nil && o.Rule.TwoColors}
	return o
}

// landscapeSize returns whole plots that fill the field, but for the axes, at a whole number of pixels a cell.
func landscapeSize(room image.Point, scale float32) image.Point {
	const plot, widest = 32, 1280
	room = room.Sub(image.Pt(1, 1).Mul(picture.AxisWidth(scale)))
	plots := room.Div(1 + max(room.X, room.Y)/widest).Div(plot)
	return image.Pt(max(plots.X, 8), max(plots.Y, 8)).Mul(plot)
}

// Turn shows the entry that lies so many after the last.
func (g *Gallery) Turn(by int) {
	all := g.Entries()
	at := slices.IndexFunc(all, func(e gallery.Entry) bool { return e.Name == g.last })
	g.Show(all[(max(at, -max(by, 0))+by+len(all))%len(all)])
}

// Touring reports whether the gallery goes from entry to entry by itself.
func (g *Gallery) Touring() bool { return !g.due.IsZero() }

// SetTouring starts or ends that.
func (g *Gallery) SetTouring(on bool) {
	if g.due = (time.Time{}); on {
		g.due = time.Now()
		g.x.Player.SetRunning(true)
		g.wake()
	}
}

func (g *Gallery) stay() {
	g.due = time.Now().Add(tourStay)
	time.AfterFunc(tourStay, g.wake)
}

// update strides through the entries, so that the sections take turns. A paused world holds the tour.
func (g *Gallery) update(now time.Time) {
	if !g.Touring() || now.Before(g.due) {
		return
	}
	if !g.x.Player.Moving() {
		g.stay()
		return
	}
	stride := 7
	for len(g.Entries())%stride == 0 { // or it would never come to some
		stride += 6
	}
	g.Turn(stride)
}

// openFinds reads a file of finds into the gallery, and leaves the world alone.
func (g *Gallery) openFinds(path string) {
	read := func(context.Context, *session.World) (*discover.Search, error) { return discover.Load(path) }
	ask(g.x.World, "Open", read, func(s *discover.Search) { g.ShowFinds(path, s.Finds) })
}

// ShowFinds puts a file's finds at the top of the gallery, and opens that.
func (g *Gallery) ShowFinds(path string, finds []discover.Find) {
	section := "Finds in " + filepath.Base(path)
	others := slices.DeleteFunc(g.opened, func(e gallery.Entry) bool { return e.Section == section })
	g.opened, g.entries, g.Open = append(gallery.OfFinds(section, finds), others...), nil, true
	if g.x.Settings.AddRecent(path); len(finds) == 0 {
		g.x.Notices.Say("That search has found nothing.")
	}
}
