package browse

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func folder(t *testing.T) string {
	dir := t.TempDir()
	err := os.Mkdir(filepath.Join(dir, "zoo"), 0o700)
	for _, name := range []string{"B.rle", "a.npz", ".hidden", "zoo/gun 100%.rle"} {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), nil, 0o600))
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestOpening(t *testing.T) {
	var b Browser
	dir := folder(t)
	b.Visit(dir)
	if want := []Entry{{"zoo", true}, {"a.npz", false}, {"B.rle", false}}; !slices.Equal(b.Entries, want) {
		t.Errorf("listed %v, want %v", b.Entries, want)
	}
	if b.Visit(filepath.Join(dir, "gone")); b.Problem == nil || b.Folder != dir {
		t.Errorf("a missing folder led to %s, problem %v", b.Folder, b.Problem)
	}
	t.Setenv("HOME", dir)
	for _, step := range []struct{ typed, picked string }{
		{"zoo", ""}, {"nothing", ""}, {` "gun 100%.rle" `, "zoo/gun 100%.rle"}, {"~/a.npz", "a.npz"}, {"..", ""}, {"B.rle", "B.rle"},
	} {
		b.Name = step.typed
		if path, ok := b.Confirm(); ok != (step.picked != "") || ok && path != filepath.Join(dir, step.picked) {
			t.Errorf("%q picked %q, %v", step.typed, path, ok)
		}
	}
}

func TestSaving(t *testing.T) {
	b, dir := Browser{Endings: []string{".npz", ".rle", ".rle.gz"}}, folder(t)
	b.Visit(dir)
	for _, step := range []struct{ typed, picked string }{
		{"p=0.5", "p=0.5.npz"}, {"new.RLE", "new.RLE"}, {"gone/x", ""},
		{"a", ""}, {"B.rle", ""}, {"B.rle", "B.rle"}, // only the file asked about is replaced
	} {
		b.Name = step.typed
		if path, ok := b.Confirm(); ok != (step.picked != "") || ok && path != filepath.Join(dir, step.picked) || ok != (b.Problem == nil) {
			t.Errorf("%q picked %q, %v, problem %v", step.typed, path, ok, b.Problem)
		}
	}
	b.Name = "run.rle.gz"
	if b.SetEnding(".npz"); b.Name != "run.npz" {
		t.Errorf("the name became %s", b.Name)
	}
}
