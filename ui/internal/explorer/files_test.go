package explorer

import (
	"context"
	"errors"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

func TestACanceledLoadLeavesTheWorld(t *testing.T) {
	u := newUser(t, soup(async), 0)
	before := u.contents()
	u.Loader.openPattern(func(ctx context.Context, progress pattern.Progress) (*pattern.Pattern, error) {
		progress(0.5)
		u.wake()
		<-ctx.Done()
		return nil, ctx.Err()
	}, start.Options{}, nil)
	u.until("progress", func() bool { return u.World.Status.Job.Progress == 0.5 })
	if u.World.Session.Cancel(); u.contents() != before || len(u.Notices.list) > 0 {
		t.Errorf("the world changed, or there are notices: %v", u.Notices.list)
	}
}

func TestACanceledSaveLeavesTheOldFile(t *testing.T) {
	u := newUser(t, start.Options{Size: image.Pt(8192, 8192), Ages: new(false)}, 0) // takes seconds to compress
	folder := t.TempDir()
	path := filepath.Join(folder, "soup.rle.gz")
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	u.Exporter.Save(path)
	u.until("the save", func() bool { return u.World.Status.Job.Label != "" })
	u.World.Session.Cancel()
	u.settle()
	kept, err := os.ReadFile(path)
	files, _ := os.ReadDir(folder)
	if string(kept) != "old" || len(files) != 1 || len(u.Notices.list) > 0 || len(u.Settings.Recent) > 0 {
		t.Errorf("%d bytes (error %v) among %v, with notices %v and recent files %v", len(kept), err, files, u.Notices.list, u.Settings.Recent)
	}
}

func TestARuleThatCannotRunIsRefusedButItsCellsLoad(t *testing.T) {
	path := filepath.Join(t.TempDir(), "wires.rle")
	if err := os.WriteFile(path, []byte("x = 3, y = 1, rule = WireWorld\n3o!"), 0o600); err != nil {
		t.Fatal(err)
	}
	u := newUser(t, soup(async), 0)
	u.Loader.Open(path)
	u.expectNotice("WireWorld")
	u.Loader.OpenCells(path)
	if u.settle(); u.World.Status.Population != 3 || u.Rule.Chances() != life.MustRule(async) {
		t.Errorf("%d cells under %s", u.World.Status.Population, u.Rule.Chances())
	}
}

func TestAResumedPatternTellsWhenItReachesItsWall(t *testing.T) {
	u := emptyWorld(t, 8, 8)
	u.Loader.OpenText("#C lifeplus rule=B3/S23 size=20x20 edge=dead seed=1\nx = 3, y = 3, rule = B3/S23:P20,20\nbo$2bo$3o!")
	u.advance(100)
	u.until("the note", func() bool { return u.noticed("generation 29: cells have reached the dead edge") })
}

func TestAFilmThatCannotGoOnKeepsItsFrames(t *testing.T) {
	u, path := newUser(t, soup(async), 0), filepath.Join(t.TempDir(), "film.gif")
	u.Recorder.Start(path, Shoot{Frame: u.View.Frame(u.View.Cells(), u.View.Camera.Zoom), Every: 1, FPS: 10})
	u.Player.Step()
	u.Loader.Resize(life.Shape{Width: 4, Height: 4})
	u.Player.Step()
	u.expectNotice("ends here")
	if _, err := os.Stat(path); err != nil || u.Recorder.Recording != nil {
		t.Errorf("still recording, or no film: %v", err)
	}
}

func TestPlotsExport(t *testing.T) {
	u, path := emptyWorld(t, 5, 5), filepath.Join(t.TempDir(), "plots.csv")
	u.Tools.Choose(Draw)
	u.drag(1, 2, 3, 2)
	u.Player.Step()
	u.Exporter.Series(path)
	u.expectNotice("Saved")
	if csv, err := os.ReadFile(path); err != nil || !strings.HasSuffix(string(csv), "\n1,3,0,0.12,0.16\n") {
		t.Errorf("a blinker gave %s, error %v", csv, err)
	}
}

func TestARaceLeavesTheWorldAlone(t *testing.T) {
	u := newUser(t, soup(async), 0)
	before := u.contents()
	var race Race
	u.Engines.Race([2]string{engine.Ref, engine.CPU}, 30*time.Millisecond, func(r Race) { race = r })
	if u.contents() != before || race.Steps == 0 || race.Mismatch != nil || race.Lanes[0].Info.Name != engine.Ref || race.Lanes[1].Rate() <= 0 {
		t.Errorf("got %+v", race)
	}
}

func TestNoticesRunOutAndDoNotPileUp(t *testing.T) {
	var n Notices
	for _, text := range strings.Fields("a b c d e e") {
		n.Warn(errors.New(text))
	}
	if now := n.Current(time.Now()); len(now) != 4 || now[0].Text != "b" || len(n.Current(time.Now().Add(time.Hour))) != 0 {
		t.Errorf("got %v", now)
	}
}

func TestAPictureOpensUnderItsRule(t *testing.T) {
	u, path := newUser(t, soup(async), 0), filepath.Join(t.TempDir(), "shot.png")
	u.Exporter.Screenshot(path)
	u.Rule.Set(life.Conway())
	u.Loader.Open(path)
	if got := u.contents().Rule; got != life.MustRule(async) {
		t.Errorf("it opens under %s", got)
	}
}

func TestAPatternWithWallsOpensOnlyWithAClick(t *testing.T) {
	u := newUser(t, soup(async), 0)
	u.settle()
	before := u.World.Status.Population
	u.Loader.OpenText("x = 5, y = 1, rule = HighLifeHistory\n3A.F!")
	u.settle()
	notices := u.Notices.list
	if u.World.Status.Population != before || len(notices) != 1 || notices[0].Offer == nil {
		t.Fatalf("the world has %d cells, and the notices are %v", u.World.Status.Population, notices)
	}
	notices[0].Offer.Accept()
	u.settle()
	if got := u.World.Status; got.Population != 3 || got.Rule().String() != "B36/S23" {
		t.Errorf("the click gave %d cells under %s", got.Population, got.Rule())
	}
}

func TestASharedWorldKeepsItsName(t *testing.T) {
	u := newUser(t, soup(async), 0)
	u.show("slider")
	u.Exporter.Save(filepath.Join(t.TempDir(), "copy.html"))
	u.expectNotice("Saved")
	if name, _ := u.Caption(); name != "slider" {
		t.Errorf("it is now called %s", name)
	}
}
