// Package explorer is all that the user can do with the big world, with no
// window. Each job has a type, which turns intentions into commands for the
// session. They belong to one goroutine, and no method waits for the world.
package explorer

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"strings"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/gallery"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/run/history"
	"github.com/lifeplus/lifeplus/ui/internal/kept"
	"github.com/lifeplus/lifeplus/ui/internal/pace"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
)

// Explorer holds the parts. Each knows only some of those above it.
type Explorer struct {
	Settings  *settings.Settings
	Notices   *Notices
	World     *World
	Player    *Player
	Rule      *Rule
	Presets   *Presets
	Knobs     *Knobs
	Painter   *Painter
	Soup      *Soup
	View      *View
	Landscape *Landscape
	Pointer   *Pointer
	Selection *Selection
	Paster    *Paster
	Tools     *Tools
	Timeline  *Timeline
	Recorder  *Recorder
	Keeper    *Keeper
	Loader    *Loader
	Exporter  *Exporter
	Engines   *Engines
	Follower  *Follower
	Gallery   *Gallery
}

// New runs a world that has been loaded. wake is called, from any goroutine,
// when Update has news.
func New(first *Loaded, prefs *settings.Settings, speed pace.Speed, wake func()) (*Explorer, error) {
	owned, err := session.NewWorld(first.setup, first.world, first.source)
	if err != nil {
		return nil, err
	}
	w := &World{files: map[*pattern.About]string{}}
	x := &Explorer{Settings: prefs, Notices: &w.notices, World: w}
	x.Player = &Player{world: w}
	x.Rule = &Rule{world: w}
	x.Presets = &Presets{world: w, rule: x.Rule, settings: prefs, met: map[string]Preset{}}
	for _, e := range gallery.All() {
		x.Presets.met[e.Recipe().String()] = Preset{Name: e.Name, Text: e.Recipe().String(), About: e.About}
	}
	x.Knobs = &Knobs{world: w, rule: x.Rule, player: x.Player}
	x.Painter = &Painter{Paint: presentPaint, Size: 2, world: w, rule: x.Rule, presets: x.Presets}
	x.Soup = &Soup{w, half}
	x.View = &View{world: w, settings: prefs, knobs: x.Knobs, Scale: 1, lent: map[*pattern.About]picture.Look{}}
	x.Landscape = &Landscape{world: w, view: x.View}
	x.Pointer = &Pointer{world: w, camera: &x.View.Camera}
	x.Selection = &Selection{world: w, camera: &x.View.Camera, soup: x.Soup}
	x.Paster = &Paster{world: w, rule: x.Rule, pointer: x.Pointer}
	x.Tools = &Tools{
		Tool: Click, world: w, settings: prefs, pointer: x.Pointer, selection: x.Selection, paster: x.Paster,
		landscape: x.Landscape, painter: x.Painter,
		clicker: clicker{world: w, player: x.Player, soup: x.Soup, view: x.View},
	}
	x.Recorder = &Recorder{world: w}
	x.Timeline = &Timeline{w, x.Player, x.Rule, x.Presets, x.Pointer, prefs, x.Recorder}
	x.Keeper = &Keeper{
		world: w, player: x.Player, recorder: x.Recorder, view: x.View, presets: x.Presets, settings: prefs, wake: wake,
	}
	w.keeper, x.Keeper.archive.shelf = x.Keeper, kept.Worlds(prefs.Folder())
	x.Keeper.archive.loaded(owned, first)
	x.Loader = &Loader{world: w, rule: x.Rule, soup: x.Soup, view: x.View, keeper: x.Keeper, settings: prefs}
	x.Loader.presets = x.Presets
	x.Exporter = &Exporter{w, x.View, prefs, x.Caption}
	x.Engines = &Engines{w}
	x.Follower = &Follower{world: w, view: x.View, wake: wake}
	x.Gallery = &Gallery{x: x, wake: wake}
	x.Loader.gallery = x.Gallery
	w.Session = session.Start(owned, session.Controls{Running: !first.paused, Speed: speed}, wake)
	x.Update(image.Rectangle{})
	x.Loader.welcome(first)
	if note := w.Status.Engine.Note; note != "" && prefs.HintSeen { // a newcomer has the welcome to read
		x.Notices.Say("Running on the CPU: " + note)
	}
	return x, nil
}

// Close stops the session and frees the world.
func (x *Explorer) Close() {
	x.World.Session.Close()
	x.Keeper.archive.writing.Wait()
	x.Keeper.archive.claim.Release()
}

// Update takes in the session's news. port is where the world is shown.
func (x *Explorer) Update(port image.Rectangle) {
	x.World.Session.Poll(&x.World.Status, x.failed)
	x.View.setPort(port)
	x.Player.followWorld()
	x.Tools.followWorld()
	starting := !x.View.start.Empty()
	if shift, grown := x.View.followGrowth(); grown {
		x.Pointer.Release()
		x.Selection.Area = x.Selection.Area.Add(shift).Intersect(x.World.Status.Shape.Bounds())
	}
	if x.View.followWorld() {
		x.Selection.Drop()
	}
	if !port.Empty() && x.Landscape.appeared() {
		x.meetLandscape(starting)
	}
	x.Follower.update(time.Now())
	x.Gallery.update(time.Now())
	x.Keeper.touring = x.Gallery.Touring()
	x.Keeper.update(time.Now())
}

// failed tells of an error of the world's, and offers a wall to one that can grow no more.
func (x *Explorer) failed(err error) {
	full, outgrown := errors.AsType[*run.Outgrown](err)
	if !outgrown {
		x.Notices.Warn(err)
		return
	}
	text := fmt.Sprintf("Paused: %v.", full)
	if errors.Is(err, history.ErrOutgrown) {
		text += " More memory for undo, in the Edit menu, lets it grow on."
	}
	x.Notices.Offer(text, Offer{"Go on against a wall", func() {
		x.World.do(func(w *session.World) error {
			state := w.Engine().State()
			state.Grows = engine.Growth{}
			return w.Edit().SetState(state)
		})
		x.Player.SetRunning(true)
	}})
}

// KeepNow is Keeper.End for a window that can draw no more frames. Unlike all
// other methods it waits.
func (x *Explorer) KeepNow() (notKept error) {
	const patience = 2 * time.Minute // a GPU's driver may be stuck too
	ended := false
	x.Keeper.End(func(err error) { ended, notKept = true, err })
	for deadline := time.Now().Add(patience); !ended; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			return errors.New("the world could not be kept in time")
		}
		x.Update(x.View.Camera.Port)
	}
	return notKept
}

// Caption returns the world's name, and a sentence about it.
func (x *Explorer) Caption() (name, about string) {
	preset, _ := x.Presets.Current()
	if name = x.World.Title(); name == "" {
		return cmp.Or(preset.Name, "A rule of your own"), cmp.Or(preset.About, x.Rule.Text())
	}
	if comments := x.World.Status.About.Comments; len(comments) > 0 {
		const most = 4
		about = strings.Join(strings.Fields(strings.Join(comments[:min(len(comments), most)], " ")), " ")
		if len(comments) > most {
			about += "…"
		}
		return name, about
	}
	return name, "Its rule is " + cmp.Or(preset.Name, x.Rule.Text()) + "."
}
