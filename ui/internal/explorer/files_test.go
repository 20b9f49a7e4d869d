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
	"github.com/lifeplus/lifeplus/internal/run/compare"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/pace"
)

func TestACanceledLoadLeavesTheWorld(t *testing.T) {
	u := newUser(t, soup(async), 0)
	before := u.contents()
	u.openPattern(func(ctx context.Context, progress pattern.Progress) (*pattern.Pattern, error) {
		progress(0.5)
		u.wake()
		<-ctx.Done()
		return nil, ctx.Err()
	}, start.Options{}, nil, func() { t.Error("it was loaded") })
	u.until("progress", func() bool { return u.Status.Job.Progress == 0.5 })
	if u.Session.Cancel(); u.contents() != before || len(u.Notices.list) > 0 {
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
	u.Save(path)
	u.until("the save", func() bool { return u.Status.Job.Label != "" })
	u.Session.Cancel()
	u.settle()
	kept, err := os.ReadFile(path)
	files, _ := os.ReadDir(folder)
	if string(kept) != "old" || len(files) != 1 || len(u.Notices.list) > 0 || len(u.Settings.Recent) > 0 {
		t.Errorf("%d bytes (error %v) among %v, with notices %v and recent files %v", len(kept), err, files, u.Notices.list, u.Settings.Recent)
	}
}

func TestARuleThatCannotRunIsRefusedButItsCellsLoad(t *testing.T) {
	path := filepath.Join(t.TempDir(), "hensel.rle")
	if err := os.WriteFile(path, []byte("x = 3, y = 1, rule = B2-a/S12\n3o!"), 0o600); err != nil {
		t.Fatal(err)
	}
	u := newUser(t, soup(async), 0)
	u.Open(path)
	u.expectNotice("B2-a/S12")
	u.OpenCells(path)
	if u.settle(); u.Status.Population != 3 || u.Rule() != life.MustRule(async) {
		t.Errorf("%d cells under %s", u.Status.Population, u.Rule())
	}
}

func TestTheUserHearsWhenCellsReachTheEdge(t *testing.T) {
	u := emptyWorld(t, 8, 8)
	u.OpenText("bo$2bo$3o!")
	u.settle()
	u.SetSpeed(pace.Unlimited)
	u.SetRunning(true)
	u.until("the note", func() bool { return u.noticed("reached the dead edge") })
	if u.Status.Generation < 2000 {
		t.Errorf("a glider crossed 510 cells in %d steps", u.Status.Generation)
	}
}

func TestAFilmThatCannotGoOnKeepsItsFrames(t *testing.T) {
	u, path := newUser(t, soup(async), 0), filepath.Join(t.TempDir(), "film.gif")
	u.Record(path, Shoot{u.Frame(u.InView()), 1, 10})
	u.Step()
	u.Resize(life.Shape{Width: 4, Height: 4})
	u.Step()
	u.expectNotice("ends here")
	if _, err := os.Stat(path); err != nil || u.Recording != nil {
		t.Errorf("still recording, or no film: %v", err)
	}
}

func TestPlotsExport(t *testing.T) {
	u, path := emptyWorld(t, 5, 5), filepath.Join(t.TempDir(), "plots.csv")
	u.SetTool(Draw)
	u.drag(1, 2, 3, 2)
	u.Step()
	u.ExportSeries(path)
	u.expectNotice("Saved")
	if csv, err := os.ReadFile(path); err != nil || !strings.HasSuffix(string(csv), "\n1,3,0,0.12,0.16\n") {
		t.Errorf("a blinker gave %s, error %v", csv, err)
	}
}

func TestARaceLeavesTheWorldAlone(t *testing.T) {
	u := newUser(t, soup(async), 0)
	before := u.contents()
	var race compare.Race
	u.Race([2]string{engine.Ref, engine.CPU}, 30*time.Millisecond, func(r compare.Race) { race = r })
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
