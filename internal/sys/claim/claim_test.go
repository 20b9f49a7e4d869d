package claim

import (
	"errors"
	"os"
	"regexp"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestOneJobAtATimeHasAFileAndNoneLeavesLitter(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile(".a.csv.lock", nil, 0o600)) // as after a kill
	halfWritten, err := atomicfile.Create("a.csv")
	must(t, err)
	must(t, halfWritten.Close())
	var holders, turns atomic.Int32
	var jobs sync.WaitGroup
	for _, name := range []string{"a.csv", "./a.csv", "a.csv", "a.csv"} {
		jobs.Go(func() {
			for range 200 {
				var job Job
				err := job.Take(name, nil)
				if err == nil {
					turns.Add(1)
					if holders.Add(1) > 1 || !errors.Is(new(Job).Take("a.csv", nil), ErrBusy) {
						t.Error("two jobs have the file")
					}
					holders.Add(-1)
				} else if !errors.Is(err, ErrBusy) {
					t.Error(err)
				}
				job.Release()
			}
		})
	}
	jobs.Wait()
	if left, _ := os.ReadDir("."); len(left) > 0 || turns.Load() == 0 {
		t.Errorf("%d turns left %v", turns.Load(), left)
	}
}

func TestOnlyAStrangersFileIsRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	for content, refused := range map[string]bool{"": false, "ours,1": false, "name,grade": true} {
		must(t, os.WriteFile("a.csv", []byte(content), 0o600))
		var job Job
		_, got := errors.AsType[Refusal](job.Take("a.csv", Beginning("ours", regexp.MustCompile("^ours"))))
		job.Release()
		if got != refused {
			t.Errorf("%q: refused is %v", content, got)
		}
	}
}

func TestSettingAsideReplacesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	names := []string{"a.before-7.csv", "a.before-7-2.csv", "a.before-7-3.csv"}
	for _, name := range names {
		must(t, os.WriteFile("a.csv", []byte(name), 0o600))
		_, err := SetAside("a.csv", 7)
		must(t, err)
	}
	for _, name := range names {
		if got, _ := os.ReadFile(name); string(got) != name {
			t.Errorf("%s holds %q", name, got)
		}
	}
}
