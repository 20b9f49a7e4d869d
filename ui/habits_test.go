//go:build cgo && !nogui && linux

package ui_test

import (
	"image"
	"path/filepath"
	"testing"

	"github.com/lifeplus/lifeplus/ui/internal/uitest"
)

func (w window) expectGone(widget string) {
	w.Until("no "+widget, func(r uitest.Report) bool { return !r.Has(widget) })
}

func TestGollysKeys(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "300", "--fill", "0", "--speed", "0")
	for key, zoom := range map[string]string{"1": "1", "8": "8", "6": "16", "3": "32"} {
		w.Key(key)
		w.Expect("zoom", zoom)
	}
	middle := w.cell(150, 150)
	w.Key("Left", "Down")
	if moved := w.cell(150, 150).Sub(middle); moved != image.Pt(60, -60) {
		t.Errorf("the arrows moved the world by %v", moved)
	}
	if w.Key("m"); w.cell(150, 150) != middle {
		t.Error("M did not return to the middle")
	}
	w.Key("c")
	w.Expect("tool", "Draw")
	w.Key("a", "ctrl+i")
	w.Find("About this pattern window")
	w.Expect("population", "0")
	w.Key("shift+i")
	w.Expect("population", "90000")
	w.Key("h")
	w.Find("Close")
}

func TestEscapeClosesWhatIsOnTop(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "32", "--speed", "0")
	w.tool("Draw")
	w.Click("File menu")
	w.Find("Quit item")
	w.Key("Escape")
	w.expectGone("Quit item")
	w.Expect("tool", "Draw")
	w.Key("ctrl+n")
	w.Click("Edge")
	w.Find("mirror")
	w.Key("Escape")
	w.expectGone("mirror")
	w.Find("Create")
	w.Key("Escape")
	w.expectGone("Create")
}

func TestPanelsAndNoticesDoNotCoverEachOther(t *testing.T) {
	t.Parallel()
	w := open(t, "--speed", "0")
	apart := func(a, b string) {
		if w.Find(a).Overlaps(w.Find(b)) {
			t.Errorf("%s at %v overlaps %s at %v", a, w.Find(a), b, w.Find(b))
		}
	}
	for _, key := range []string{"g", "g", "p", "g"} {
		w.Key(key)
	}
	apart("Plots window", "Pattern library window")
	w.Key("g", "p")
	w.Resize(image.Pt(700, 450))
	w.SetClipboard("no pattern")
	w.Key("ctrl+v")
	w.ExpectIn("notice", "clipboard")
	apart("last notice", "minimap")
}

func TestADroppedFileOpens(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "32", "--fill", "1", "--speed", "0")
	w.Drop(writeFile(t, filepath.Join(w.Home, "50% é.rle"), glider), "/not/opened.rle")
	w.Expect("population", "5")
	w.ExpectIn("name", "50% é.rle")
	w.Key("ctrl+z")
	w.Expect("population", "1024")
}

func TestEveryWayOutKeepsTheWorld(t *testing.T) {
	t.Parallel()
	for name, leave := range map[string]func(*uitest.Window){"close button": (*uitest.Window).Close, "closed terminal": (*uitest.Window).HangUp} {
		t.Run(name, func(t *testing.T) {
			w := open(t, "--size", "33x22", "--speed", "0")
			leave(w.Window)
			uitest.Setup{Home: w.Home}.Start(t).Expect("size", "33x22")
		})
	}
}

func TestAPatternGoesByItsFileAndIsFollowedClearOfNotices(t *testing.T) {
	t.Parallel()
	w := open(t, writeFile(t, filepath.Join(t.TempDir(), "flier.rle"), "#C It flies.\nx = 3, y = 3\nbo$2bo$3o!"))
	w.Expect("description", "It flies.")
	w.Key("i")
	w.Expect("about", "flier.rle\nIt flies.")
	w.Expect("timeline handle", "1")
	w.Key("t")
	w.Menu("Control", "Another future")
	if notice, field := w.Find("last notice"), w.Find("field"); notice.Overlaps(field) {
		t.Errorf("the notice at %v covers the field at %v", notice, field)
	}
}
