package explorer

import (
	"image"
	"image/gif"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/camera"
	"github.com/lifeplus/lifeplus/ui/internal/pace"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

func (u *user) run(speed pace.Speed) {
	u.Player.SetSpeed(speed)
	u.Player.SetRunning(true)
}

func (u *user) goTo(text string) {
	u.t.Helper()
	target, err := ParseTarget(text)
	if err != nil {
		u.t.Fatalf("%v", err)
	}
	u.Timeline.GoTo(target)
	u.settle()
}

func TestADeadWorldIsToldAndCanBeStirredOrRefilled(t *testing.T) {
	for name, revive := range map[string]func(*user){
		"stir": func(u *user) { u.Soup.Stir(u.View.Cells()) }, "refill": func(u *user) { u.Soup.Revive() },
	} {
		u := emptyWorld(t, 64, 64)
		u.run(100)
		u.until("word of the death", func() bool { return u.World.Status.Rest == session.Dead })
		u.Player.SetRunning(false)
		revive(u)
		if u.settle(); u.World.Status.Rest != session.Restless || u.World.Status.Population < 64 {
			t.Errorf("after a %s the rest is %d, with %d cells", name, u.World.Status.Rest, u.World.Status.Population)
		}
		u.Timeline.Undo()
		if u.settle(); u.World.Status.Population != 0 {
			t.Errorf("one Undo left %d cells of a %s", u.World.Status.Population, name)
		}
	}
}

func TestARuleIsTriedOnThePresentCellsAndUndoneAtOnce(t *testing.T) {
	u := emptyWorld(t, 64, 64)
	u.click(3, 3)
	before := u.contents()
	for _, preset := range u.Presets.All()[1:] { // the first is the world's own
		u.try(preset)
		if now := u.contents(); now.Plan != preset.Text || u.World.Status.Population != 1 {
			t.Errorf("%s gives %s and %d cells", preset.Name, now.Plan, u.World.Status.Population)
		}
		if u.Timeline.Undo(); u.contents() != before {
			t.Fatalf("%s was not undone", preset.Name)
		}
	}
}

func TestTheGalleryBeginsWithTheUsersOwnAndOpensUnfolded(t *testing.T) {
	u := newUser(t, soup("B36/S23"), 0)
	if err := u.Presets.Keep("mine"); err != nil {
		t.Fatal(err)
	}
	if first := u.Gallery.Entries()[0]; first.Section != OwnSection || first.About != "B36/S23" {
		t.Errorf("the first entry is %q in %s", first.About, first.Section)
	}
	before := u.contents()
	u.Gallery.Show(u.entry("Life"))
	if u.settle(); !u.Player.Moving() || u.World.Status.Generation < u.entry("Life").Steps {
		t.Errorf("the world is at generation %d", u.World.Status.Generation)
	}
	if u.Timeline.Undo(); u.contents() != before {
		t.Error("the entry was not undone")
	}
}

func TestAFlashingRuleShowsOnlyEverySecondGeneration(t *testing.T) {
	for _, speed := range []pace.Speed{30, 777, pace.Unlimited} {
		u := emptyWorld(t, 64, 64)
		u.Rule.SetText("B0=0.9,3/S23")
		u.settle()
		u.run(speed)
		shown := map[uint64]bool{}
		u.until("some frames", func() bool {
			shown[u.World.Status.Generation] = true
			return len(shown) > 6
		})
		for generation := range shown {
			if generation%2 == 1 || !u.World.Status.Steadied {
				t.Fatalf("at speed %g, generation %d was shown", speed, generation)
			}
		}
		u.Timeline.Scrub(5)
		if u.settle(); u.World.Status.Generation != 4 {
			t.Errorf("a drag to generation 5 went to %d", u.World.Status.Generation)
		}
		u.Player.AllowFlashing(true)
		u.run(30)
		u.until("an odd generation", func() bool { return u.World.Status.Generation%2 == 1 })
	}
}

func TestAFilmOfAFlashingRuleIsSteady(t *testing.T) {
	u := emptyWorld(t, 16, 16)
	u.Rule.SetText("B0/S")
	path := filepath.Join(t.TempDir(), "film.gif")
	u.Recorder.Start(path, Shoot{Frame: u.View.Frame(u.View.Camera.World(), u.View.Camera.Zoom), Every: 1, FPS: 25})
	u.goTo("6")
	u.Recorder.Stop()
	u.expectNotice("with 4 frames")
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	film, err := gif.DecodeAll(file)
	if err != nil {
		t.Fatal(err)
	}
	for i, frame := range film.Image {
		if r, g, b, _ := frame.At(2, 2).RGBA(); r|g|b != 0 {
			t.Errorf("frame %d is lit", i)
		}
	}
}

func TestAFilmHasTheGenerationsThatWereVisitedBefore(t *testing.T) {
	for name, forward := range map[string]func(*user){
		"go to":    func(u *user) { u.goTo("100") },
		"timeline": func(u *user) { u.Timeline.Seek(60); u.goTo("+40") },
	} {
		u := newUser(t, soup(async), 0)
		u.goTo("60")
		u.goTo("0")
		shoot := Shoot{Frame: u.View.Frame(u.View.Camera.World(), u.View.Camera.Zoom), Every: 1, FPS: 25}
		u.Recorder.Start(filepath.Join(t.TempDir(), "film.gif"), shoot)
		forward(u)
		u.Recorder.Stop()
		if u.settle(); !u.noticed("with 101 frames") {
			t.Errorf("%s: %v", name, u.Notices.list)
		}
	}
}

func TestGoingToAGeneration(t *testing.T) {
	u, stepper := newUser(t, soup("B3=0.7/S23"), 0), newUser(t, soup("B3=0.7/S23"), 0)
	for range 30 {
		stepper.Player.Step()
	}
	for _, step := range []struct {
		text string
		want uint64
	}{{"3", 3}, {" 1,000", 1000}, {"+25", 1025}, {"-2000", 0}, {"5", 5}} {
		if u.goTo(step.text); u.World.Status.Generation != step.want {
			t.Errorf("%q led to generation %d", step.text, u.World.Status.Generation)
		}
	}
	if u.Timeline.Jump(); u.contents() != stepper.contents() {
		t.Errorf("a jump led to generation %d, or to other cells than steps do", u.World.Status.Generation)
	}
	for _, bad := range []string{"", "+", "1.5", "+-3", "soon", "18446744073709551616"} {
		if _, err := ParseTarget(bad); err == nil {
			t.Errorf("%q was taken", bad)
		}
	}
	for _, tooFar := range []string{"+18446744073709551615", "18446744073709551615"} {
		u.Notices.Dismiss()
		if u.goTo(tooFar); u.World.Status.Generation != 30 || !u.noticed("the last generation") {
			t.Errorf("%s led to generation %d", tooFar, u.World.Status.Generation)
		}
	}
}

func TestAFarGenerationCanBeGivenUp(t *testing.T) {
	u := newUser(t, soup("B0=0.01,3/S23"), 0) // a world that froze could be there at once
	for _, giveUp := range []func(){u.World.Session.Cancel, func() { u.Keeper.End(func(error) {}) }} {
		before := u.World.Status.Generation
		u.Timeline.GoTo(Target{Count: 1 << 50})
		for u.Update(port); u.World.Status.Job.Progress <= 0; u.Update(port) {
			if time.Sleep(time.Millisecond); !u.World.Status.Busy {
				t.Fatalf("it ended by itself at generation %d: %v", u.World.Status.Generation, u.Notices.list)
			}
		}
		giveUp()
		if u.settle(); u.World.Status.Generation <= before {
			t.Errorf("it stayed at generation %d", before)
		}
	}
}

func TestTheViewFollowsAGliderUntilItIsMoved(t *testing.T) {
	u := emptyWorld(t, 2000, 2000)
	u.Follower.Fit()
	u.expectNotice("no live cell")
	for _, cell := range []image.Point{{1001, 1000}, {1002, 1001}, {1000, 1002}, {1001, 1002}, {1002, 1002}} {
		u.click(cell.X, cell.Y)
	}
	u.View.Fit()
	u.Follower.Toggle()
	if u.settle(); u.View.Camera.Zoom.Pixels < 4 || !image.Pt(1001, 1001).In(u.View.Cells()) {
		t.Errorf("the view is %v at %v", u.View.Cells(), u.View.Camera.Zoom)
	}
	u.goTo("800")
	u.until("the view to follow", func() bool { return image.Pt(1201, 1201).In(u.View.Cells()) })
	u.View.Camera.Pan(image.Pt(9, 0))
	u.until("it to stop", func() bool { return !u.Follower.On() })
}

func TestAFittedWorldStaysInViewWhenAPanelOpens(t *testing.T) {
	u := emptyWorld(t, 100, 100)
	u.View.Fit()
	if u.Update(image.Rect(0, 0, 300, 600)); u.View.Cells() != u.View.Camera.World() {
		t.Errorf("only %v is in view", u.View.Cells())
	}
	u.View.Camera.ZoomMiddle(1)
	chosen := u.View.Camera.Zoom
	if u.Update(port); u.View.Camera.Zoom != chosen {
		t.Errorf("the user's zoom %v became %v", chosen, u.View.Camera.Zoom)
	}
}

func TestTheViewAndTheSpeedSurviveARestart(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	u := visit(t, &start.Options{Size: image.Pt(300, 200)})
	u.Player.Step()
	u.Player.SetSpeed(pace.Unlimited)
	u.View.Camera.Zoom = camera.Zoom{Pixels: 12, Cells: 1}
	u.View.Camera.LookAt(40, 50)
	u.settle()
	if err := u.KeepNow(); err != nil {
		t.Fatal(err)
	}
	next := visitWith(t, Opening{KeptSpeed: true, NoFlags: true})
	if next.View.Cells() != u.View.Cells() || next.Player.Speed() != pace.Unlimited {
		t.Errorf("the view is %v, and the speed %g", next.View.Cells(), next.Player.Speed())
	}
	if speed := visitWith(t, Opening{Speed: 7}).Player.Speed(); speed != 7 {
		t.Errorf("the flag's speed became %g", speed)
	}
}

func TestOnlyTheVeryFirstStartWithNoFlagsHasChance(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	if rule := visitWith(t, Opening{}).World.Status.Rule(); rule != life.Conway() {
		t.Errorf("with a flag the rule is %s", rule)
	}
	first := visitWith(t, Opening{NoFlags: true})
	if preset, _ := first.Presets.Current(); preset.Name != FirstPreset || first.World.Status.Shape.Cells() < 1e6 {
		t.Errorf("the first world is %v under %q", first.World.Status.Shape, preset.Name)
	}
	first.Settings.HintSeen = true
	if err := first.Settings.Save(); err != nil {
		t.Fatal(err)
	}
	if rule := visitWith(t, Opening{NoFlags: true}).World.Status.Rule(); rule != life.Conway() {
		t.Errorf("later the rule is %s", rule)
	}
}

func TestAFileNamesTheWorldAndGivesItACommand(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	u := newUser(t, soup("B3/S23"), 0)
	u.click(1, 1)
	path, line := filepath.Join(t.TempDir(), "my world.npz"), ""
	u.Exporter.SaveForCommand(path, false, func(command string) { line = command })
	if u.settle(); line != "lifeplus '"+path+"'" || u.World.Title() != "my world.npz" {
		t.Errorf("the command is %q, and the title %q", line, u.World.Title())
	}
	u.Loader.NewWorld(soup("B3/S23"))
	if u.settle(); u.World.Title() != "" {
		t.Errorf("a new world is called %q", u.World.Title())
	}

	file, err := fileReader(path)(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	s, err := start.New(start.Options{}, file)
	if err != nil {
		t.Fatal(err)
	}
	next := visitWith(t, Opening{Start: s, Source: []string{path}})
	if next.contents() == u.contents() || next.World.Title() != "my world.npz" || next.Settings.Recent[0] != path {
		t.Errorf("the title is %q, and the recent files are %q", next.World.Title(), next.Settings.Recent)
	}
}
