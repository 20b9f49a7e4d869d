package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// On a desktop computer, the GPU that is not the default is the slower one.
func TestTheDesktopEntryIsValidAndTakesTheDefaultGPU(t *testing.T) {
	const path = "../lifeplus.desktop"
	entry, err := os.ReadFile(path)
	if err != nil || strings.Contains(string(entry), "PrefersNonDefaultGPU") {
		t.Errorf("the entry is %q; error %v", entry, err)
	}
	if output, err := exec.Command("desktop-file-validate", path).CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}
