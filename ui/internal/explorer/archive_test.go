package explorer

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/config"
	"github.com/lifeplus/lifeplus/ui/internal/kept"
)

func (u *user) quit() {
	u.t.Helper()
	if err := u.KeepNow(); err != nil {
		u.t.Fatalf("%v", err)
	}
	u.Close()
}

// shelved returns the kept item that holds a world, if there is one.
func shelved(t *testing.T, want contents) (item kept.Item, found bool) {
	t.Helper()
	folder, _ := config.Folder() // newHome has seen to it
	for _, item := range kept.Worlds(folder).List() {
		u := newUser(t, soup(async), 0)
		if u.Loader.OpenKept(item); u.contents() == want {
			return item, true
		}
	}
	return kept.Item{}, false
}

var wipes = map[string]func(*user){
	"clear":     func(u *user) { u.Soup.Clear() },
	"fill":      func(u *user) { u.Soup.Refill() },
	"preset":    func(u *user) { u.show("slider") },
	"new world": func(u *user) { u.Loader.NewWorld(soup("B3/S23")) },
	"shrink":    func(u *user) { u.Loader.Resize(life.Shape{Width: 4, Height: 4}) },
	"select all": func(u *user) {
		u.Selection.Area = u.World.Status.Shape.Bounds()
		u.fillSelection()
	},
}

func TestNoWipeDestroysAWorld(t *testing.T) {
	for past, prepare := range map[string]func(*user){
		"watched": func(u *user) { u.Player.Step(); u.linger(); u.Player.Step() },
		"edited":  func(u *user) { u.click(3, 3) },
		"loaded":  func(u *user) { u.Loader.OpenText("bo$2bo$3o!\n"); u.Player.Step() },
	} {
		for name, wipe := range wipes {
			newHome(t)
			u := visit(t, new(soup(async)))
			prepare(u)
			before := u.contents()
			wipe(u)
			u.linger()
			after := u.contents()
			u.quit()
			item, found := shelved(t, before)
			card, _ := item.Card()
			if !found || card.Spare != (past == "watched") || visit(t, nil).contents() != after {
				t.Errorf("%s, then %s: found %v, spare %v, or the last is not resumed", past, name, found, card.Spare)
			}
		}
	}
}

func TestNoChangeDestroysALongRunOrAResumedWorld(t *testing.T) {
	for name, change := range map[string]func(*user){
		"rewind": func(u *user) { u.Timeline.StepBack() },
		"rule":   func(u *user) { u.Rule.SetText("B/S"); u.Player.Step() },
		"edit":   func(u *user) { u.click(3, 3) },
	} {
		for _, resumed := range []bool{false, true} {
			newHome(t)
			u := visit(t, new(soup(async)))
			if resumed {
				u.quit()
				u = visit(t, nil)
				u.goTo("3")
			} else {
				u.goTo(fmt.Sprint(longRunSteps))
			}
			u.linger()
			before := u.contents()
			change(u)
			u.quit()
			item, found := shelved(t, before)
			if card, _ := item.Card(); !found || card.Spare != resumed {
				t.Errorf("%s, resumed %v: found %v, spare %v", name, resumed, found, card.Spare)
			}
		}
	}
}

func TestStartsAndQuitsKeepWorkAndDoNotPileUp(t *testing.T) {
	newHome(t)
	u := visit(t, new(soup(async)))
	u.click(3, 3)
	drawing := u.contents()
	u.quit()
	for range 13 {
		u = visit(t, nil)
		u.goTo("+2")
		u.quit()
	}
	run := visit(t, nil)
	if items := run.Keeper.Kept(); len(items) != 2 || run.World.Status.Generation != 26 {
		t.Fatalf("generation %d is kept among %v", run.World.Status.Generation, items)
	}
	ran := run.contents()
	run.Close()
	for range 45 {
		visit(t, &start.Options{Size: image.Pt(8, 8)}).quit()
	}
	files, _ := os.ReadDir(filepath.Dir(u.Keeper.Kept()[0].Path))
	_, drawingKept := shelved(t, drawing)
	if _, runKept := shelved(t, ran); !drawingKept || !runKept || len(files) != 2*(40+2) {
		t.Errorf("in %d files, the drawing is kept: %v, and its run: %v", len(files), drawingKept, runKept)
	}
}

func TestAWorldThatCannotBeResumedStaysAsItIs(t *testing.T) {
	for cause, text := range map[string]string{
		"memory":     "#C lifeplus rule=B3/S23 size=9000000x9000000\nx = 1, y = 1\no!",
		"no pattern": "Someone's notes",
	} {
		shelf := kept.Worlds(newHome(t))
		path := shelf.NewPath()
		if err := config.Write(path, text); err != nil {
			t.Fatal(err)
		}
		u := visit(t, nil)
		u.expectNotice(cause)
		u.quit()
		if now, _ := os.ReadFile(path); string(now) != text || len(shelf.List()) != 2 {
			t.Errorf("%s: it holds %q, among %v", cause, now, shelf.List())
		}
	}
}

func TestAFileSavedOverAKeptWorldIsNotReplaced(t *testing.T) {
	newHome(t)
	u := visit(t, new(soup(async)))
	u.linger()
	item := u.Keeper.Kept()[0]
	if err := config.Write(item.Path, "a stranger's"); err != nil || os.Chtimes(item.Path, item.Time, item.Time.Add(-1e9)) != nil {
		t.Fatal(err)
	}
	u.Player.Step()
	want := u.contents()
	u.quit()
	if now, _ := os.ReadFile(item.Path); string(now) != "a stranger's" || visit(t, nil).contents() != want {
		t.Errorf("it holds %.20q, or the world is not kept", now)
	}
}

func TestAWorldTooLargeToCopyIsKeptWhileItRuns(t *testing.T) {
	defer func(bytes uint64) { largestCopy = bytes }(largestCopy)
	largestCopy = 100
	newHome(t)
	u := visit(t, new(soup(async)))
	u.Player.Step()
	u.linger()
	if _, found := shelved(t, u.contents()); !found {
		t.Error("it is not kept")
	}
}

func TestAWorldThatCannotBeKeptIsWipedOnlyOnRequest(t *testing.T) {
	for name, wipe := range wipes {
		if err := config.Write(filepath.Join(newHome(t), "worlds"), "in the folder's way"); err != nil {
			t.Fatal(err)
		}
		u := visit(t, new(soup(async)))
		u.click(3, 3)
		before := u.contents()
		wipe(u)
		after := u.contents()
		i := slices.IndexFunc(u.Notices.list, func(n Notice) bool { return n.Offer != nil })
		if after != before || i < 0 || !strings.Contains(u.Notices.list[i].Text, "could not be kept") {
			t.Fatalf("%s: the notices are %v", name, u.Notices.list)
		}
		if u.Notices.list[i].Offer.Accept(); u.contents() == before {
			t.Errorf("%s: the click did nothing", name)
		}
	}
}
