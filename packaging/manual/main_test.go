package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEachCommandHasAPage(t *testing.T) {
	folder := t.TempDir()
	if err := write("1.2.3", folder); err != nil {
		t.Fatal(err)
	}
	for page, want := range map[string]string{
		"lifeplus.1": "lifeplus-run(1)", "lifeplus-run.1": `--seed\fP=N`, "lifeplus-discover-merge.1": "Life+ 1.2.3",
	} {
		if text, err := os.ReadFile(filepath.Join(folder, page)); err != nil || !strings.Contains(string(text), want) {
			t.Errorf("%s lacks %q: %v", page, want, err)
		}
	}
}
