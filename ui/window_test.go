//go:build cgo && !nogui && linux

package ui_test

import (
	"image"
	"image/color"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/ui/internal/uitest"
)

var (
	black  = color.RGBA{0, 0, 0, 255}
	violet = color.RGBA{200, 144, 255, 255}
	blue   = color.RGBA{144, 144, 255, 255}
	red    = color.RGBA{255, 0, 0, 255}
)

func TestItOpensOnARunningSoup(t *testing.T) {
	t.Parallel()
	w := open(t)
	w.Expect("size", "1024x1024")
	w.Expect("zoom", "3")
	w.Until("steps", func(r uitest.Report) bool { return r.Number("generation") > 1 && r.Number("population") > 0 })
	w.Key("space")
	w.Expect("moving", "false")
	w.Key("Return")
	w.Expect("moving", "true")
}

func TestSlidersChangeTheRule(t *testing.T) {
	t.Parallel()
	onEachEngine(t, func(t *testing.T, engine string) {
		w := open(t, "--engine", engine, "--size", "100x70", "--seed", "5", "--speed", "0")
		slider := w.Find("Alive → Alive 4")
		w.Drag(slider.Min.Add(image.Pt(5, 5)), slider.Max.Add(image.Pt(40, 0)))
		w.Expect("rule", "B3/S234")
		w.typeInto("Alive → Alive 4", "75")
		w.typeInto("Empty → Alive 3", "0.0001")
		const rule = "B3=0.000001/S23,4=0.75"
		w.Expect("rule", rule)
		w.Expect("moving", "false") // Enter ended the typing, and no more
		w.Key("Tab", "Tab")
		w.Expect("digest", headless(t, "--size", "100x70", "--seed", "5", "--rule", rule, "--steps", "2"))
	})
}

func TestTheRuleAsText(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "64", "--speed", "0")
	w.try("mazes")
	w.Click("Copy")
	if got := w.Clipboard(); got != "B3/S23,0145678=0.75" {
		t.Errorf("copied %q", got)
	}
	w.SetClipboard(" b36/s23\n")
	w.Click("Paste")
	w.Expect("rule", "B36/S23")
	w.Fill("Rule text", "B9%s/S##\n")
	w.ExpectIn("notice", "B9%s/S##")
	w.Expect("rule", "B36/S23")
	w.Fill("Rule text", "B3=50%/S23\n")
	w.Expect("rule", "B3=0.5/S23")
}

func TestClicksAndColors(t *testing.T) {
	t.Parallel()
	onEachEngine(t, func(t *testing.T, engine string) {
		w := open(t, "--engine", engine, "--size", "40x30", "--fill", "0", "--speed", "0")
		for _, c := range []image.Point{{10, 5}, {11, 5}, {12, 5}, {20, 9}, {20, 9}} {
			w.ClickAt(w.cell(c.X, c.Y))
		}
		w.Expect("population", "3")
		w.ExpectColors(map[image.Point]color.RGBA{w.cell(10, 5): violet, w.cell(11, 4): black, w.cell(20, 9): black})
		w.Click("Step")
		w.ExpectColors(map[image.Point]color.RGBA{w.cell(10, 5): black, w.cell(11, 4): violet, w.cell(11, 5): blue})
		w.typeInto("Speed", "1000")
		w.Click("Run")
		w.ExpectColors(map[image.Point]color.RGBA{w.cell(11, 5): red})

		before := w.cell(0, 0)
		w.Drag(w.cell(30, 10), w.cell(30, 10).Add(image.Pt(-37, 21)))
		if moved := w.cell(0, 0).Sub(before); moved != image.Pt(-37, 21) {
			t.Errorf("the drag moved the world by %v", moved)
		}
		w.Click("legend")
		w.ExpectColors(map[image.Point]color.RGBA{w.cell(11, 5): red}) // neither was a click on the field

		w.ClickAt(w.cell(25, 10))
		w.Expect("population", "0")
		seed := w.Fact("seed")
		w.typeInto("Speed", "1")
		w.DoubleClickAt(w.cell(15, 10))
		w.Until("a new soup", func(r uitest.Report) bool { return r.Number("population") > 50 && r.Facts["seed"] != seed })
	})
}

func TestTheRightCellIsHitAfterZoomAndResize(t *testing.T) {
	t.Parallel()
	w := window{uitest.Setup{Screen: image.Pt(2560, 1440)}.Start(t, "--size", "300", "--fill", "0", "--speed", "0")}
	w.Send(append(w.MoveArgs(w.cell(140, 160)), "click", "--repeat", "3", "4")...)
	w.ExpectIn("cell", "140, 160: empty")
	w.Resize(image.Pt(1100, 777))
	w.ClickAt(w.cell(143, 157))
	w.ExpectIn("cell", "143, 157: alive")
	w.ExpectColors(map[image.Point]color.RGBA{w.cell(143, 157): violet, w.cell(142, 157): black, w.cell(143, 158): black})
}

func TestFitReallyFitsAndStripesMakeNoMoire(t *testing.T) {
	t.Parallel()
	stripes := writeFile(t, filepath.Join(t.TempDir(), "stripes.rle"), "x = 1024, y = 1024, rule = B3/S23:T1024,1024\n"+strings.Repeat("1024o2$", 512)+"!")
	onEachEngine(t, func(t *testing.T, engine string) {
		w := open(t, stripes, "--engine", engine, "--palette", "#000000,#c80000")
		w.Key("f")
		if side := 1024 * w.Report().Number("zoom"); side != float64(w.Find("field").Dy()) {
			t.Errorf("the world takes %v pixels of %v", side, w.Find("field"))
		}
		want := map[image.Point]color.RGBA{}
		for i := -100; i < 100; i++ {
			want[w.Middle("field").Add(image.Pt(i, i))] = color.RGBA{141, 0, 0, 255} // half the light of 200
		}
		w.ExpectColors(want)
	})
}

func TestANewWorld(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "64", "--speed", "0")
	w.Click("New…")
	w.Fill("Size", "wide\n")
	w.ExpectIn("problem", "write a size")
	w.Fill("Size", "90x33")
	w.Fill("Seed", "18446744073709551615")
	w.Fill("Density %", "12.5")
	w.Click("Edge", "mirror", "Create", "Step")
	w.Expect("digest", headless(t, "--size", "90x33", "--seed", "18446744073709551615", "--fill", "0.125", "--edge", "mirror", "--steps", "1"))
}

func TestWithoutADisplayItSaysWhatToDo(t *testing.T) {
	t.Parallel()
	cmd := uitest.Program()
	out, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), "lifeplus run") || strings.Count(string(out), "\n") != 1 {
		t.Errorf("exit status %d with:\n%s", cmd.ProcessState.ExitCode(), out)
	}
}

func TestWithAnOldOpenGLItSaysWhatToDo(t *testing.T) {
	t.Parallel()
	cmd := uitest.Program()
	cmd.Env = append(cmd.Env, "DISPLAY="+uitest.Display(t, image.Pt(800, 600)), "MESA_GL_VERSION_OVERRIDE=3.3")
	out, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), "needs OpenGL 4.1") {
		t.Errorf("exit status %d with:\n%s", cmd.ProcessState.ExitCode(), out)
	}
}
