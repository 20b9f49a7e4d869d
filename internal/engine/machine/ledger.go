package machine

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/internal/engine/glsl"
	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
)

// ledger is what has been found out about one device's kernels. It lasts in the
// user's cache folder, and a file that cannot be read or written is no loss but time.
type ledger struct {
	path     string // empty if there is no cache folder
	revision atomic.Uint64

	lock sync.Mutex
	kept findings
	// These last only as long as the process: a failure's cause may pass.
	verdicts map[string]error
}

// findings is the content of the file.
type findings struct {
	For     string                       `json:"for"`
	Passed  map[string]bool              `json:"passed"`  // by kind of kernel
	Timings map[string]map[kernel]timing `json:"timings"` // by kind of job
}

type timing struct {
	Speed  float64 `json:"cells_per_second"` // the best of its trials
	Trials int     `json:"trials"`
}

// maxLedgerBytes is a hundred times what a device's findings come to.
const maxLedgerBytes = 8 << 20

// cacheFolder is a variable so that tests can start with none of the user's findings.
var cacheFolder = os.UserCacheDir

func openLedger(id opengl.Identity) *ledger {
	l := &ledger{verdicts: map[string]error{}}
	subject := strings.Join([]string{id.Name, id.Version, cpu.Options{}.Info().Device, programVersion()}, "; ")
	l.kept = findings{For: subject, Passed: map[string]bool{}, Timings: map[string]map[kernel]timing{}}
	if folder, err := cacheFolder(); err == nil {
		l.path = filepath.Join(folder, "lifeplus", "kernels", fmt.Sprintf("%.8x.json", sha256.Sum256([]byte(subject))))
	}
	l.merge()
	return l
}

// programVersion tells builds apart, even those between two commits.
func programVersion() string {
	const module = "github.com/lifeplus/lifeplus"
	var version string
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, m := range append([]*debug.Module{&build.Main}, build.Deps...) {
			if m.Path == module {
				version = m.Version
			}
		}
	}
	return fmt.Sprintf("lifeplus %s %.4x", version, glsl.Fingerprint())
}

// merge adds what the file has, which another process may have written.
func (l *ledger) merge() {
	if info, err := os.Stat(l.path); err != nil || !info.Mode().IsRegular() || info.Size() > maxLedgerBytes {
		return
	}
	var file findings
	if text, err := os.ReadFile(l.path); err != nil || json.Unmarshal(text, &file) != nil || file.For != l.kept.For {
		return
	}
	maps.Copy(l.kept.Passed, file.Passed)
	for job, timings := range file.Timings {
		for k, t := range timings {
			if t.Speed > 0 && t.Trials > l.kept.Timings[job][k].Trials {
				l.set(job, k, t)
			}
		}
	}
}

func (l *ledger) set(job string, k kernel, t timing) {
	if l.kept.Timings[job] == nil {
		l.kept.Timings[job] = map[kernel]timing{}
	}
	l.kept.Timings[job][k] = t
	l.revision.Add(1)
}

// change applies a change on top of the file's findings, and writes them back.
func (l *ledger) change(apply func()) {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.merge()
	apply()
	text, err := json.MarshalIndent(l.kept, "", " ")
	if err == nil && l.path != "" && os.MkdirAll(filepath.Dir(l.path), 0o700) == nil {
		_ = atomicfile.WriteText(l.path, string(text))
	}
}

// verdict returns what is known of a check.
func (l *ledger) verdict(check string) (known bool, err error) {
	l.lock.Lock()
	defer l.lock.Unlock()
	err, known = l.verdicts[check]
	return known || l.kept.Passed[check], err
}

func (l *ledger) pass(check string) { l.change(func() { l.kept.Passed[check] = true }) }

// conclude notes an outcome that is not to be kept.
func (l *ledger) conclude(check string, err error) {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.verdicts[check] = err
}

func (l *ledger) record(job opengl.Job, k kernel, speed float64) {
	l.change(func() {
		before := l.kept.Timings[kindOf(job)][k]
		l.set(kindOf(job), k, timing{max(speed, before.Speed), before.Trials + 1})
	})
}

func (l *ledger) timings(job opengl.Job) map[kernel]timing {
	l.lock.Lock()
	defer l.lock.Unlock()
	return maps.Clone(l.kept.Timings[kindOf(job)])
}

// ranked sorts kernels, given in the order of a guess, by their timings. Until the
// guess itself has been timed, nothing is known to beat it.
func (l *ledger) ranked(job opengl.Job, kernels []kernel) []kernel {
	timings := l.timings(job)
	if len(kernels) > 0 && timings[kernels[0]].Trials > 0 {
		slices.SortStableFunc(kernels, func(a, b kernel) int { return cmp.Compare(timings[b].Speed, timings[a].Speed) })
	}
	return kernels
}
