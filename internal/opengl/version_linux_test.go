//go:build cgo

package opengl

import (
	"errors"
	"os"
	"os/exec"
	"testing"

	"github.com/lifeplus/lifeplus/internal/enginetest"
)

// heldTo reports whether Mesa is held to this OpenGL version. If not, it runs
// the test again in a process where it is.
func heldTo(t *testing.T, version, glsl string) bool {
	if os.Getenv("MESA_GL_VERSION_OVERRIDE") == version {
		return true
	}
	child := exec.Command(os.Args[0], "-test.run", "^"+t.Name()+"$")
	child.Env = append(os.Environ(), "MESA_GL_VERSION_OVERRIDE="+version, "MESA_GLSL_VERSION_OVERRIDE="+glsl,
		"__EGL_VENDOR_LIBRARY_FILENAMES=/usr/share/glvnd/egl_vendor.d/50_mesa.json")
	if output, err := child.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
	return false
}

func TestOpenGL41AsOnAMac(t *testing.T) {
	if !heldTo(t, "4.1", "410") {
		return
	}
	d := device(t)
	if d.BestPath() != Fragment || d.Supports(Compute) == nil {
		t.Fatalf("%s offers compute shaders", d.Version)
	}
	enginetest.Run(t, d.opener(Options{Path: Fragment}))
}

func TestOlderOpenGLIsRefused(t *testing.T) {
	if !heldTo(t, "3.3", "330") {
		return
	}
	if _, err := Open(); !errors.Is(err, errTooOld) {
		t.Errorf("got %v", err)
	}
}
