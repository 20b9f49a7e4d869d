//go:build cgo

package opengl

import (
	"os"
	"os/exec"
	"testing"
)

// aloneOnMesa reports whether the test has a process of its own, on Mesa's
// software renderer and with these variables. If not, it runs the test in one.
func aloneOnMesa(t *testing.T, variables ...string) bool {
	const marker = "LIFEPLUS_TEST_ALONE"
	if os.Getenv(marker) != "" {
		return true
	}
	child := exec.Command(os.Args[0], "-test.run", "^"+t.Name()+"$")
	child.Env = append(os.Environ(), marker+"=1", "LIBGL_ALWAYS_SOFTWARE=1", "__EGL_VENDOR_LIBRARY_FILENAMES=/usr/share/glvnd/egl_vendor.d/50_mesa.json")
	child.Env = append(child.Env, variables...)
	if output, err := child.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
	return false
}
