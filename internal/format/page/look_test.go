package page_test

import (
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/lifeplus/lifeplus/internal/gallery"
	"github.com/lifeplus/lifeplus/sim"
)

func readPicture(t testing.TB, path string) image.Image {
	file, err := os.Open(path)
	must(t, err)
	defer file.Close() //nolint:errcheck // only read
	picture, err := png.Decode(file)
	must(t, err)
	return picture
}

func TestSavedPictureHasTheColorsOfLifePlus(t *testing.T) {
	b := newTab(t)
	b.do(chromedp.EmulateViewport(360, 480))
	for palette, rule := range map[string]string{
		"#fff,#000,#a50": "slider", "ember+trails": "Life", "restless": "Life", "rainbow": "B2/S345/C5",
	} {
		const width, height = 24, 18
		w := soup(t, rule, sim.Size(width, height), sim.Palette(palette))
		b.open(pageOf(t, w), "#generation=60", "paused")
		b.shows(w)
		path := filepath.Join(t.TempDir(), "want.png")
		must(t, w.Save(t.Context(), path))
		got, want := readPicture(t, b.download("#save-picture", ".png")), readPicture(t, path)
		size := got.Bounds().Size()
		for i := range width * height {
			x, y := i%width, i/width
			ours := color.RGBAModel.Convert(got.At((2*x+1)*size.X/(2*width), (2*y+1)*size.Y/(2*height)))
			if theirs := color.RGBAModel.Convert(want.At(x, y)); ours != theirs {
				t.Fatalf("in %s cell %d,%d is %v, and not %v", palette, x, y, ours, theirs)
			}
		}
	}
}

func TestGallery(t *testing.T) {
	entries := slices.DeleteFunc(gallery.All(), func(e gallery.Entry) bool {
		return e.Name != "Brian's Brain" && e.Name != "Square (isotropic)"
	})
	for i := range entries {
		entries[i].Steps = 5 // to be quick
	}
	path := filepath.Join(t.TempDir(), "lifeplus.html")
	file, err := os.Create(path)
	must(t, err)
	must(t, gallery.WritePage(t.Context(), file, entries, "Square (isotropic)"))
	must(t, file.Close())

	b := newPhone(t)
	b.preferCalm()
	b.open(path, "", "paused")
	b.expect("title", "Square")
	b.press("#open-gallery")
	b.press(`a[href="#world=brians-brain"]`)
	b.until("the other world", func() bool { return b.text("title") == "Brian's Brain" && b.state() == "paused" })
	w := world(t, sim.Rule("Brian's Brain"), sim.Size(512, 512), sim.Seed(1))
	if b.shows(w); b.generation() != entries[0].Steps {
		t.Errorf("it has opened at generation %d", b.generation())
	}
	b.press("#step")
	b.open(path, b.link(), "paused")
	b.shows(w)
	b.open(b.download("#save-world", ".html"), "", "paused")
	aged := world(t, sim.Rule("Brian's Brain"), sim.Size(512, 512), sim.Seed(1), sim.Ages(true))
	if b.shows(aged); b.text("open-gallery") != "" {
		t.Error("a saved world has the gallery with it")
	}
}
