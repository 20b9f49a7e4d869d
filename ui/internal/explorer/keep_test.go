package explorer

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/config"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
)

func newHome(t testing.TB) (folder string) {
	for _, variable := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(variable, t.TempDir())
	}
	folder, err := config.Folder()
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

// visit opens a window on a new world, or for nil on the one that was kept.
func visit(t testing.TB, o *start.Options) *user {
	t.Helper()
	if o == nil {
		return visitWith(t, Opening{})
	}
	s, err := start.New(*o, nil)
	if err != nil {
		t.Fatal(err)
	}
	return visitWith(t, Opening{Start: s})
}

func visitWith(t testing.TB, opening Opening) *user {
	t.Helper()
	host := machine.NewHost(machine.Options{})
	t.Cleanup(host.Close)
	u := &user{t: t, news: make(chan struct{}, 1), now: time.Now()}
	prefs, err := settings.Load()
	opening.Setup, opening.Settings, opening.Wake = session.Setup{Host: host, Engine: engine.CPU}, prefs, u.wake
	if err == nil {
		u.Explorer, err = opening.Open(t.Context(), nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(u.Close)
	u.Keeper.Shown = true
	u.settle()
	return u
}

// linger lets the time until the next save pass, and waits for its end.
func (u *user) linger() {
	u.settle()
	u.Keeper.update(time.Now().Add(30 * time.Second))
	u.World.do(func(*session.World) error {
		u.Keeper.archive.writing.Wait()
		return nil
	})
	u.settle()
}

func TestAChangedWorldIsKeptWithoutAQuit(t *testing.T) {
	newHome(t)
	u := visit(t, new(soup(async)))
	u.Settings.Brush = 7
	for range 2 {
		u.Player.Step()
		u.linger()
		if next := visit(t, nil); next.contents() != u.contents() || next.Settings.Brush != 7 {
			t.Errorf("the next start has %+v, and a brush of %d", next.contents(), next.Settings.Brush)
		}
	}
	before := u.Keeper.Kept()
	u.linger()
	if len(before) != 1 || !slices.Equal(u.Keeper.Kept(), before) {
		t.Errorf("one world is kept as %v, and unchanged as %v", before, u.Keeper.Kept())
	}
	card, _ := before[0].Card()
	if card.Title != "async" || card.Details != "48x40, generation 2" || !card.Paused || card.Picture().Rect.Dx() != 48 {
		t.Errorf("its card is %+v", card)
	}
}

func TestAFileClosedUntouchedLeavesTheKeptWorld(t *testing.T) {
	newHome(t)
	path := filepath.Join(t.TempDir(), "glider.rle")
	if err := os.WriteFile(path, []byte("bo$2bo$3o!"), 0o600); err != nil {
		t.Fatal(err)
	}
	u := visit(t, new(soup(async)))
	u.Player.Step()
	u.click(3, 3)
	edited := u.contents()
	u.Loader.Open(path)
	u.linger()
	if err := u.KeepNow(); err != nil || visit(t, nil).contents() != edited {
		t.Fatalf("the edited world did not come back; error %v", err)
	}

	u = visit(t, nil)
	u.Loader.Open(path)
	u.settle()
	u.Player.Step()
	err := u.KeepNow()
	u = visit(t, nil)
	if err != nil || u.World.Status.Population != 5 || len(u.Keeper.Kept()) != 2 {
		t.Fatalf("the glider left %d cells and %v; error %v", u.World.Status.Population, u.Keeper.Kept(), err)
	}
	if card, _ := u.Keeper.Kept()[0].Card(); card.Picture().Rect.Dx() > 9 || litBounds(card.Picture(), color.RGBA{A: 255}).Empty() {
		t.Errorf("the glider is a speck in a picture of %v", card.Picture().Rect)
	}
	u.Loader.OpenKept(u.Keeper.Kept()[1])
	if u.contents() != edited {
		t.Error("the earlier world is not on offer")
	}
}

func TestTwoWindowsOnOneKeptWorldKeepBothItsFutures(t *testing.T) {
	newHome(t)
	if err := visit(t, new(soup(async))).KeepNow(); err != nil {
		t.Fatal(err)
	}
	windows := []*user{visit(t, nil), visit(t, nil)}
	for i, u := range windows {
		u.Rule.SetText(fmt.Sprintf("B%d/S", i+1))
		if err := errors.Join(u.Presets.Keep(fmt.Sprint("mine ", i)), u.KeepNow()); err != nil {
			t.Fatal(err)
		}
	}
	u := visit(t, nil)
	last := u.contents()
	u.Loader.OpenKept(u.Keeper.Kept()[1])
	if last != windows[1].contents() || u.contents() != windows[0].contents() || len(u.Settings.Presets) != 2 {
		t.Errorf("kept the rules %s and %s, and the presets %v", last.Plan, u.contents().Plan, u.Settings.Presets)
	}
}

func TestGoingBackToAWorldsLastSaveKeepsBothStates(t *testing.T) {
	newHome(t)
	u := visit(t, new(soup(async)))
	u.linger()
	saved := u.contents()
	u.Player.Step()
	u.Loader.OpenKept(u.Keeper.Kept()[0])
	if err := u.KeepNow(); err != nil || visit(t, nil).contents() != saved || len(u.Keeper.Kept()) != 2 {
		t.Errorf("what was on screen is not the newest of %v; error %v", u.Keeper.Kept(), err)
	}
}

func TestTheFirstReleasesKeptWorldIsResumed(t *testing.T) {
	folder := newHome(t)
	sample, err := os.ReadFile("testdata/first-release.npz")
	if err != nil {
		t.Fatal(err)
	}
	for name, contents := range map[string]string{"last-world.npz": string(sample), "settings.json": `{"paused": true}`} {
		if err := config.Write(filepath.Join(folder, name), contents); err != nil {
			t.Fatal(err)
		}
	}
	u := visit(t, nil)
	first := u.contents()
	if first.Digests.Cells != "b7fa17c48984dbc1726998b9923e33ba370cacf4117a4fef739c2723321706f0" ||
		first.Generation != 3 || first.Seed != 5 || !first.Shape.Ages || u.World.Session.Controls().Running {
		t.Fatalf("resumed %+v, with %+v", first, u.World.Session.Controls())
	}
	u.Player.Step()
	err = u.KeepNow()
	u = visit(t, nil)
	stepped := u.contents()
	u.Loader.OpenKept(u.Keeper.Kept()[1])
	if err != nil || stepped.Generation != 4 || u.contents() != first {
		t.Errorf("then kept generations %d and %d; error %v", stepped.Generation, u.contents().Generation, err)
	}
}

func TestAWorldBehindAnotherScreenIsNotKept(t *testing.T) {
	newHome(t)
	u := visit(t, new(soup(async)))
	u.Keeper.Shown = false
	u.linger()
	if err := u.KeepNow(); err != nil || len(u.Keeper.Kept()) > 0 {
		t.Errorf("kept %v, error %v", u.Keeper.Kept(), err)
	}
}

type unreadable struct{ engine.Engine }

func (unreadable) Read(life.Patch, image.Point) error { return errors.New("the GPU was reset") }

func (u unreadable) ReadPlanes(_ planes.Planes, at image.Point) error {
	return u.Read(life.Patch{}, at)
}

func TestCellsThatCannotBeReadLeaveTheEarlierFile(t *testing.T) {
	newHome(t)
	u := visit(t, new(soup(async)))
	u.linger()
	earlier := u.contents()
	u.Player.Step()
	u.World.do(func(w *session.World) error {
		w.Change().World().Engine = unreadable{w.Engine().Engine}
		return nil
	})
	u.linger()
	u.expectNotice("not being kept for next time: the GPU was reset")
	if err := u.KeepNow(); !strings.Contains(fmt.Sprint(err), "the GPU was reset") || visit(t, nil).contents() != earlier {
		t.Errorf("the earlier world is gone, or the error is %v", err)
	}
}

func TestASaveThatFailedIsToldOnceAndTriedAgain(t *testing.T) {
	obstacle := filepath.Join(newHome(t), "worlds")
	if err := config.Write(obstacle, ""); err != nil {
		t.Fatal(err)
	}
	u := visit(t, new(soup(async)))
	u.linger()
	u.expectNotice("not being kept")
	u.Notices.Dismiss()
	u.linger()
	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	u.linger()
	if len(u.Notices.list) > 0 || len(u.Keeper.Kept()) != 1 {
		t.Errorf("kept %v, with notices %v", u.Keeper.Kept(), u.Notices.list)
	}
}

func TestForgettingAPresetCanBeUndone(t *testing.T) {
	newHome(t)
	u := visit(t, new(soup("B36/S2")))
	if err := u.Presets.Keep("mine"); err != nil {
		t.Fatal(err)
	}
	u.Presets.Forget("mine")
	u.expectNotice("brings it back")
	u.Timeline.Undo()
	if got := fmt.Sprint(visit(t, nil).Settings.Presets); got != "[{mine B36/S2}]" {
		t.Errorf("after Undo the presets are %s", got)
	}

	before := u.contents()
	u.Presets.Forget("mine")
	u.Soup.Clear()
	u.Timeline.Undo()
	if u.contents() != before || len(u.Settings.Presets) > 0 {
		t.Errorf("Undo did not take back the later action; the presets are %v", u.Settings.Presets)
	}
	u.Presets.Restore(0)
	if preset, own := u.Presets.Current(); preset.Name != "mine" || !own || len(u.Presets.Forgotten) > 0 {
		t.Errorf("restored %v", preset)
	}
}

// BenchmarkKeep reports how long a background save holds the world, also in
// steps of that world.
func BenchmarkKeep(b *testing.B) {
	for _, side := range []int{1024, 4096, 8192} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			newHome(b)
			options := soup(async)
			options.Size, options.Ages = image.Pt(side, side), new(true)
			u := visit(b, &options)
			var held, stepping time.Duration
			for b.Loop() {
				ask(u.World, "", func(_ context.Context, w *session.World) (time.Duration, error) {
					began := time.Now()
					err := w.Advance(1)
					return time.Since(began), err
				}, func(took time.Duration) { stepping += took })
				u.linger()
				held += u.Keeper.held
			}
			b.ReportMetric(held.Seconds()*1000/float64(b.N), "ms-held")
			b.ReportMetric(float64(held)/float64(stepping), "steps-held")
		})
	}
}
