//go:build cgo && !nogui && linux

package ui_test

import (
	"image"
	"image/color"
	"os"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/ui/internal/uitest"
)

func TestDrawCutPasteAndUndo(t *testing.T) {
	t.Parallel()
	onEachEngine(t, func(t *testing.T, engine string) {
		w := open(t, "--engine", engine, "--size", "40x30", "--fill", "0", "--speed", "0")
		w.tool("Draw")
		w.Drag(w.cell(2, 2), w.cell(21, 2))
		w.Expect("population", "20")
		w.tool("Select")
		w.Drag(w.cell(2, 2), w.cell(6, 3))
		w.Key("ctrl+x")
		w.Expect("population", "15")
		if got := w.Clipboard(); got != "x = 5, y = 2, rule = B3/S23\n5o!\n" {
			t.Errorf("cut %q", got)
		}
		w.Move(w.cell(0, 15))
		w.Key("ctrl+v")
		w.Find("ghost")
		w.ClickAt(w.cell(0, 15))
		w.ExpectColors(map[image.Point]color.RGBA{w.cell(38, 14): violet, w.cell(2, 14): violet, w.cell(3, 14): black})
		w.Key("ctrl+z", "ctrl+z", "ctrl+z")
		w.Expect("population", "0")
		w.Key("ctrl+shift+z")
		w.Expect("population", "20")
	})
}

func TestAStrayClickAndARewind(t *testing.T) {
	t.Parallel()
	onEachEngine(t, func(t *testing.T, engine string) {
		world := []string{"--size", "96", "--rule", "async", "--seed", "11"}
		w := open(t, append(world, "--engine", engine, "--speed", "100")...)
		w.Until("a run", func(r uitest.Report) bool { return r.Number("generation") > 40 })
		w.Click("field")
		w.Expect("population", "0")
		w.Key("ctrl+z")
		w.Until("the cells", func(r uitest.Report) bool { return r.Number("population") > 0 })
		w.typeInto("Timeline", "30")
		w.Key("shift+Tab")
		w.Expect("digest", headless(t, append(world, "--steps", "29")...))
		bar := w.Find("Timeline")
		w.Drag(w.Middle("Timeline"), bar.Min.Sub(image.Pt(20, 0)))
		w.Expect("generation", "0")
		w.Menu("Control", "Another future")
		w.Until("a new seed", func(r uitest.Report) bool { return r.Facts["seed"] != "11" })
	})
}

func TestStampFromTheLibrary(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "100x60", "--fill", "0", "--speed", "0")
	w.tool("Patterns")
	w.Fill("Search", "gosper")
	w.Click("Gosper glider gun")
	w.Move(w.cell(25, 10))
	w.Find("ghost")
	w.ClickAt(w.cell(25, 10))
	w.ClickAt(w.cell(25, 40))
	w.Expect("population", "72")

	w.Click("Golly's")
	w.Fill("Search", "acorn")
	w.Click("acorn", "Open as a new world")
	w.Expect("population", "7")
}

func TestTheCopiedCommandReproducesTheWorld(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "50x40", "--edge", "mirror", "--colors", "2", "--speed", "0")
	w.Click("Step", "Fill")
	w.try("slider")
	w.Click("Fill")
	w.Key("Tab", "Tab", "Tab")
	w.Expect("generation", "4")
	w.Menu("File", "Copy as command")
	w.Expect("digest", headless(t, strings.Fields(w.Clipboard())[2:]...))
	w.ClickAt(w.cell(3, 3))
	w.Key("ctrl+shift+c")
	w.ExpectIn("notice", "edited")
}

func TestPlots(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "10", "--fill", "1", "--rule", "B/S8", "--speed", "0")
	w.Key("g", "Tab", "Tab")
	w.Expect("plot of Density", "1")
	w.Expect("plot of Activity", "0")
	w.Click("Export CSV…")
	if csv, err := os.ReadFile(w.saveAs("plots.csv")); err != nil || !strings.HasSuffix(string(csv), "\n2,100,0,1,0\n") {
		t.Errorf("exported %s, error %v", csv, err)
	}
}

func TestHabits(t *testing.T) {
	t.Parallel()
	setup := uitest.Setup{Home: t.TempDir()}
	w := window{setup.Start(t, "--rule", "B36/S23", "--speed", "0")}
	w.Click("Got it", "Gallery", "Keep this rule…")
	w.Fill("Name", "50%s ## mine\n")
	w.Key("shift+g", "F1")
	w.Click("Close")

	before := w.cell(0, 0)
	w.ClickAt(w.Find("minimap").Min.Add(image.Pt(3, 3)))
	if after := w.cell(0, 0); after == before || !after.In(w.Find("field")) {
		t.Errorf("the minimap moved the corner from %v to %v", before, after)
	}
	w.Key("o")
	w.Until("no overlay", func(r uitest.Report) bool { return r.Widgets["field"] == image.Rect(0, 0, 1280, 720) && !r.Has("Step") })
	w.Key("o", "F11")
	w.Expect("full screen", "true")
	w.Quit()

	w = window{setup.Start(t, "--size", "32", "--speed", "0")}
	w.try("50%s ## mine")
	w.Expect("rule", "B36/S23")
	if w.Report().Has("Got it") {
		t.Error("the hint is back")
	}
}

func TestAnEmptyClipboardIsNoFault(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "32", "--speed", "0")
	w.Key("ctrl+v")
	w.ExpectIn("notice", "clipboard")
	w.Click("Rule text")
	w.Key("ctrl+v", "Escape")
	w.Expect("rule", "B3/S23")
}
