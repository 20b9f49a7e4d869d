//go:build cgo && !nogui && linux

package ui_test

import (
	"image"
	"path/filepath"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/ui/internal/uitest"
)

func TestTheLayoutSurvivesARestartAndCanBeReset(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "64", "--speed", "0")
	w.Resize(image.Pt(1200, 700))
	w.Key("g", "p")
	first := w.Find("field")
	if plots, patterns := w.Find("Plots window"), w.Find("Pattern library window"); plots.Overlaps(patterns) ||
		first.Overlaps(plots) || first.Overlaps(patterns) {
		t.Errorf("the field is at %v, the plots at %v and the patterns at %v", first, plots, patterns)
	}
	splitter := image.Pt(first.Max.X+1, 200)
	w.Move(splitter)
	w.Drag(splitter, splitter.Add(image.Pt(100, 0)))
	wider := w.Find("field")
	if wider.Dx() < first.Dx()+90 {
		t.Errorf("the drag made the field %v", wider)
	}
	w.Quit()

	again := uitest.Setup{Home: w.Home}
	w = window{again.Start(t)}
	w.Until("the same field", func(r uitest.Report) bool { return r.Widgets["field"] == wider })
	w.Menu("Window", "Reset the layout")
	w.Until("the first field", func(r uitest.Report) bool { return r.Widgets["field"] == first })
	w.Quit()

	writeFile(t, filepath.Join(w.Home, "lifeplus", "layout.json"),
		`{"imgui": "[Docking][Data]\nDockSpace ID=0x11FE Parent=0x11FE Split=X\n",
		"scale": 1, "open": {"Plots": true}}`)
	w = window{again.Start(t)}
	w.ExpectIn("notice", "default layout")
	if field := w.Find("field"); field.Max.X != 1280 || w.Report().Has("Plots window") {
		t.Errorf("the field is %v", field)
	}
}

func TestShortcutsFollowTheCharacter(t *testing.T) {
	t.Parallel()
	// X's key codes: 50 is Shift and 108 AltGr.
	for layout, keys := range map[string]map[string][]int{
		"de": {"+": {35}, "-": {61}, "]": {108, 18}, "[": {108, 17}, "6": {15}, "<": {94}},
		"fr": {"+": {50, 21}, "-": {15}, "]": {108, 20}, "[": {108, 14}, "6": {50, 15}, "<": {94}},
	} {
		w := window{uitest.Setup{Keyboard: layout}.Start(t, "--size", "300", "--fill", "0", "--speed", "0")}
		for _, step := range [][3]string{
			{"6", "16", "0"}, {"+", "16", "1"}, {"]", "24", "1"}, {"6", "16", "1"}, {"[", "12", "1"}, {"-", "12", "0"},
		} {
			w.Chord(keys[step[0]]...)
			w.Expect("zoom", step[1])
			w.Expect("speed", step[2])
		}
		w.SetClipboard("x = 3, y = 1\n3o!")
		w.Move(w.Middle("field"))
		w.Key("ctrl+v")
		lying := w.Find("ghost")
		if w.Chord(keys["<"]...); w.Find("ghost").Dy() != lying.Dx() {
			t.Errorf("under %s, < did not turn the paste", layout)
		}
		w.Stop()
	}
}

func TestTheWheelAndTheArrowsNudgeASlider(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "64", "--speed", "0")
	corner := w.cell(0, 0)
	w.Move(w.Middle("Alive → Alive 4"))
	w.Send("click", "4") // the wheel alone scrolls the panel
	w.Expect("rule", "B3/S23")
	w.Send("keydown", "ctrl", "click", "4", "keyup", "ctrl")
	w.Key("Right", "Up", "Left")
	w.Expect("rule", "B3/S23,4=0.02")
	w.Send("keydown", "shift", "click", "5", "keyup", "shift")
	w.Key("shift+Left")
	w.Expect("rule", "B3/S23,4=0.018")
	if w.Key("Down", "Down", "Down"); w.cell(0, 0) != corner {
		t.Error("the arrows moved the view as well")
	}
	w.Expect("rule", "B3/S23")
}

func TestANewcomersFirstMinute(t *testing.T) {
	t.Parallel()
	w := window{uitest.Setup{Home: t.TempDir()}.Start(t)}
	w.Expect("rule", "B3/S23,0145678=0.61")
	w.Click("Gallery", "Life in the gallery", "← Sliders")
	w.Expect("rule", "B3/S23")
	w.Menu("Control", "Clear the world")
	w.ExpectIn("banner", "died out")
	w.typeInto("Empty → Alive 0", "100")
	w.ExpectIn("banner", "every second generation")
	w.Click("Let it flash")
	w.ExpectIn("banner", "can flash")
	w.Click("Hide")
	w.expectGone("Steady it")
}

func TestAMinimizedWindowDrawsNothingAndStillQuits(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "64")
	w.SetMinimized(true)
	var last float64
	w.Until("the frames to stop", func(r uitest.Report) bool {
		defer time.Sleep(500 * time.Millisecond)
		before := last
		last = r.Number("generation")
		return last == before
	})
	w.SetMinimized(false)
	w.Until("later generations", func(r uitest.Report) bool { return r.Number("generation") > last })
	w.SetMinimized(true)
	w.Stop()
}
