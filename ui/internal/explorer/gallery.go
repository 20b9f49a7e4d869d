package explorer

import (
	"slices"

	"github.com/lifeplus/lifeplus/internal/lab/discover"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/ui/internal/effects"
	"github.com/lifeplus/lifeplus/ui/internal/gallery"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
)

// Gallery is the presets, the user's own, the landscapes, the effects and the finds, each as a start.
type Gallery struct {
	Wanted bool // a file has been opened into it; the panel that shows it clears this

	x        *Explorer
	sections []gallery.Section // nil until they are first asked for
	own      []settings.Preset // that they were made with
}

// Sections returns all that there is to see.
func (g *Gallery) Sections() []gallery.Section {
	if g.sections != nil && slices.Equal(g.own, g.x.Settings.Presets) {
		return g.sections
	}
	g.own = slices.Clone(g.x.Settings.Presets)
	all, own := g.x.Presets.All(), len(ruletext.Presets())
	byCounts := slices.IndexFunc(all, func(p Preset) bool { return p.Recipe().Rule.Arranged() })
	withStates := slices.IndexFunc(all, func(p Preset) bool { return p.Recipe().Rule.States() > 2 })
	g.put(gallery.Section{Title: "Presets", Entries: g.presets(all[:byCounts])})
	g.put(gallery.Section{Title: "Waves, fires and epidemics", Entries: g.presets(all[withStates:own])})
	g.put(gallery.Section{Title: "By arrangement", Entries: g.presets(all[byCounts:withStates])})
	g.put(gallery.Section{
		Title: "Your own", Empty: "“Keep…” in the sidebar puts the present rule here.",
		Entries: g.presets(all[own:]),
	})
	g.put(gallery.Section{Title: "Landscapes and ramps", Entries: g.examples()})
	g.put(gallery.Section{Title: "Yaroslavsky's effects", Entries: g.effects()})
	g.put(gallery.OfFinds(shippedFinds, discover.Shipped()))
	return g.sections
}

// put adds a section at the end, or replaces the one with its title.
func (g *Gallery) put(section gallery.Section) {
	if i := slices.IndexFunc(g.sections, func(s gallery.Section) bool { return s.Title == section.Title }); i >= 0 {
		g.sections[i] = section
	} else {
		g.sections = append(g.sections, section)
	}
}

// Show starts an entry in a new world, as one step of undo, and runs it.
func (g *Gallery) Show(entry gallery.Entry) {
	if entry.Show != nil {
		entry.Show()
		return
	}
	g.x.Loader.newWorld(entry.Start, func() {
		if entry.Changes {
			g.x.View.changesOf = g.x.World.Status.About
		}
		g.x.Presets.meet(entry.Name, entry.About)
		g.x.Player.SetRunning(true)
	})
}

func (g *Gallery) presets(presets []Preset) (entries []gallery.Entry) {
	const steps = 600
	for _, p := range presets {
		recipe := p.Recipe()
		if p.About == ownPreset {
			p.About = recipe.String()
		}
		options := WithRecipe(start.Options{Ages: new(true)}, recipe)
		entries = append(entries, gallery.Entry{Name: p.Name, About: p.About, Start: options, Steps: steps})
	}
	return entries
}

func (g *Gallery) examples() (entries []gallery.Entry) {
	for _, e := range ruletext.Examples() {
		show := func() { g.x.ShowExample(e) }
		entries = append(entries, gallery.Entry{
			Name: e.Name, About: e.About, Start: start.Showing(e), Steps: e.Steps / 4, Show: show,
		})
	}
	return entries
}

func (g *Gallery) effects() (entries []gallery.Entry) {
	for _, e := range ruletext.Effects() {
		show := func() { g.x.Show(e) }
		entries = append(entries, gallery.Entry{
			Name: e.Name, About: e.About, Start: effects.Start(e), Steps: e.Steps, Show: show,
		})
	}
	return entries
}
