package lifeplus_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
)

const module = "github.com/lifeplus/lifeplus/"

// layers lists the folders from the top. Each may import itself and those in
// later rows. docs/architecture.md draws them.
var layers = []string{
	"cmd packaging",
	"internal/cli python",
	"ui",
	"gpu sim",
	"internal/gallery",
	"internal/lab internal/game",
	"internal/run",
	"internal/format",
	"internal/engine",
	"internal/picture",
	"internal/rule internal/cells",
	"cpuref",
	"life shaders",
	"internal/sys internal/formula",
}

// place returns the folder of layers that holds a package, and its row, or -1.
func place(pkg string) (folder string, row int) {
	for row, folders := range layers {
		for folder := range strings.FieldsSeq(folders) {
			if strings.HasPrefix(pkg+"/", folder+"/") {
				return folder, row
			}
		}
	}
	return "", -1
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
		from := path.Dir(name)
		if _, row := place(from); row < 0 {
			t.Errorf("%s is in no layer", name)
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
	folder, row := place(from)
	if pkg, ours := strings.CutPrefix(imported, module); ours {
		theirFolder, theirRow := place(pkg)
		return theirFolder == folder || theirRow > row
	}
	switch {
	case strings.Contains(imported, "/cimgui-go"):
		return folder == "ui"
	case strings.Contains(imported, "/spf13/"):
		return folder == "internal/cli" || folder == "packaging"
	case imported == "C" || strings.Contains(imported, "/go-gl/"):
		return folder == "ui" || strings.HasPrefix(from, "internal/engine/opengl") || folder == "python" && imported == "C"
	}
	return true
}

func TestImportRulesRefuseAStepUpOrSideways(t *testing.T) {
	for _, bad := range [][2]string{
		{"internal/engine/cpu", module + "internal/format/pattern"},
		{"internal/lab/sweep", module + "internal/game"},
		{"cpuref", module + "internal/rule"},
		{"internal/engine/cpu", "C"},
		{"python/library", module + "internal/cli"},
		{"python/library", "github.com/spf13/cobra"},
		{"internal/cli", "github.com/AllenDang/cimgui-go/imgui"},
	} {
		if allowed(bad[0], bad[1]) {
			t.Errorf("%s may import %s", bad[0], bad[1])
		}
	}
}
