//go:build cgo

package opengl

import (
	"errors"
	"slices"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine/enginetest"
)

// heldTo is aloneOnMesa, with Mesa held to this OpenGL version.
func heldTo(t *testing.T, version, glsl string) bool {
	return aloneOnMesa(t, "MESA_GL_VERSION_OVERRIDE="+version, "MESA_GLSL_VERSION_OVERRIDE="+glsl)
}

func TestOpenGL41AsOnAMac(t *testing.T) {
	if !heldTo(t, "4.1", "410") {
		return
	}
	d := device(t)
	if !slices.Equal(d.Paths(Job{}), []Path{Fragment}) || d.Supports(Single) == nil {
		t.Fatalf("%s offers compute shaders", d.Version)
	}
	enginetest.Run(t, d.opener(Options{Route: Route{Path: Fragment}}))
}

func TestOlderOpenGLIsRefused(t *testing.T) {
	if !heldTo(t, "3.3", "330") {
		return
	}
	if _, err := Open(""); !errors.Is(err, errTooOld) {
		t.Errorf("got %v", err)
	}
}
