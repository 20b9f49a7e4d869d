package shaders

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"
)

// Mesa orders memory at every barrier(), so no run here can show that the language
// promises less: only a memory barrier orders accesses, and of buffers only coherent ones.
func TestBarriersOrderMemory(t *testing.T) {
	names, _ := fs.Glob(Files, "*.glsl")
	barriers := 0
	for _, name := range names {
		for _, found := range regexp.MustCompile(`(.*)\n *barrier\(\);`).FindAllStringSubmatch(read(t, name), -1) {
			barriers++
			if !strings.Contains(found[1], "emoryBarrier") {
				t.Errorf("%s has a barrier() with no memory barrier before it", name)
			}
		}
	}
	if barriers == 0 {
		t.Error("no barrier was found")
	}
	// These are the buffers in which one thread writes what another reads.
	for name, buffer := range map[string]string{"band.glsl": "Cells", "survey.glsl": "Runs"} {
		if !strings.Contains(read(t, name), "coherent buffer "+buffer) {
			t.Errorf("%s of %s is not coherent", buffer, name)
		}
	}
}

func read(t *testing.T, name string) string {
	text, err := Files.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
