//go:build cgo && !nogui && linux

package ui_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine/opengl/standin"
	"github.com/lifeplus/lifeplus/ui/internal/uitest"
)

func openOnStandIn(t *testing.T, settings []string, args ...string) window {
	return window{uitest.Setup{Env: standin.Env(t, settings...)}.Start(t, args...)}
}

func TestTheWindowGetsComputeShadersFromADriverThatGivesOnlyWhatIsAsked(t *testing.T) {
	t.Parallel()
	for limit, engine := range map[string]string{"6": "gpu-compute", "1": "gpu-fragment"} {
		w := openOnStandIn(t, []string{"STANDIN_MAX_MINOR=" + limit}, "--size", "128", "--engine", engine)
		w.Expect("engine", engine)
		if device := w.Fact("device"); !strings.HasPrefix(device, "Stand-in") {
			t.Errorf("the device is %s", device)
		}
		w.Stop()
	}
}

func TestTheWindowMovesToTheKernelThatItFindsFastest(t *testing.T) {
	t.Parallel()
	world := []string{"--size", "128", "--seed", "3", "--rule", "async"}
	// The stand-in is llvmpipe, whose draws cost far more than a small world's step on the CPU.
	w := openOnStandIn(t, []string{"STANDIN_MAX_MINOR=1"}, append(world, "--speed", "0")...)
	w.Expect("engine", "cpu")
	w.Expect("why not the GPU", "it is faster than Stand-in GPU A on such a world")
	w.Key("Tab")
	w.Expect("digest", headless(t, append(world, "--steps", "1")...))
}

func TestTheWindowOutlivesTheLossOfItsGPU(t *testing.T) {
	t.Parallel()
	world := []string{"--size", "128", "--seed", "3", "--rule", "async"}
	for _, loss := range []string{"purge", "reset"} {
		trigger := filepath.Join(t.TempDir(), "now")
		w := openOnStandIn(t, []string{"STANDIN_LOSS=" + loss, "STANDIN_AT_FILE=" + trigger}, append(world, "--engine", "gpu-fragment")...)
		w.Until("some steps", func(r uitest.Report) bool { return r.Number("generation") > 10 })
		if err := os.WriteFile(trigger, nil, 0o600); err != nil {
			t.Fatal(err)
		}
		w.Until("word of the loss", func(r uitest.Report) bool {
			return regexp.MustCompile(`rebuilt|opened anew`).MatchString(r.Facts["notice"])
		})
		after := w.Report().Number("generation")
		w.Until("more steps", func(r uitest.Report) bool { return r.Number("generation") > after+10 })
		w.Expect("engine", "gpu-fragment")
		w.ForgetWindow()
		w.Click("Pause")
		w.Expect("moving", "false")
		digest := w.Fact("digest")
		if want := headless(t, append(world, "--steps", w.Fact("generation"))...); digest != want {
			t.Errorf("after a %s the digest is %s, want %s", loss, digest, want)
		}
		w.Stop()
	}
}
