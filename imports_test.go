package lifeplus_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/lifeplus/lifeplus/"

// mayImport lists, for each package and those below it, the others of ours that
// it may use besides life. docs/architecture.md says what each is for.
var mayImport = map[string]string{
	"life":         "",
	"cpuref":       "",
	"gpu":          "opengl",
	"cmd/lifeplus": "cli",
	"atomicfile":   "",
	"census":       "",
	"circuit":      "",
	"memory":       "",
	"planes":       "",
	"ruletext":     "",
	"world":        "",
	"words":        "",
	"parallel":     "",
	"batch":        "census parallel",
	"picture":      "parallel planes",
	"shaders":      "circuit",
	"cpu":          "census circuit memory picture planes",
	"opengl":       "batch census circuit memory picture planes shaders",
	"engines":      "batch cpu cpuref memory opengl words world",
	"enginetest":   "batch census cpuref picture world",
	"compare":      "world",
	"bench":        "cpu cpuref engines opengl pattern ruletext world",
	"history":      "pattern world",
	"pattern":      "planes ruletext",
	"library":      "pattern",
	"save":         "atomicfile pattern picture",
	"start":        "pattern ruletext world",
	"game":         "cpuref ruletext words",
	"lab":          "atomicfile batch census engines memory parallel picture planes ruletext world",
	"ui":           "atomicfile census engines game history lab library memory opengl pattern picture ruletext save start words world",
	"cli":          "atomicfile bench compare engines game lab library memory pattern picture ruletext save start ui words world",
}

// area returns the key of mayImport that a folder belongs to.
func area(folder string) string {
	if rest, ok := strings.CutPrefix(folder, "internal/"); ok {
		folder, _, _ = strings.Cut(rest, "/")
	}
	return folder
}

func TestImportRules(t *testing.T) {
	files := 0
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		files++
		from := area(path.Dir(name))
		if _, known := mayImport[from]; !known {
			t.Errorf("%s is in a package without a rule", name)
		}
		for _, spec := range file.Imports {
			if imported := strings.Trim(spec.Path.Value, `"`); !allowed(from, imported) {
				t.Errorf("%s imports %s", name, imported)
			}
		}
		return nil
	})
	if err != nil || files == 0 {
		t.Fatalf("read %d files: %v", files, err)
	}
}

func allowed(from, imported string) bool {
	if folder, ours := strings.CutPrefix(imported, module); ours {
		to := area(folder)
		return to == from || to == "life" || slices.Contains(strings.Fields(mayImport[from]), to)
	}
	switch {
	case strings.Contains(imported, "/cimgui-go"):
		return from == "ui"
	case imported == "C" || strings.Contains(imported, "/go-gl/"):
		return from == "ui" || from == "opengl"
	}
	return true
}
