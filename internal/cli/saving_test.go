//go:build unix

package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

const oldContent = "what was saved before"

// forEachKindOfSave gives the test a run that replaces a file of each kind, and
// then checks that the old file is whole.
func forEachKindOfSave(t *testing.T, test func(t *testing.T, folder string, args []string)) {
	for _, ending := range []string{"npz", "rle", "rle.gz", "cells", "npy", "png", "html", "gif", "mp4"} {
		t.Run(ending, func(t *testing.T) {
			folder := t.TempDir()
			path := filepath.Join(folder, "world."+ending)
			if err := os.WriteFile(path, []byte(oldContent), 0o600); err != nil {
				t.Fatal(err)
			}
			size, steps := "8192", "0"
			switch ending {
			case "gif", "mp4":
				size, steps = "512", "200"
			case "html": // so many steps that the page holds the cells, and not only their seed
				size, steps = "2048", "520"
			}
			test(t, folder, []string{"run", "--engine", "cpu", "--rule", "async", "--ages", "--size", size, "--steps", steps, "--out", path})
			if got, err := os.ReadFile(path); string(got) != oldContent {
				t.Errorf("the old file now has %d bytes (%v)", len(got), err)
			}
		})
	}
}

func halfWritten(folder string) bool {
	names, _ := filepath.Glob(filepath.Join(folder, ".lifeplus-*")) // the pattern is valid
	for _, name := range names {
		if info, err := os.Stat(name); err == nil && info.Size() > 1 {
			return true
		}
	}
	return false
}

func TestAKillDuringASaveLeavesTheOldFile(t *testing.T) {
	forEachKindOfSave(t, func(t *testing.T, folder string, args []string) {
		run := exec.Command("lifeplus", args...)
		if err := run.Start(); err != nil {
			t.Fatal(err)
		}
		// Not to its group: ffmpeg leaves that as it starts, and if stopped just then would never go on.
		signal := func(s syscall.Signal) { _ = run.Process.Signal(s) }
		// It runs only in short slices, so that a slow test cannot miss the save.
		for deadline := time.Now().Add(2 * time.Minute); !halfWritten(folder) && time.Now().Before(deadline); {
			signal(syscall.SIGCONT)
			time.Sleep(time.Millisecond)
			signal(syscall.SIGSTOP)
		}
		signal(syscall.SIGKILL)
		if err := run.Wait(); err == nil || !halfWritten(folder) {
			t.Errorf("the kill missed the save: %v", err)
		}
	})
}

func TestAFullDiskLeavesTheOldFile(t *testing.T) {
	forEachKindOfSave(t, func(t *testing.T, folder string, args []string) {
		limited := append([]string{"-c", `trap "" XFSZ; ulimit -f 64; exec lifeplus "$@"`, "sh"}, args...)
		output, err := exec.Command("sh", limited...).CombinedOutput()
		if err == nil || strings.Count(string(output), "cannot write") != 1 {
			t.Errorf("got %v: %s", err, output)
		}
		if halfWritten(folder) {
			t.Error("a temporary file was left behind")
		}
	})
}
