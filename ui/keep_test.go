//go:build cgo && !nogui && linux

package ui_test

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/ui/internal/kept"
	"github.com/lifeplus/lifeplus/ui/internal/uitest"
)

func (w window) again(t *testing.T, args ...string) window {
	return window{uitest.Setup{Home: w.Home}.Start(t, args...)}
}

func (w window) kept() []kept.Item { return kept.Worlds(filepath.Join(w.Home, "lifeplus")).List() }

func TestAKillLosesNoWorld(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "80x50", "--rule", "async", "--speed", "0")
	w.Key("Tab", "Tab")
	w.Expect("generation", "2")
	ages := w.Fact("age digest")
	w.Until("a save in the background", func(uitest.Report) bool {
		items := w.kept()
		if len(items) == 0 {
			return false
		}
		p, err := pattern.Open(t.Context(), items[0].Path, nil)
		return err == nil && p.Generation == 2
	})
	w.Fail(syscall.SIGKILL)
	w.again(t, "--speed", "0").Expect("age digest", ages)
}

func TestALostDisplayLosesNoWorld(t *testing.T) {
	t.Parallel()
	onEachEngine(t, func(t *testing.T, engine string) {
		w := open(t, "--engine", engine, "--size", "80x50", "--rule", "async", "--speed", "0")
		w.Key("Tab")
		w.Expect("generation", "1")
		ages := w.Fact("age digest")
		if said := w.LoseDisplay(); !strings.Contains(said, "the display was lost; your work is kept") {
			t.Errorf("it said %q", said)
		}
		w.again(t).Expect("age digest", ages)
	})
}

func TestTwoWindowsKeepBothWorldsAndPresets(t *testing.T) {
	t.Parallel()
	first := open(t, "--size", "33x22", "--rule", "B36/S2", "--speed", "0")
	second := first.again(t, "--size", "44x22", "--rule", "B37/S2", "--speed", "0")
	for name, w := range map[string]window{"first": first, "second": second} {
		w.Click("Gallery", "Keep this rule…")
		w.Fill("Name", name+"\n")
	}
	first.Quit()
	second.Quit()
	glider := first.again(t, writeFile(t, filepath.Join(first.Home, "glider.rle"), glider))
	glider.Quit()

	w := first.again(t, "--speed", "0")
	w.Expect("size", "44x22")
	w.Click("File menu", "Kept worlds menu")
	w.Expect("kept world 2", "first\n33x22, generation 0")
	w.Click("kept world 2")
	w.Expect("size", "33x22")
	w.Click("Gallery", "second in the gallery")
	w.Expect("rule", "B37/S2")
	w.RightClick("first in the gallery")
	w.Click("Forget item")
	w.expectGone("first in the gallery")
	w.Click("Bring back “first”")
	w.Find("first in the gallery")
}

func TestAClickThatClearsLosesNoWorld(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "128", "--rule", "mazes")
	w.Until("a save in the background", func(uitest.Report) bool { return len(w.kept()) == 1 })
	w.ClickAt(w.Middle("field"))
	w.Expect("population", "0")
	w.Quit()
	next := w.again(t)
	next.Expect("population", "0")
	next.Click("File menu", "Kept worlds menu")
	next.ExpectIn("kept world 2", "mazes")
	next.Click("kept world 2")
	next.Until("the maze", func(r uitest.Report) bool { return r.Number("population") > 1000 })
}

func TestAHugeWorldIsKeptOnSIGTERM(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "16448", "--patch", "200", "--speed", "0", "--engine", "cpu")
	population := w.Fact("population")
	w.Stop()
	next := w.again(t, "--speed", "0", "--engine", "cpu")
	next.Expect("size", "16448x16448")
	next.Expect("population", population)
}

func TestAFolderThatCannotBeWrittenIsToldAtTheStartAndTheEnd(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	writeFile(t, filepath.Join(home, "lifeplus"), "a file, since permissions would not stop root")
	w := window{uitest.Setup{Home: home}.Start(t, "--size", "32", "--speed", "0")}
	w.ExpectIn("notice", "kept")
	w.Key("ctrl+q")
	w.ExpectIn("problem", "the world was not kept")
	w.Click("Save the world elsewhere…")
	if _, err := os.Stat(w.saveAs("rescued.npz")); err != nil {
		t.Error(err)
	}
	if said := w.Fail(syscall.SIGTERM); !strings.Contains(said, "the world was not kept") {
		t.Errorf("it said %q", said)
	}
}

func TestTheClickThatFocusesTheWindowClearsNothing(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "32", "--fill", "1", "--rule", "B/S8")
	w.ClickToFocus(w.cell(5, 5))
	w.Key("space")
	w.Fact("digest")
	w.Expect("population", "1024")
	w.Key("space")
	w.ClickAt(w.cell(9, 9))
	w.Expect("population", "0")
	w.ExpectIn("notice", "Ctrl+Z brings it back")
}

func TestAPasteGivesUpOnASuspendedOwner(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "32", "--speed", "0")
	resume := w.StallClipboard(glider)
	w.Key("ctrl+v")
	w.ExpectIn("notice", "does not answer")
	w.Click("last notice", "Rule text")
	w.Key("ctrl+v", "Escape")
	w.ExpectIn("notice", "does not answer")
	w.Menu("Window", "Chess Evolution")
	w.Click("Paste")
	w.ExpectIn("problem", "does not answer")
	w.Click("Explorer")
	resume()
	w.Key("ctrl+shift+o")
	w.Expect("population", "5")
}

func TestLongTextsAndOurOwnArePasted(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "32", "--fill", "1", "--speed", "0")
	w.Key("ctrl+a", "ctrl+x")
	w.Expect("population", "0")
	w.Key("ctrl+shift+o")
	w.Expect("population", "1024")
	// Owners send a text of megabytes in parts.
	w.SetClipboard("x = 2000, y = 1500, rule = B3/S23\n" + strings.Repeat(strings.Repeat("bo", 1000)+"$\n", 1500) + "!")
	w.Key("ctrl+shift+o")
	w.Expect("population", "1500000")
}

func TestChineseIsShownInASystemFont(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "32", "--speed", "0")
	writeFile(t, filepath.Join(w.Home, "方.rle"), glider)
	writeFile(t, filepath.Join(w.Home, "块.rle"), glider)
	w.Key("ctrl+o")
	w.Move(image.Point{})
	// Two replacement marks would look the same.
	first, second := w.Find("方.rle"), w.Find("块.rle")
	w.Until("two different letters", func(uitest.Report) bool {
		shot := w.Screenshot()
		for y := range first.Dy() {
			for x := range 30 {
				if shot.At(first.Min.X+x, first.Min.Y+y) != shot.At(second.Min.X+x, second.Min.Y+y) {
					return true
				}
			}
		}
		return false
	})
}

// A later release may ship a preset under a name that the user has given already.
func TestAPresetThatSharesItsNameCanBeChosen(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	if err := os.Mkdir(filepath.Join(home, "lifeplus"), 0o700); err != nil {
		t.Fatal(err)
	}
	writeFile(t, filepath.Join(home, "lifeplus", "settings.json"),
		`{"hint_seen": true, "presets": [{"name": "frost", "rule": "B37/S2"}]}`)
	w := window{uitest.Setup{Home: home, Screen: image.Pt(1280, 1000)}.Start(t, "--size", "64", "--speed", "0")}
	w.Click("Gallery", "frost in the gallery")
	w.Expect("rule", "B37/S2")
}
