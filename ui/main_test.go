//go:build cgo && !nogui && linux

package ui_test

import (
	"encoding/json"
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/lifeplus/lifeplus/internal/cli"
	"github.com/lifeplus/lifeplus/ui/internal/uitest"
)

func TestMain(m *testing.M) { uitest.Main(m, cli.Main) }

// window is the explorer's window.
type window struct{ *uitest.Window }

func open(t testing.TB, args ...string) window { return window{uitest.Start(t, args...)} }

// onEachEngine runs a test with each way that a picture reaches the screen.
func onEachEngine(t *testing.T, test func(t *testing.T, engine string)) {
	for _, engine := range []string{"cpu", "gpu-fragment", "gpu-compute"} {
		t.Run(engine, func(t *testing.T) { test(t, engine) })
	}
}

// cell returns the middle of a cell on screen. Cells must be a pixel or larger.
func (w window) cell(x, y int) image.Point {
	first, zoom := w.Find("first cell"), w.Report().Number("zoom")
	return first.Min.Add(image.Pt(int((float64(x)+0.5)*zoom), int((float64(y)+0.5)*zoom)))
}

func (w window) tool(name string) { w.Click("Tool", name+" item") }

// try gives the cells the rule of a gallery's entry.
func (w window) try(name string) {
	w.Click("Gallery", "Keep my cells")
	w.Fill("Search the gallery", name+"\n")
	w.Click(name+" in the gallery", "Keep my cells", "← Sliders")
}

// typeInto types a value into a slider.
func (w window) typeInto(slider, text string) {
	w.RightClick(slider)
	w.Find(slider + " box")
	w.Type(text + "\n")
}

// headless returns the digest that the program prints for 'run' and the arguments.
func headless(t *testing.T, args ...string) string {
	t.Helper()
	cmd := uitest.Program(append([]string{"run", "--json", "--engine", "cpu"}, args...)...)
	cmd.Dir = t.TempDir()
	out, err := cmd.Output()
	var report struct{ Digest string }
	if err == nil {
		err = json.Unmarshal(out, &report)
	}
	if err != nil {
		t.Fatalf("run %q: %v", args, err)
	}
	return report.Digest
}

func writeFile(t testing.TB, path, text string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
