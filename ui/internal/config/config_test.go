package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestNoFileSetAsideReplacesAnother(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "world")
	endings := []string{".damaged", ".damaged-2", ".damaged-3"}
	for _, ending := range endings {
		if err := Write(path, ending); err != nil {
			t.Fatal(err)
		}
		if err := SetAside(path, os.ErrInvalid); !strings.HasSuffix(err.Error(), path+ending) {
			t.Errorf("got %v", err)
		}
	}
	for _, ending := range endings {
		if text, err := os.ReadFile(path + ending); string(text) != ending {
			t.Errorf("%s holds %q; error %v", ending, text, err)
		}
	}
}

func TestOnlyAFileThatWasMovedIsCalledKept(t *testing.T) {
	if err := SetAside(filepath.Join(t.TempDir(), "absent"), os.ErrPermission); err.Error() != os.ErrPermission.Error() {
		t.Errorf("got %v", err)
	}
}
