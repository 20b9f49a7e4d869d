//go:build unix

package cli

import (
	"bytes"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/sys/claim"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

const (
	measured = "run --engine cpu --size 64 --rule async --seed 1 --series-every 70 --measure frozen,damage "
	endless  = measured + "--steps 99999999999999 --series s.csv --checkpoint c.npz --checkpoint-every 20ms -o o.rle"
)

// inFolder returns a shell command that runs there.
func inFolder(t *testing.T, folder, script string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), "sh", "-c", script)
	cmd.Dir = folder
	return cmd
}

// awaitCheckpoint waits until the run has saved once more.
func awaitCheckpoint(t *testing.T, folder string) {
	t.Helper()
	path := filepath.Join(folder, "c.npz")
	before, _ := os.ReadFile(path)
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if now, _ := os.ReadFile(path); !bytes.Equal(now, before) {
			return
		}
	}
	t.Fatal("the run saves no checkpoint")
}

// expectResumable goes on from the checkpoint, and compares the series with an unbroken run's.
func expectResumable(t *testing.T, folder string) {
	t.Helper()
	out, err := inFolder(t, folder, "lifeplus run c.npz --engine cpu --steps 200 --series s.csv").Output()
	must(t, err)
	_, rest, _ := strings.Cut(string(out), "generation")
	steps, err := strconv.Atoi(strings.Fields(rest)[0])
	must(t, err)
	unbroken := "lifeplus " + measured + "--series whole.csv --steps " + strconv.Itoa(steps) + " && cmp s.csv whole.csv"
	if out, err := inFolder(t, folder, unbroken).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}

func TestASignalSavesAllThoughThePipeIsClosed(t *testing.T) {
	// If the tests run under nohup, this keeps the program from inheriting that.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	for _, signal := range []syscall.Signal{syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM} {
		folder := t.TempDir()
		run := inFolder(t, folder, "exec lifeplus "+endless)
		reader, writer, err := os.Pipe()
		must(t, err)
		must(t, reader.Close())
		run.Stdout, run.Stderr = writer, writer
		must(t, run.Start())
		must(t, writer.Close())
		awaitCheckpoint(t, folder)
		awaitCheckpoint(t, folder)
		must(t, run.Process.Signal(signal))
		if signal == syscall.SIGHUP {
			_ = run.Process.Signal(signal) // it may be gone already
		}
		if err := run.Wait(); run.ProcessState.ExitCode() != 1 || !claim.Holds(filepath.Join(folder, "o.rle")) {
			t.Fatalf("%v gave %v, or no o.rle", signal, err)
		}
		expectResumable(t, folder)
	}
}

func TestAnIgnoredHangupStopsNothingAndAKillLosesNoRow(t *testing.T) {
	folder := t.TempDir()
	run := inFolder(t, folder, `trap "" HUP; exec lifeplus `+endless)
	must(t, run.Start())
	awaitCheckpoint(t, folder)
	must(t, run.Process.Signal(syscall.SIGHUP))
	for range 4 {
		awaitCheckpoint(t, folder)
	}
	must(t, run.Process.Kill())
	if err := run.Wait(); run.ProcessState.Exited() {
		t.Fatalf("it ended by itself: %v", err)
	}
	expectResumable(t, folder)
}

// The samples are of a run stopped at generation 125, with a bookmark of version 1.
func TestASavedBookmarkStillContinuesItsSeries(t *testing.T) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS("testdata/bookmark")))
	expectResumable(t, folder)
}

// 0.npz is the first release's, and has no bookmark. The others' are of versions 1 and 2. Only 2 has decay lengths.
func TestSeriesOfEachVersionGoOnWithTheColumnsThatTheyHave(t *testing.T) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS("testdata/bookmark")))
	const script = `set -e
		lifeplus run --size 24 --rule async --seed 1 --engine cpu --series-every 10 --steps 30 \
			--measure structure,motion --series whole.csv
		lifeplus run 0.npz --engine cpu --steps 10 --series 0.csv --series-every 10 --measure structure
		cut -d, -f1-17 whole.csv | cmp - 0.csv
		lifeplus run 1.npz --engine cpu --steps 15 --series 1.csv --measure structure
		cut -d, -f1-17 whole.csv | cmp - 1.csv
		lifeplus run 2.npz --engine cpu --steps 15 --series 2.csv
		cmp whole.csv 2.csv`
	if out, err := inFolder(t, folder, script).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}
