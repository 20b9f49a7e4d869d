package explorer

import (
	"image"
	"slices"
	"testing"

	"github.com/lifeplus/lifeplus/ui/internal/gallery"
	"github.com/lifeplus/lifeplus/ui/internal/pace"
)

// show clicks the gallery's entry of that name, and pauses.
func (u *user) show(name string) {
	u.t.Helper()
	for _, section := range u.Gallery.Sections() {
		if i := slices.IndexFunc(section.Entries, func(e gallery.Entry) bool { return e.Name == name }); i >= 0 {
			u.Gallery.Show(section.Entries[i])
			u.settle()
			u.Player.SetRunning(false)
			return
		}
	}
	u.t.Fatalf("the gallery has no %s", name)
}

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
	for _, name := range []string{"Reef", "Magnet", "Embers", "Hexagon (hex 1)", "needles"} {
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
	for _, c := range [][2]string{{"Embers", recentChange}, {"Life", "Age"}, {"Embers", recentChange}} {
		if u.show(c[0]); u.View.Coloring().Name != c[1] {
			t.Errorf("%s is shown by %s", c[0], u.View.Coloring().Name)
		}
	}
	if u.View.SetColoring(u.View.Colorings()[0]); u.View.Coloring().Name != "Age" {
		t.Errorf("the view stays %s", u.View.Coloring().Name)
	}
}

func TestALandscapeIsSizedForTheFieldWithoutPanels(t *testing.T) {
	u := emptyWorld(t, 64, 64)
	u.View.Room = image.Rect(0, 0, 1124, 600)
	if u.show("Reef"); u.World.Status.Shape.Width != 1024 {
		t.Errorf("the world is %v", u.World.Status.Shape)
	}
}
