//go:build cgo && !nogui && linux

package ui_test

import (
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/ui/internal/uitest"
)

const glider = "#N 100%s ## glider\n#C It flies %n south-east.\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"

// saveAs answers the file browser, and waits until the file is written.
func (w window) saveAs(name string) string {
	path := filepath.Join(w.Home, name)
	_, absent := os.Stat(path)
	w.Fill("File name", name+"\n")
	w.Until("the saving of "+name, func(r uitest.Report) bool {
		_, err := os.Stat(path) // on a loaded machine the notice may be gone by now
		return strings.Contains(r.Facts["notice"], "Saved "+path) || absent != nil && err == nil
	})
	return path
}

func decodeFile[T any](t *testing.T, path string, decode func(io.Reader) (T, error)) T {
	t.Helper()
	f, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = f.Close() }()
	decoded, err := decode(f)
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

func TestOpenAndSave(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "64", "--speed", "0", "--rule", "slider")
	writeFile(t, filepath.Join(w.Home, "ships", "glider.rle"), glider)
	writeFile(t, filepath.Join(w.Home, "broken.rle"), "x = 3, y = 3\nbo$2bo$3?o!\n")
	w.Key("Tab", "ctrl+s")
	saved := w.saveAs("run.npz")
	soup := w.Fact("age digest")

	w.Key("ctrl+o")
	w.Click("broken.rle", "Open")
	w.ExpectIn("notice", "broken.rle")
	w.Expect("age digest", soup)

	w.Key("ctrl+o")
	w.Click("ships/")
	w.DoubleClickAt(w.Middle("glider.rle"))
	w.Key("i")
	w.Expect("about", "100%s ## glider\nIt flies %n south-east.")
	w.Expect("population", "5")

	w.Click("File menu", "Open recent menu", saved+" item")
	w.Expect("age digest", soup)
	w.SetClipboard(glider)
	w.Key("ctrl+shift+o")
	w.Expect("population", "5")
}

func TestScreenshotAndFilm(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "40x30", "--fill", "1", "--speed", "0")
	w.Key("F12")
	shot := decodeFile(t, w.saveAs("shot.png"), png.Decode)
	if zoom := w.Find("first cell").Dx(); shot.Bounds().Max != image.Pt(40, 30).Mul(zoom) || color.RGBAModel.Convert(shot.At(9, 9)) != violet {
		t.Errorf("the screenshot is %v, colored %v", shot.Bounds(), shot.At(9, 9))
	}

	w.Menu("File", "Record a film…")
	w.Fill("Interval", "2")
	w.Click("Record…")
	w.Fill("File name", "film.gif\n")
	w.Find("Stop")
	w.Key("Tab", "Tab", "Tab", "Tab", "Tab")
	w.Quit() // which must finish the film
	if film := decodeFile(t, filepath.Join(w.Home, "film.gif"), gif.DecodeAll); len(film.Image) != 3 {
		t.Errorf("generations 0, 2 and 4 made %d frames", len(film.Image))
	}
}

func TestTheWorldIsKeptForNextTime(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "80x50", "--rule", "async", "--speed", "0")
	w.Key("Tab", "Tab", "l")
	w.Expect("generation", "2")
	ages := w.Fact("age digest")
	w.Stop()

	again := uitest.Setup{Home: w.Home}
	next := again.Start(t)
	next.Expect("age digest", ages)
	next.Expect("rule", "B3=0.7/S23,0145678=0.3")
	next.Stop()

	for _, file := range []string{"settings.json", "last-world.npz"} {
		writeFile(t, filepath.Join(w.Home, "lifeplus", file), "{ damaged")
	}
	next = again.Start(t)
	next.Expect("size", "1024x1024")
	next.ExpectIn("notice", "settings.damaged.json")
	next.Stop()
	if kept, err := os.ReadFile(filepath.Join(w.Home, "lifeplus", "last-world.npz")); string(kept) != "{ damaged" {
		t.Errorf("the world that could not be read is now %.20q, %v", kept, err)
	}
}

func TestAWorldThatCannotFitLeavesTheOldOne(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "64", "--speed", "0")
	digest := w.Fact("digest")
	w.Key("ctrl+n")
	w.Fill("Size", "100000000\n")
	w.ExpectIn("notice", "too large")
	w.Expect("digest", digest)
}
