//go:build unix

package cli

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/sys/claim"
)

// writer is a command that keeps its work in a file.
type writer struct {
	file, command string
	earlier       string // flags that make it a job with less in it
	inputs        string // a script that makes those of a merge, which is over too soon to be stopped
}

const (
	aRun    = "lifeplus run --engine cpu --size 128 --rule async --seed 1 --steps 20000 "
	aSweep  = "lifeplus sweep --engine cpu --rule async --vary fill=0.1:0.9:0.1 --size 64 --batch 1 --seed 1 "
	aSearch = "lifeplus discover --engine cpu --near islands --tries 100 --seed 123456789012345 " // for over 512 bytes
)

var writers = map[string]writer{
	"series":     {"f.csv", aRun + "--series f.csv", "--steps 10", ""},
	"checkpoint": {"f.npz", aRun + "--checkpoint f.npz --checkpoint-every 2000", "--steps 10", ""},
	"sweep":      {"f.csv", aSweep + "--out f.csv", "--runs 1", ""},
	"discover":   {"f.csv", aSearch + "--out f.csv", "--tries 1", ""},
	"critical": {
		"f.json", "lifeplus critical --engine cpu --rule B1234=p/S1234=pV --vary p=0.1:0.2 --batch 1 --seed 1 --out f.json",
		"--time 1ns", "",
	},
	"sweep merge": {
		"f.csv", "lifeplus sweep merge --out f.csv ../1.csv ../2.csv", "",
		"for i in 1 2; do " + aSweep + "--shard $i/2 --out $i.csv; done",
	},
	"discover merge": {
		"f.csv", "lifeplus discover merge --out f.csv ../1.csv ../2.csv", "",
		"for i in 1 2; do " + aSearch + "--shard $i/2 --out $i.csv; done",
	},
}

// trial is a writer in a folder of its own, and the files that it leaves when nothing is in its way.
type trial struct {
	*testing.T
	writer
	folder string
	clean  map[string]string
}

var hazards = map[string]func(trial){
	"a second writer": func(t trial) {
		var first claim.Job
		defer first.Release()
		must(t.T, first.Take(filepath.Join(t.folder, t.file), nil))
		t.expect(2, "another job is writing it", t.command)
		first.Release()
		t.expectFiles(map[string]string{})
	},
	"a stranger's file": func(t trial) {
		strangers := map[string]string{t.file: "name,grade\nA,1\n"}
		t.put(strangers)
		t.expect(2, t.file, t.command)
		t.expectFiles(strangers)
	},
	"a repeated command": func(t trial) {
		t.put(t.clean)
		t.expect(0, "", t.command)
		t.expectFiles(t.clean)
	},
	"an earlier world": func(t trial) {
		t.put(t.clean)
		_ = inFolder(t.T, t.folder, t.command+" "+t.earlier).Run() // it may be refused
		if !slices.Contains(slices.Collect(maps.Values(t.files())), t.clean[t.file]) {
			t.Error("the later work is lost")
		}
	},
	"two signals": func(t trial) { t.stop(syscall.SIGTERM, 1) },
	"a kill":      func(t trial) { t.stop(syscall.SIGKILL, -1) },
	"a full disk": func(t trial) {
		limited := `trap "" XFSZ; ulimit -f 1; exec ` + t.command
		t.expect(1, "file too large", limited)
		t.expect(0, "", t.command)
		_ = inFolder(t.T, t.folder, limited).Run() // it may have nothing to write
		t.expectFiles(t.clean)
	},
}

func TestNoWriterDestroysEarlierWork(t *testing.T) {
	for name, w := range writers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			root := t.TempDir()
			must(t, inFolder(t, root, w.inputs).Run())
			fresh := func(t *testing.T) trial {
				folder := filepath.Join(root, filepath.Base(t.Name()))
				must(t, os.Mkdir(folder, 0o700))
				return trial{T: t, writer: w, folder: folder}
			}
			unhindered := fresh(t)
			unhindered.expect(0, "", w.command)
			for name, hazard := range hazards {
				if w.inputs != "" && (name == "two signals" || name == "a kill" || name == "an earlier world") {
					continue
				}
				t.Run(name, func(t *testing.T) {
					hindered := fresh(t)
					hindered.clean = unhindered.files()
					hazard(hindered)
				})
			}
		})
	}
}

// stop sends the signal again and again once the file is begun. The same command must then finish it.
func (t trial) stop(signal syscall.Signal, status int) {
	job := inFolder(t.T, t.folder, "exec "+t.command)
	must(t.T, job.Start())
	// It runs only in short slices, so that a slow test cannot miss it.
	slice := func() error {
		_ = job.Process.Signal(syscall.SIGCONT) // the next call tells if it has ended
		time.Sleep(time.Millisecond)
		return job.Process.Signal(syscall.SIGSTOP)
	}
	ended := make(chan error)
	go func() { ended <- job.Wait() }()
	for !claim.Holds(filepath.Join(t.folder, t.file)) {
		must(t.T, slice())
	}
	t.expect(2, "another job is writing it", t.command)
	for job.Process.Signal(signal) == nil {
		_ = slice()
	}
	if err := <-ended; job.ProcessState.ExitCode() != status {
		t.Errorf("it ended with %v", err)
	}
	t.expect(0, "", t.command)
	t.expectFiles(t.clean)
}

func (t trial) expect(status int, words, script string) {
	t.Helper()
	cmd := inFolder(t.T, t.folder, script)
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != status || !strings.Contains(string(output), words) {
		t.Fatalf("got %v, want %d and %q: %s", err, status, words, output)
	}
}

func (t trial) put(files map[string]string) {
	for name, content := range files {
		must(t.T, os.WriteFile(filepath.Join(t.folder, name), []byte(content), 0o600))
	}
}

func (t trial) files() map[string]string {
	entries, err := os.ReadDir(t.folder)
	must(t.T, err)
	files := map[string]string{}
	for _, entry := range entries {
		content, err := os.ReadFile(filepath.Join(t.folder, entry.Name()))
		must(t.T, err)
		files[entry.Name()] = string(content)
	}
	return files
}

func (t trial) expectFiles(want map[string]string) {
	t.Helper()
	if got := t.files(); !maps.Equal(got, want) {
		t.Errorf("got %.300q\nwant %.300q", got, want)
	}
}
