package explorer

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/gallery"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/ui/internal/pace"
)

func (u *user) entry(name string) gallery.Entry {
	u.t.Helper()
	i := slices.IndexFunc(u.Gallery.Entries(), func(e gallery.Entry) bool { return e.Name == name })
	if i < 0 {
		u.t.Fatalf("the gallery has no %s", name)
	}
	return u.Gallery.Entries()[i]
}

// show clicks the gallery's entry of that name, and pauses.
func (u *user) show(name string) {
	u.t.Helper()
	u.Gallery.Show(u.entry(name))
	u.settle()
	u.Player.SetRunning(false)
}

func (u *user) try(preset Preset) { u.Gallery.Try(gallery.OfRule("", preset)) }

func TestTheToolAndSpeedOfAnEntryEndWithItsWorld(t *testing.T) {
	u := emptyWorld(t, 64, 64)
	expect := func(after string, tool Tool, speed pace.Speed) {
		t.Helper()
		if u.settle(); u.Tools.Tool != tool || u.Player.Speed() != speed {
			t.Fatalf("after %s the tool is %s and the speed %v", after, u.Tools.Tool, u.Player.Speed())
		}
	}
	u.Player.SetSpeed(20)
	u.show("Reef")
	expect("a landscape", Pick, 200)
	u.show("Headland")
	expect("a quicker one", Pick, 150)
	u.show("Life")
	expect("a preset", Click, 20)
	u.show("A maze that grows and heals")
	u.Timeline.Undo()
	expect("an undone effect", Click, 20)

	u.show("Reef")
	u.Tools.Choose(Pick)
	u.Player.SetSpeed(70)
	u.show("Life")
	expect("the user's own choices", Pick, 70)
}

func TestAnEntryNamesItsRuleUntilThatChanges(t *testing.T) {
	u := emptyWorld(t, 64, 64)
	for _, name := range []string{"Reef", "Magnet", "Hexagon (hex 1)", "needles"} {
		u.show(name)
		if preset, own := u.Presets.Current(); preset.Name != name || own {
			t.Errorf("%s goes by %q", name, preset.Name)
		}
		u.Knobs.AddNoise()
		if preset, _ := u.Presets.Current(); preset.Name != "" {
			t.Errorf("%s with noise goes by %q", name, preset.Name)
		}
	}
}

func TestAFindOpensInColorsLikeItsPicture(t *testing.T) {
	u := emptyWorld(t, 64, 64)
	find := gallery.All()[len(gallery.All())-1].Name
	for _, c := range [][2]string{{find, "restless"}, {"Life", "rainbow"}, {find, "restless"}} {
		if u.show(c[0]); u.View.Look().String() != c[1] {
			t.Errorf("%s is shown in %s", c[0], u.View.Look())
		}
	}
	if u.View.SetLook(picture.MustLook("ember")); u.View.Look().String() != "ember" {
		t.Errorf("the look stays %s", u.View.Look())
	}
}

func TestTheLooksOfEarlierSettingsAreKnown(t *testing.T) {
	u := emptyWorld(t, 8, 8)
	for saved, want := range map[string]string{
		"Age": "rainbow", "Age, color-blind": "color-blind", "Recent change": "change", "Plain": "plain",
		"Two colors": "two-colors", "#12": "rainbow",
	} {
		if u.Settings.View = saved; u.View.Look().String() != want {
			t.Errorf("%q gives %s", saved, u.View.Look())
		}
	}
}

func TestOnlyRulesThatFlashAreSaidTo(t *testing.T) {
	u := emptyWorld(t, 64, 64)
	for _, e := range gallery.All() {
		if u.Gallery.Try(e); e.Section != gallery.Finds {
			if u.settle(); u.World.Status.Flashes {
				t.Errorf("%s is said to flash", e.Name)
			}
		}
	}
}

func TestATourComesToEveryEntryAndWaitsWhilePaused(t *testing.T) {
	u := emptyWorld(t, 64, 64)
	u.Gallery.entries = slices.Clone(u.Gallery.Entries()[:7])
	u.Gallery.SetTouring(true)
	seen := map[string]bool{}
	for range 7 {
		u.Gallery.update(time.Now().Add(tourStay))
		u.settle()
		name, _ := u.Caption()
		seen[name] = true
	}
	last := u.Gallery.last
	u.Player.SetRunning(false)
	if u.Gallery.update(time.Now().Add(tourStay)); len(seen) != 7 || u.Gallery.last != last {
		t.Errorf("it has shown %v, and went on from %s to %s", seen, last, u.Gallery.last)
	}
}

func TestAKnobIsNamedForWhatItDoesAndKeepsItsRulesName(t *testing.T) {
	u := emptyWorld(t, 64, 64)
	for name, want := range map[string]string{
		"async": "Chance that a cell is updated", "slider": "Birth with n = 3", "needles": "Birth with n = 1e",
		"Surf": "Excitability", "melting": "Chance that a doomed cell is spared",
	} {
		recipe := u.entry(name).Recipe()
		if got := knobs.Title(recipe.Rule, recipe.Settings[0].Knob); got != want {
			t.Errorf("the knob of %s is called %q", name, got)
		}
	}
	u.show("melting")
	u.Caption()
	u.Knobs.Set(knobs.SetTo("q", decimal.New(63, -2)))
	if name, _ := u.Caption(); name != "melting" {
		t.Errorf("a turn of its knob renames melting to %s", name)
	}
}

func TestALandscapeIsSizedForTheFieldWithoutPanels(t *testing.T) {
	u := emptyWorld(t, 64, 64)
	u.View.Room = image.Rect(0, 0, 1080, 600)
	if u.show("Reef"); u.World.Status.Shape.Width != 1024 {
		t.Errorf("the world is %v", u.World.Status.Shape)
	}
}
