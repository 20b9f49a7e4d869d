package lifeplus_test

import (
	"flag"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "write testdata/api.txt, after adding to the API on purpose")

// Whatever is exported is a promise for good: lines may be added, and none changed.
func TestTheExportedAPIIsAsPromised(t *testing.T) {
	const path = "testdata/api.txt"
	var got []string
	for _, folder := range []string{"life", "cpuref", "gpu", "sim"} {
		files, _ := filepath.Glob(folder + "/*.go") // fails only on a bad glob
		for _, file := range files {
			if !strings.HasSuffix(file, "_test.go") {
				got = append(got, exportsOf(t, file)...)
			}
		}
	}
	slices.Sort(got)
	if *update {
		if err := os.WriteFile(path, []byte(strings.Join(got, "\n")+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	promised, err := os.ReadFile(path)
	if diff := cmp.Diff(strings.Split(strings.TrimSpace(string(promised)), "\n"), got); err != nil || diff != "" {
		t.Errorf("error %v; - is promised and + is not:\n%s", err, diff)
	}
}

// exportsOf returns a line for each exported declaration.
func exportsOf(t *testing.T, path string) (lines []string) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, path, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	ast.FileExports(file)
	for _, declaration := range file.Decls {
		if f, ok := declaration.(*ast.FuncDecl); ok {
			f.Body = nil
		}
		var text strings.Builder
		if err := format.Node(&text, positions, declaration); err != nil {
			t.Fatal(err)
		}
		lines = append(lines, file.Name.Name+": "+strings.Join(strings.Fields(text.String()), " "))
	}
	return lines
}
