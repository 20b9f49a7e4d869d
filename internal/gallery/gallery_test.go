package gallery_test

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/lifeplus/lifeplus/internal/gallery"
	"github.com/lifeplus/lifeplus/internal/picture"
)

func TestEveryEntryHasWordsAndAPictureOfItsOwn(t *testing.T) {
	names := map[string]bool{}
	for _, e := range gallery.All() {
		if e.Name == "" || e.About == "" || e.Section == "" || names[e.Name] {
			t.Errorf("%q in %q is described as %q; its name is taken: %v", e.Name, e.Section, e.About, names[e.Name])
		}
		names[e.Name] = true
		thumbnail, err := e.Thumbnail(t.Context(), image.Pt(128, 96), picture.Look{})
		if err != nil {
			t.Fatalf("%s: %v", e.Name, err)
		}
		colors := map[color.RGBA]bool{}
		for i := range 128 * 96 {
			colors[thumbnail.RGBAAt(i%128, i/128)] = true
		}
		if len(colors) < 2 {
			t.Errorf("the picture of %s is blank", e.Name)
		}
	}
}

func TestASearchLooksAtNamesSentencesSectionsAndRules(t *testing.T) {
	for search, want := range map[string]string{
		"MELT": "melting", "labyrinth never": "melting", " landscapes  magnet": "Magnet", "b2-a/s12": "JustFriends",
	} {
		found := gallery.Search(gallery.All(), search)
		if len(found) > 3 || !slices.ContainsFunc(found, func(e gallery.Entry) bool { return e.Name == want }) {
			t.Errorf("%q finds %d entries, and should find %s", search, len(found), want)
		}
	}
	if found := gallery.Search(gallery.All(), "epidemic"); len(found) < 2 || found[0].Name != "epidemic" {
		t.Error("the entry of that name does not stand before the rest of its section")
	}
}
