// Package standin makes Mesa behave, for a test's child process, as other drivers
// do. testdata/driver.c says how, and which variables it reads.
package standin

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	_ "embed"
)

//go:embed testdata/driver.c
var source string

// Env returns the variables that load the stand-in, and these settings of it.
func Env(t testing.TB, settings ...string) []string {
	t.Helper()
	library := filepath.Join(t.TempDir(), "driver.so")
	build := exec.Command("cc", "-shared", "-fPIC", "-Wall", "-Werror", "-o", library, "-xc", "-", "-ldl")
	build.Stdin = strings.NewReader(source)
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	mesa := "__EGL_VENDOR_LIBRARY_FILENAMES=/usr/share/glvnd/egl_vendor.d/50_mesa.json"
	return append([]string{"LD_PRELOAD=" + library, mesa, "__GLX_VENDOR_LIBRARY_NAME=mesa", "XDG_CACHE_HOME=" + Cache(t)}, settings...)
}

// Cache returns a cache folder in which nothing is known of any kernel. It shares
// Mesa's part with the usual one, since compiling is slow.
func Cache(t testing.TB) string {
	t.Helper()
	folder := t.TempDir()
	if usual, err := os.UserCacheDir(); err == nil {
		const mesa = "mesa_shader_cache"
		if os.MkdirAll(filepath.Join(usual, mesa), 0o700) == nil {
			_ = os.Symlink(filepath.Join(usual, mesa), filepath.Join(folder, mesa)) // or it is only slower
		}
	}
	return folder
}
