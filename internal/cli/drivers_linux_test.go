//go:build cgo

package cli

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/engine/opengl/standin"
)

// onStandIn returns the program, to run in a folder of its own on a stand-in driver.
func onStandIn(t *testing.T, settings ...string) func(args ...string) *exec.Cmd {
	env, folder := append(os.Environ(), standin.Env(t, append(settings, "DISPLAY=")...)...), t.TempDir()
	return func(args ...string) *exec.Cmd {
		cmd := exec.CommandContext(t.Context(), "lifeplus", args...)
		cmd.Env, cmd.Dir = env, folder
		return cmd
	}
}

func expectOutput(t *testing.T, cmd *exec.Cmd, status int, patterns ...string) string {
	t.Helper()
	output, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != status {
		t.Errorf("%q ended with %v:\n%s", cmd.Args, cmd.ProcessState, output)
	}
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).Match(output) {
			t.Errorf("%q says nothing like %q:\n%s", cmd.Args, pattern, output)
		}
	}
	return string(output)
}

var tinyRun = []string{"run", "--size", "128", "--seed", "1", "--steps", "20"}

func with(args []string, more ...string) []string { return slices.Concat(args, more) }

func digestOnCPU(t *testing.T, args []string) string {
	output := expectOutput(t, exec.Command("lifeplus", with(args, "--engine", "cpu")...), 0, `digest +\w+`)
	return regexp.MustCompile(`digest +\w+`).FindString(output)
}

func TestTheBestVersionThatADriverHasIsTaken(t *testing.T) {
	t.Parallel()
	expectOutput(t, onStandIn(t)(tinyRun...), 0, `gpu-compute \(Stand-in GPU A\)`, `kernel +tiled`, digestOnCPU(t, tinyRun))
	expectOutput(t, onStandIn(t, "STANDIN_MAX_MINOR=1")(tinyRun...), 0, `gpu-fragment`, digestOnCPU(t, tinyRun))
	tooOld := onStandIn(t, "STANDIN_MAX_MINOR=0")
	expectOutput(t, tooOld(tinyRun...), 0, `^size`, `engine +cpu`)
	expectOutput(t, tooOld(with(tinyRun, "--engine", "gpu")...), 1, `the driver has no OpenGL 4.1`)
}

func TestADeviceCanBeChosen(t *testing.T) {
	t.Parallel()
	lifeplus := onStandIn(t, "STANDIN_GPUS=3")
	expectOutput(t, lifeplus(with(tinyRun, "--device", "1")...), 0, `Stand-in GPU B`)
	expectOutput(t, lifeplus(with(tinyRun, "--device", "gpu a")...), 0, `Stand-in GPU A`)
	const list = `(?s)no device "3".* 0  Stand-in GPU C.* 1  Stand-in GPU B.* 2  Stand-in GPU A`
	for _, args := range [][]string{tinyRun, {"compare", "--steps", "1"}, {"bench"}, {"doctor"}, {"validate"}, {"sweep", "--vary", "fill=0:1:1", "--out", "s.csv"}} {
		expectOutput(t, lifeplus(with(args, "--device", "3")...), 2, list)
	}
	masked := onStandIn(t, "STANDIN_GPUS=3", "CUDA_VISIBLE_DEVICES=1,0")
	expectOutput(t, masked(tinyRun...), 0, `Stand-in GPU B`)
	expectOutput(t, masked(with(tinyRun, "--device", "1")...), 0, `Stand-in GPU A`)
	expectOutput(t, masked(with(tinyRun, "--device", "GPU C")...), 2, `no device`)
	hidden := onStandIn(t, "CUDA_VISIBLE_DEVICES=")
	expectOutput(t, hidden(tinyRun...), 0, `^size`, `engine +cpu`)
	expectOutput(t, hidden(with(tinyRun, "--engine", "gpu")...), 1, `CUDA_VISIBLE_DEVICES="" hides every GPU`)
}

func TestDoctorListsTheDevicesAndNamesTheKernel(t *testing.T) {
	t.Parallel()
	expectOutput(t, onStandIn(t, "STANDIN_GPUS=2", "STANDIN_MAX_MINOR=1")("doctor"), 0,
		`device 1 +yes +Stand-in GPU A, OpenGL 4.1`, `self-check +yes`, `Its kernel for B3/S23 at 1024x1024, with ages, is \S+`,
		`fragment +\S+ \w+ cells a second`, `cpu +\S+ \w+ cells a second`)
}

func TestAKernelThatTheDriverGetsWrongIsPassedOver(t *testing.T) {
	t.Parallel()
	expectOutput(t, onStandIn(t, "STANDIN_BREAK=s_words")(tinyRun...), 0,
		`the tiled kernel fails its check .* passed over`, `kernel +deep`, digestOnCPU(t, tinyRun))
	expectOutput(t, onStandIn(t, "STANDIN_BREAK=rowOf", "STANDIN_MAX_MINOR=1")(tinyRun...), 0, `engine +cpu`, digestOnCPU(t, tinyRun))
}

func TestOnlyNVIDIAsFreeMemoryIsALimit(t *testing.T) {
	t.Parallel()
	large := []string{"run", "--size", "4096", "--steps", "0", "--engine", "gpu-fragment"}
	expectOutput(t, onStandIn(t, "STANDIN_FREE_KIB=1024")(large...), 0, `gpu-fragment`)
	expectOutput(t, onStandIn(t, "STANDIN_FREE_KIB=1024", "STANDIN_MAKER=NVIDIA")(large...), 2, `4.0 MiB of GPU memory and 1.0 MiB`)
}

func TestARunOutlivesTheLossOfItsGPU(t *testing.T) {
	t.Parallel()
	long := []string{"run", "--size", "128", "--seed", "1", "--rule", "async", "--steps", "6000"}
	for _, loss := range []string{"reset", "purge"} {
		for draw, from := range map[string]string{"1000": "0", "4000": "2500"} {
			args := with(long, "--engine", "gpu-fragment", "--checkpoint", "c.npz", "--checkpoint-every", "2500")
			expectOutput(t, onStandIn(t, "STANDIN_LOSS="+loss, "STANDIN_AT_DRAW="+draw)(args...), 0,
				`lost its memory .* rebuilding generation \d+ from generation `+from, `gpu-fragment`, digestOnCPU(t, long))
		}
	}
}

func TestFilmsAndSeriesOutliveTheLossOfTheirGPU(t *testing.T) {
	t.Parallel()
	short := []string{"run", "--size", "64", "--seed", "1", "--rule", "async", "--steps", "600"}
	for file, flags := range map[string][]string{
		"film.gif":  {"--every", "1", "--out"},
		"rows.csv":  {"--series"},
		"cells.csv": {"--measure", "stripes", "--series"},
	} {
		written := func(cmd *exec.Cmd, patterns ...string) []byte {
			expectOutput(t, cmd, 0, patterns...)
			data, err := os.ReadFile(filepath.Join(cmd.Dir, file))
			if err != nil {
				t.Fatal(err)
			}
			return data
		}
		args := with(with(short, flags...), file, "--engine")
		want := written(onStandIn(t)(with(args, "cpu")...))
		// Steps and looks take turns, so some of these draws are the one's and some the other's.
		for _, draw := range []string{"500", "501", "502"} {
			lifeplus := onStandIn(t, "STANDIN_LOSS=reset", "STANDIN_AT_DRAW="+draw)
			if got := written(lifeplus(with(args, "gpu-fragment")...), `rebuilding generation [1-9]`); !bytes.Equal(got, want) {
				t.Errorf("%s differs after a loss at draw %s", file, draw)
			}
		}
	}
}

func TestTheLaboratoryOutlivesTheLossOfItsGPU(t *testing.T) {
	t.Parallel()
	lifeplus := onStandIn(t, "STANDIN_LOSS=reset", "STANDIN_AT_DRAW=1000")
	sweep := []string{"sweep", "--rule", "async", "--size", "32", "--runs", "1", "--seed", "1", "--out", "s.csv"}
	_, want, _ := strings.Cut(expectOutput(t, lifeplus(with(sweep, "--engine", "cpu", "--out", "cpu.csv")...), 0), "32x32")
	expectOutput(t, lifeplus(with(sweep, "--engine", "gpu-fragment")...), 0, regexp.QuoteMeta("32x32"+want))

	// The two scans share all values but the last, so the GPU makes only one run.
	search := []string{"critical", "--rule", "B1234=p/S1234=pV", "--seed", "1", "--out", "runs.json"}
	expectOutput(t, lifeplus(with(search, "--vary", "p=0:0.08", "--engine", "cpu")...), 0)
	expectOutput(t, lifeplus(with(search, "--vary", "p=0.01:0.09", "--engine", "gpu-fragment")...), 0, `transition +none`)
}

func TestADoubleClickOnWindowsIsNotTurnedAway(t *testing.T) {
	if newRoot(); cobra.MousetrapHelpText != "" {
		t.Errorf("it would print %q", cobra.MousetrapHelpText)
	}
}
