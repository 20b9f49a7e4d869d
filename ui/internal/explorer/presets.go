package explorer

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
)

const ownPreset = "One of your own presets."

// Preset is a rule that has a name. Its Rule is as a family without knobs prints.
type Preset struct{ Name, Rule, About string }

var builtIn = sync.OnceValue(func() (all []Preset) {
	for _, p := range ruletext.Presets() {
		all = append(all, Preset{p.Name, p.Rule.String(), p.About})
	}
	for _, p := range ruletext.ArrangedPresets() {
		all = append(all, Preset{p.Name, knobs.MustFamily(p.Text).String(), p.About})
	}
	return all
})

// Presets are the rules that have names.
type Presets struct {
	// Forgotten are those of the user's that can still be restored, the last one last.
	Forgotten []settings.Preset

	world    *World
	rule     *Rule
	settings *settings.Settings
	met      map[string]Preset // the gallery's entries that have been shown, by recipe
}

// All returns the built-in rules, and then the user's.
func (p *Presets) All() []Preset {
	presets := slices.Clone(builtIn())
	for _, own := range p.settings.Presets {
		// One that a hand has spoiled stays in the file, to be mended there.
		if _, rule, err := readPreset(own); err == nil {
			presets = append(presets, Preset{own.Name, rule.String(), ownPreset})
		}
	}
	return presets
}

// meet lets the present rule go by the name of the gallery's entry that it came with, if that has one.
func (p *Presets) meet(name, about string) {
	if name != "" {
		p.met[p.rule.Recipe().From(0).String()] = Preset{name, p.rule.Chances().String(), about}
	}
}

// Current returns the last of the presets that is the present rule, or else the gallery's
// entry that is, and whether the user made it. Its name is empty if none is.
func (p *Presets) Current() (current Preset, own bool) {
	if current, own = p.listed(); current.Name == "" && len(p.met) > 0 {
		current = p.met[p.rule.Recipe().From(0).String()]
	}
	return current, own
}

func (p *Presets) listed() (current Preset, own bool) {
	if preset, varied := p.varied(); varied {
		return preset, preset.Name != ""
	}
	rule := p.rule.Chances().String() // without the counts that cannot occur
	for _, preset := range p.All() {
		if preset.Rule == rule {
			current = preset
		}
	}
	return current, current.About == ownPreset
}

// Start gives the world a preset and a fresh soup to show it on, as one step of undo.
// A world that is too big to undo that keeps its cells.
func (p *Presets) Start(preset Preset) {
	if p.world.Status.TooBig {
		p.Choose(preset)
		return
	}
	const action = "Preset"
	leave, mayGo := p.world.keeper.leaving(func() { p.Start(preset) }), false
	p.world.Session.Do(session.Command{Label: keepingLabel, Run: func(ctx context.Context, w *session.World) error {
		mayGo = leave(ctx, w)
		return nil
	}})
	p.world.begin(action)
	p.Choose(preset)
	p.world.do(refill(half))
	p.world.end()
	p.world.Session.Do(session.Command{Run: func(ctx context.Context, w *session.World) error {
		if mayGo {
			return nil
		}
		return w.TakeBack(ctx, action)
	}})
	p.world.notices.Say("A preset starts on a new soup; with Shift it keeps the cells. " + undoKey() + " goes back.")
}

// Keep names the present rule.
func (p *Presets) Keep(name string) error {
	name = strings.TrimSpace(name)
	if name == "" {
		return errors.New("give the preset a name")
	}
	if slices.ContainsFunc(p.All(), func(p Preset) bool { return strings.EqualFold(p.Name, name) }) {
		return fmt.Errorf("there is a preset called %q already", name)
	}
	p.add(settings.Preset{Name: name, Rule: p.presentText()})
	return nil
}

func (p *Presets) add(preset settings.Preset) {
	p.settings.Presets = append(p.settings.Presets, preset)
	p.world.notices.Warn(p.settings.Save())
}

// Forget removes one of the user's presets.
func (p *Presets) Forget(name string) {
	i := slices.IndexFunc(p.settings.Presets, func(p settings.Preset) bool { return p.Name == name })
	if i < 0 {
		return
	}
	p.Forgotten = append(p.Forgotten, p.settings.Presets[i])
	p.settings.Presets = slices.Delete(p.settings.Presets, i, i+1)
	p.world.forgotLast = true
	p.world.notices.Say(fmt.Sprintf("Forgot “%s”. %s or the Preset list brings it back.", name, undoKey()))
	p.world.notices.Warn(p.settings.Save())
}

// Restore brings back the forgotten preset with that index.
func (p *Presets) Restore(i int) {
	preset := p.Forgotten[i]
	p.Forgotten = slices.Delete(p.Forgotten, i, i+1)
	p.world.forgotLast = false
	p.world.notices.Say(fmt.Sprintf("“%s” is back.", preset.Name))
	p.add(preset)
}
