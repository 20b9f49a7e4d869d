package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/lifeplus/lifeplus/internal/lab/discover"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
)

func sameFile(a, b string) bool {
	first, _ := os.Stat(a) // nil, and the same as nothing, if there is no such file
	second, _ := os.Stat(b)
	return os.SameFile(first, second) || place(a) == place(b)
}

// place returns where a file would be written.
func place(path string) string {
	if target, err := atomicfile.Target(path); err == nil {
		path = target
	}
	path, _ = filepath.Abs(path) // it fails only without a working folder
	return path
}

// checkCSV insists on the ending, so that a slip cannot replace a saved world.
func checkCSV(flag, path string) error {
	if !strings.HasSuffix(strings.ToLower(path), ".csv") {
		return fmt.Errorf("--%s writes CSV, so its name must end in .csv, and %q does not", flag, path)
	}
	return atomicfile.Check(path)
}

// checkSparesRows is checkCSV for a file that must not replace a sweep's rows or a
// search's finds, which may have taken hours.
func checkSparesRows(flag, path string) error {
	if err := checkCSV(flag, path); err != nil {
		return err
	}
	if id, _ := sweep.Identify(path); id != "" {
		return replacesRows(flag, path)
	}
	return checkSparesFinds(flag, path)
}

func checkSparesFinds(flag, path string) error {
	if _, err := discover.Load(path); err == nil {
		return fmt.Errorf("%s holds the finds of a search: choose another --%s", path, flag)
	}
	return nil
}

func replacesRows(flag, path string) error {
	return fmt.Errorf("the %s would replace the rows in %s: choose another --%[1]s", flag, path)
}
