//go:build cgo && !nogui && linux

package ui_test

import (
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/ui/internal/uitest"
)

func TestTheFirstScreenIsSimpleAndMoreIsRemembered(t *testing.T) {
	t.Parallel()
	setup := uitest.Setup{Home: t.TempDir()}
	w := window{setup.Start(t)}
	w.Expect("title of q", "Chance that a doomed cell is spared")
	var others []string
	for name := range w.Report().Widgets {
		noControl := slices.Contains([]string{"field", "first cell", "legend", "picture of n", "Speed"}, name)
		if !noControl && !strings.Contains(name, "→") && !strings.HasSuffix(name, " menu") {
			others = append(others, name)
		}
	}
	if len(others) > 15 || w.Find("Knob q").Max.Y > w.Find("picture of n").Min.Y || w.Find("Got it").Overlaps(w.Find("field")) {
		t.Errorf("besides the sliders and the speed there are %q", others)
	}
	w.Click("More")
	w.Quit()
	setup.Start(t).Find("Arrangements of 3")
}

func TestTheFieldKeepsHalfOfTheWindow(t *testing.T) {
	t.Parallel()
	for scale, size := range map[string]image.Point{"1": {1366, 768}, "1.5": {1920, 1080}} {
		home := t.TempDir()
		writeFile(t, filepath.Join(home, "lifeplus", "settings.json"), `{"scale": `+scale+`}`)
		w := window{uitest.Setup{Home: home, Screen: size}.Start(t, "--size", "64", "--speed", "0")}
		w.Resize(size)
		for key, panel := range map[string]string{"shift+g": "Gallery window", "g": "Plots window"} {
			w.Key(key)
			if beside, field := w.Find(panel), w.Find("field"); 2*field.Dx()*field.Dy() < size.X*size.Y || beside.Overlaps(field) {
				t.Errorf("in %v the field is %v, and the %s %v", size, field, panel, beside)
			}
			w.Key(key)
		}
		w.Stop()
	}
}

func TestAScreenshotIsTheFieldWithItsAxes(t *testing.T) {
	t.Parallel()
	for _, c := range [][2]string{{"800x800", "paper"}, {"448x448", "ember+trails"}, {"64x64", "restless"}} {
		w := open(t, "--size", c[0], "--palette", c[1], "--rule", "slider", "--across", "b=0:1", "--up", "s=0:1", "--speed", "0")
		w.Key("f", "Tab", "Tab", "Tab", "Tab", "F12")
		saved := decodeFile(t, w.saveAs("shot.png"), png.Decode)
		w.Move(w.Middle("File menu")) // or Pick would frame a plot
		screen, corner := w.Screenshot(), w.Find("axis up").Min
		if want := w.Find("axis up").Union(w.Find("axis across")).Size(); saved.Bounds().Max != want {
			t.Fatalf("in %s the screenshot is %v, and the field %v", c[1], saved.Bounds(), want)
		}
		unlike := 0
		for y := range saved.Bounds().Dy() {
			for x := range saved.Bounds().Dx() {
				r, g, b, _ := saved.At(x, y).RGBA()
				r2, g2, b2, _ := screen.At(corner.X+x, corner.Y+y).RGBA()
				if max(r-min(r, r2), r2-min(r, r2), g-min(g, g2), g2-min(g, g2), b-min(b, b2), b2-min(b, b2)) > 2*257 {
					unlike++
				}
			}
		}
		if unlike > 0 {
			t.Errorf("in %s, %d pixels differ from the screen's", c[1], unlike)
		}
		w.Stop()
	}
}

func TestPresentingShowsOnlyTheWorldAndAResumedOneKeepsItsName(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "64", "--engine", "cpu")
	w.Click("Gallery")
	w.Fill("Search the gallery", "headland\n")
	w.Click("Headland in the gallery")
	w.Find("axis up")
	w.Key("space", "F9")
	w.Expect("caption", "Headland")
	w.Expect("full screen", "true")
	w.expectGone("File menu")
	w.Find("axis across")
	w.Key("Escape")
	w.Expect("full screen", "false")
	w.Quit()

	w = w.again(t)
	w.Expect("name", "Headland")
	w.ExpectIn("description", "one curved coast")
	w.Click("Colors", "paper item")
	w.Menu("File", "Share…")
	page, err := pattern.Open(t.Context(), w.saveAs("world.html"), nil)
	if err != nil || page.Name != "Headland" || page.Look.String() != "paper" || len(page.Comments) != 1 {
		t.Errorf("the page has %+v, %v", page, err)
	}
	w.Key("F8")
	w.Until("another entry", func(r uitest.Report) bool { return r.Facts["caption"] != "" && r.Facts["caption"] != "Headland" })
}

func TestAPhotographOpensInThreeWays(t *testing.T) {
	t.Parallel()
	ramp := image.NewGray(image.Rect(0, 0, 128, 8))
	for i := range ramp.Pix {
		ramp.SetGray(i%128, i/128, color.Gray{uint8(i % 128)})
	}
	var file strings.Builder
	if err := jpeg.Encode(&file, ramp, nil); err != nil {
		t.Fatal(err)
	}
	w := open(t, "--size", "64", "--rule", "melting", "--speed", "0", "--engine", "cpu")
	photo := writeFile(t, filepath.Join(w.Home, "dusk.jpg"), file.String())
	drop := func(choice string) {
		w.Drop(photo)
		w.Move(w.Middle(choice)) // which lets the dialog come to rest
		w.Click(choice)
	}
	for choice, want := range map[string]float64{"Threshold": 512, "Dithered": 256} {
		drop(choice)
		w.Until(choice, func(r uitest.Report) bool {
			return r.Facts["size"] == "128x8" && r.Number("population") > 0.9*want && r.Number("population") < 1.1*want
		})
		w.Key("ctrl+z")
		w.Expect("size", "64x64")
	}
	drop("As a knob")
	w.Expect("size", "3072x192")
	w.Key("space", "1")
	w.Move(w.cell(1536+100, 96))
	w.ExpectIn("rule here", "B3/S23,0145678=0.5")
}

func TestARewoundLoopStaysInItsPlot(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "64", "--rule", "B3=b/S23", "--ramp", "b=0@0,1@20,0@40", "--engine", "cpu", "--speed", "200")
	w.Expect("legs of the loop", "2")
	w.typeInto("Timeline", "3")
	w.Key("Tab")
	w.Expect("generation", "4")
	w.Expect("legs of the loop", "2")
}

func TestThePlotsShowAMazeSetting(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "128", "--rule", "melting", "--set", "q=0.4", "--engine", "cpu", "--speed", "300")
	w.Key("g")
	w.Until("chaos", func(r uitest.Report) bool { return r.Number("generation") > 50 && r.Number("plot of Stripes") < 0.2 })
	w.typeInto("Knob q", "68")
	w.Until("order", func(r uitest.Report) bool {
		return r.Number("plot of Stripes") > 0.5 && r.Number("plot of Settled") > 0.5
	})
}

func TestAFloatingPanelComesBackIntoASmallWindow(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "64", "--speed", "0")
	w.Key("w")
	docked := w.Find("Neighborhood window")
	tab := docked.Min.Add(image.Pt(40, 10))
	w.Move(tab)
	w.Send("mousedown", "1")
	w.Move(tab.Add(image.Pt(-30, 150)))
	w.Move(tab.Add(image.Pt(-20, 500)))
	w.Send("mouseup", "1")
	w.Until("it to float", func(r uitest.Report) bool { return r.Widgets["field"].Max.X == 1280 })
	w.Resize(image.Pt(660, 420))
	w.Until("it to be in reach", func(r uitest.Report) bool { return r.Widgets["Neighborhood window"].In(image.Rect(0, 0, 660, 420)) })
}
