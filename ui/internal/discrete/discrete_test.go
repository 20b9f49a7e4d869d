package discrete

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
)

func TestAWindowsProgramExportsBothRequests(t *testing.T) {
	program := filepath.Join(t.TempDir(), "program.exe")
	build := exec.Command("go", "build", "-ldflags=-s -w", "-o", program, "./testdata/program")
	build.Env = append(os.Environ(), "GOOS=windows", "GOARCH=amd64", "CGO_ENABLED=1", "CC=x86_64-w64-mingw32-gcc")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	headers, err := exec.Command("x86_64-w64-mingw32-objdump", "-p", program).Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"NvOptimusEnablement", "AmdPowerXpressRequestHighPerformance"} {
		if !regexp.MustCompile(`(?m)^\s*\[ *\d+\].* ` + name + `$`).Match(headers) {
			t.Errorf("%s is not among the exports", name)
		}
	}
}
