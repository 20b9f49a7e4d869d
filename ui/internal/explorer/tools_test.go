package explorer

import (
	"image"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/format/library"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/edit"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

func TestAClickTogglesWhileTheWorldStandsStill(t *testing.T) {
	u := newUser(t, start.Options{Size: image.Pt(3, 2), Fill: &life.Prob{}, Colors: 2}, 0)
	u.click(0, 0)
	u.Tools.Ink = edit.O
	for _, x := range []int{1, 2, 2, 7} {
		u.click(x, 1)
	}
	u.drag(2, 0, 0, 0)
	u.expectCells("x.. .o.")
	u.pointAt(1, 0)
	// The o counts twice.
	want := session.Cell{At: image.Pt(1, 0), Inside: true, Neighbors: 3, Letter: "e", Chance: life.Certain()}
	u.until("the cell's description", func() bool { return u.World.Status.Cell == want })
}

func TestStrayClicksAreOneUndoAway(t *testing.T) {
	for _, clicks := range []int{1, 2} {
		u := newUser(t, soup("B3/S23,0145678=0.75"), 0)
		u.Player.SetSpeed(0.01) // one step at once, and no other within the test
		u.until("a step", func() bool { return u.World.Status.Generation == 1 })
		before := u.contents()
		u.pointAt(5, 5)
		for range clicks {
			u.Tools.Press(u.now)
			u.Pointer.Release()
		}
		after := u.contents()
		if filled := clicks == 2; u.World.Status.Population > 0 != filled || after.Seed != before.Seed != filled {
			t.Errorf("%d clicks left %d cells and seed %d", clicks, u.World.Status.Population, after.Seed)
		}
		if u.Timeline.Undo(); u.contents() != before {
			t.Errorf("one Undo after %d clicks did not bring the run back", clicks)
		}
	}
}

func TestBrushes(t *testing.T) {
	u := emptyWorld(t, 5, 3)
	u.Tools.Choose(Draw)
	u.drag(-3, 1, 9, 1)
	u.Tools.Choose(Erase)
	*u.Tools.BrushSize() = 1
	u.click(2, 1)
	u.expectCells("..... xx.xx .....")

	u = emptyWorld(t, 60, 60)
	u.Tools.Choose(Spray)
	u.click(30, 30)
	once := u.World.Status.Population
	if u.click(30, 30); once == 0 || u.World.Status.Population <= once {
		t.Errorf("two strokes sprayed %d and then %d cells", once, u.World.Status.Population)
	}
}

func TestSelectMoveTurnCutAndPaste(t *testing.T) {
	u := emptyWorld(t, 5, 4)
	u.Paster.Paste("2o$bo$bo!")
	u.settle()
	u.click(1, 1)
	u.expectCells("xx... .x... .x... .....")
	u.Tools.Choose(Select)
	u.drag(0, 0, 1, 2)
	u.drag(0, 0, 2, 1)
	u.expectCells("..... ..xx. ...x. ...x.")
	u.Tools.Turn(edit.Clockwise)
	u.expectCells("..... ....x ..xxx .....")

	var clipboard string
	u.Selection.Copy(true, func(rle string) { clipboard = rle })
	u.expectCells("..... ..... ..... .....")
	u.Paster.Paste(clipboard)
	u.settle()
	u.Tools.Turn(edit.TopBottom)
	u.expectCells("..... ..... ..... .....") // only a ghost so far
	u.click(0, 0)
	u.expectCells(".x... ..... ..... xx..x")

	u.Selection.Area = image.Rect(0, 0, 2, 2)
	u.invertSelection()
	u.expectCells("x.... xx... ..... xx..x")
	u.fillSelection()
	u.expectCells("xx... xx... ..... xx..x")
	u.Selection.Clear()
	u.expectCells("..... ..... ..... xx..x")
}

func TestBadPastesSayWhy(t *testing.T) {
	u := emptyWorld(t, 5, 4)
	for text, want := range map[string]string{"Dear all, hello.": "the clipboard", "9o!": "larger than this world"} {
		u.Paster.Paste(text)
		if u.expectNotice(want); u.Paster.Ghost != nil {
			t.Errorf("%q made a ghost", text)
		}
	}
}

func TestUnderAntiLifeStampsAreHoles(t *testing.T) {
	blinker, err := library.Find("blinker")
	if err != nil {
		t.Fatal(err)
	}
	u := emptyWorld(t, 5, 5)
	u.Rule.SetText("AntiLife")
	u.Player.Step()
	u.Paster.Stamp(blinker)
	u.settle()
	u.click(2, 2)
	u.Player.Step()
	u.Player.Step()
	u.expectCells("xxxxx xxxxx x...x xxxxx xxxxx")
}

func TestResizeKeepsTheCells(t *testing.T) {
	u := emptyWorld(t, 3, 1)
	u.click(0, 0)
	u.click(1, 0)
	u.Loader.Resize(life.Shape{Width: 5, Height: 3})
	u.expectCells("..... .xx.. .....")
	u.Loader.Resize(life.Shape{Width: 1, Height: 1})
	u.expectCells("x")
	u.expectNotice("did not fit the smaller world: 1.")
}

func TestOwnPresets(t *testing.T) {
	u := emptyWorld(t, 8, 8)
	u.Rule.SetText("B36=0.9/S23V")
	if u.Presets.Keep("  ") == nil || u.Presets.Keep("life") == nil || u.Presets.Keep("100% mine") != nil {
		t.Fatal("an empty or a taken name was accepted, or a free one refused")
	}
	if p, own := u.Presets.Current(); p.Name != "100% mine" || !own {
		t.Errorf("the preset is %q, own %v", p.Name, own)
	}
	u.Presets.Forget("100% mine")
	if p, _ := u.Presets.Current(); p.Name != "" {
		t.Errorf("the preset is still %q", p.Name)
	}
}

func TestCommandsAreQuotedAndRefusedAfterAnEdit(t *testing.T) {
	u := emptyWorld(t, 8, 8)
	gun, err := library.Find("Gosper glider gun")
	if err != nil {
		t.Fatal(err)
	}
	u.Loader.OpenEntry(gun)
	u.Player.Step()
	u.settle()
	if line, err := u.Exporter.Command(true); err != nil || !strings.HasPrefix(line, "lifeplus run --pattern 'Gosper glider gun' --rule B3/S23 --seed") || !strings.Contains(line, "--steps 1 ") {
		t.Errorf("got %s, error %v", line, err)
	}
	u.click(500, 500)
	if line, err := u.Exporter.Command(true); err == nil {
		t.Errorf("after an edit got %s", line)
	}
	if got := quote("it's $HOME"); got != `'it'\''s $HOME'` {
		t.Errorf("quoted as %s", got)
	}
}

func TestAClickSparesARunThatUndoCouldNotBringBack(t *testing.T) {
	u := newUser(t, soup(async), 4096)
	u.Player.SetSpeed(0.01)
	u.until("a step", func() bool { return u.World.Status.Generation == 1 })
	before := u.contents()
	u.click(5, 5)
	if u.expectNotice("too big"); u.contents() != before {
		t.Error("the click changed the world")
	}
}

func TestShrinkingASelectionAndClearingOutsideIt(t *testing.T) {
	u := emptyWorld(t, 5, 3)
	u.click(0, 0)
	u.click(3, 1)
	u.Selection.Area = image.Rect(2, 0, 5, 3)
	u.Selection.Shrink()
	if u.settle(); u.Selection.Area != image.Rect(3, 1, 4, 2) {
		t.Errorf("%v is selected", u.Selection.Area)
	}
	u.Selection.ClearOutside()
	u.expectCells("..... ...x. .....")
	u.Timeline.Undo()
	u.expectCells("x.... ...x. .....")
}
