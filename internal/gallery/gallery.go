// Package gallery lists the worlds that are worth a look, for the window and for the web page: rules, landscapes,
// effects and finds. An Entry says how to start one, how far to run it before it is shown, and in which colors.
package gallery

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/internal/lab/discover"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
)

// The sections, in the order of All.
const (
	Rules      = "Life, with chance"
	Waves      = "Waves, fires and epidemics"
	Landscapes = "Landscapes and ramps"
	Arranged   = "By arrangement"
	Effects    = "Yaroslavsky's effects"
	Finds      = "Finds (model-labelled)" //nolint:misspell // as the docs have it
)

// Entry is a random start with a name and a sentence about it.
type Entry struct {
	Name, About string
	Section     string
	Start       start.Options // with a rule, a size and a seed
	Steps       uint64        // after which it has unfolded: its picture is taken then, and it opens there
	Look        picture.Look  // zero leaves the choice to the viewer
	Speed       int           // the steps a second that it needs at least; 0 for any
}

// All returns the entries that come with Life+.
func All() []Entry {
	sections := map[string][]Entry{}
	for _, n := range ruletext.Presets() {
		section := Rules
		if r := n.Recipe().Rule; r.States() > 2 {
			section = Waves
		} else if r.Arranged() {
			section = Arranged
		}
		e := OfRule(section, n)
		e.Steps = cmp.Or(prime[n.Name], e.Steps)
		sections[section] = append(sections[section], e)
	}
	for _, n := range ruletext.Examples() {
		e := OfRule(Landscapes, n)
		// A landscape has settled by then, and a ramp has only begun.
		e.Steps, e.Speed = cmp.Or(prime[n.Name], n.Steps/4), int(n.Steps/20)
		if n.Name == "Magnet" { // whose ages say nothing
			e.Look = picture.MustLook("plain")
		}
		sections[Landscapes] = append(sections[Landscapes], e)
	}
	for _, n := range ruletext.Effects() {
		e := OfRule(Effects, n)
		e.Steps, e.Speed = n.Steps/2, int(n.Steps/20)
		sections[Effects] = append(sections[Effects], e)
	}
	var all []Entry
	for _, section := range []string{Rules, Waves, Landscapes, Arranged, Effects} {
		all = append(all, sections[section]...)
	}
	return append(all, OfFinds(Finds, discover.Shipped())...)
}

// prime has the generations at which some entries look their best.
var prime = map[string]uint64{
	"Life": 40, "slider": 12, "JustFriends": 12, "tlife": 16, "Brian's Brain": 24, "Star Wars": 40, "forest-fire": 420,
	"Magnet": 1760, "No way back": 400,
}

const soupSide = 512

// OfRule returns the entry of a rule that has a name.
func OfRule(section string, n ruletext.Named) Entry {
	const usualSteps = 600
	o := start.Showing(n)
	o.Size, o.Seed = cmp.Or(o.Size, image.Pt(soupSide, soupSide)), new(uint64(1))
	return Entry{Name: n.Name, About: n.About, Section: section, Start: o, Steps: cmp.Or(n.Steps, usualSteps)}
}

// OfFinds returns an entry for each find of a search. One with no name has its number on the contact sheet.
func OfFinds(section string, finds []discover.Find) (entries []Entry) {
	for i, f := range finds {
		e := OfWorld(f.World)
		e.Name = cmp.Or(f.Name, fmt.Sprintf("%d: %s", i+1, discover.Word(f.Kind)))
		e.About, e.Section = cmp.Or(f.About, f.Kind.About()), section
		if f.Lasts == discover.Passing {
			e.About += " Its order passes with time."
		}
		entries = append(entries, e)
	}
	return entries
}

// OfWorld returns a nameless entry like a world of a search, but large enough for its order to unfold.
func OfWorld(w discover.World) Entry {
	side := soupSide
	if w.Patch > 0 { // it would be a speck
		side = discover.Proof.Side
	}
	return Entry{Steps: discover.Proof.Steps, Look: picture.MustLook("restless"), Start: start.Options{
		Rule: ruletext.Of(w.Rule), Ages: new(true), Seed: new(uint64(1)),
		Size: image.Pt(side, side), Patch: image.Pt(w.Patch, w.Patch),
	}}
}

// Recipe returns the entry's rule, with its knobs.
func (e Entry) Recipe() knobs.Recipe { return e.Start.Rule.Recipe }

// Whole reports whether it is to be seen all at once, as a landscape or a colony is. Of a soup, any part will do.
func (e Entry) Whole() bool {
	_, across := e.Recipe().First(knobs.Across)
	_, up := e.Recipe().First(knobs.Up)
	return across || up || e.Start.Patch != (image.Point{})
}

// Search returns the entries that have every word of a search in their name, sentence, section or rule. Those that
// have them all in their name come first.
func Search(entries []Entry, search string) []Entry {
	sought := strings.Fields(strings.ToLower(search))
	has := func(texts ...string) bool {
		text := strings.ToLower(strings.Join(texts, " "))
		return !slices.ContainsFunc(sought, func(word string) bool { return !strings.Contains(text, word) })
	}
	var named, others []Entry
	for _, e := range entries {
		if has(e.Name) {
			named = append(named, e)
		} else if has(e.Name, e.About, e.Section, e.Recipe().String()) {
			others = append(others, e)
		}
	}
	return append(named, others...)
}
