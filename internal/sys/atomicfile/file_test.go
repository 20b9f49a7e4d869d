package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func oldFile(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func expect(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("the file holds %q, %v; want %q", got, err, want)
	}
}

func expectAlone(t *testing.T, path string) {
	t.Helper()
	if files, err := os.ReadDir(filepath.Dir(path)); len(files) != 1 {
		t.Errorf("the folder holds %v, %v", files, err)
	}
}

func TestOldFileStaysUntilTheNewIsWhole(t *testing.T) {
	path := oldFile(t)
	link := filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(path, link); err != nil {
		t.Fatal(err)
	}
	err := Write(link, func(w io.Writer) error {
		_, err := io.WriteString(w, "new")
		expect(t, path, "old")
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	expect(t, path, "new")
	expectAlone(t, path)
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the permissions are now %v, %v", info.Mode(), err)
	}
}

func TestFailureLeavesTheOldFile(t *testing.T) {
	path := oldFile(t)
	err := Write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, "half")
		return errors.Join(err, syscall.ENOSPC)
	})
	if !errors.Is(err, syscall.ENOSPC) || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v", err)
	}
	expect(t, path, "old")
	expectAlone(t, path)
}

func TestCheck(t *testing.T) {
	path := oldFile(t)
	if err := Check(path); err != nil {
		t.Error(err)
	}
	expect(t, path, "old")
	expectAlone(t, path)
	dir := filepath.Dir(path)
	for bad, want := range map[string]string{dir: "is a folder", filepath.Join(dir, "no", "file"): "does not exist"} {
		if err := Check(bad); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestWritesWhereTheSystemWould(t *testing.T) {
	t.Chdir(t.TempDir())
	err := errors.Join(os.MkdirAll("far/deep", 0o700), os.Symlink("far/deep", "link"),
		os.Symlink("../new", "far/deep/dangling"), os.Symlink("link/dangling", "chain"),
		os.Symlink("absent/file", "lost"), os.Symlink("circle", "circle"))
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{"link/../up": "far/up", "chain": "far/new"} {
		if err := WriteText(path, path); err != nil {
			t.Fatal(err)
		}
		if got, err := os.ReadFile(want); string(got) != path {
			t.Errorf("writing %s left %q in %s (%v)", path, got, want, err)
		}
	}
	for _, path := range []string{"lost", "circle"} {
		if err := WriteText(path, "text"); err == nil {
			t.Errorf("%s was written", path)
		}
	}
	for _, path := range []string{"chain", "far/deep/dangling", "lost", "circle"} {
		if _, err := os.Readlink(path); err != nil {
			t.Errorf("the link %s is gone", path)
		}
	}
}
