package library

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Golly lists the patterns that come with Golly, or none if it is not installed.
// It opens no file, so some entries have rules that Life+ cannot run.
func Golly() []Entry {
	for _, folder := range gollyFolders() {
		if entries := listFolder(folder); len(entries) > 0 {
			return entries
		}
	}
	return nil
}

func gollyFolders() (folders []string) {
	if program, err := exec.LookPath("golly"); err == nil {
		if program, err = filepath.EvalSymlinks(program); err == nil {
			folders = append(folders, filepath.Join(filepath.Dir(program), "Patterns"))
		}
	}
	folders = append(folders, "/usr/share/golly/Patterns", "/usr/local/share/golly/Patterns")
	for _, parent := range []string{"/Applications", os.Getenv("ProgramFiles")} {
		if parent != "" {
			found, _ := filepath.Glob(filepath.Join(parent, "[Gg]olly*", "Patterns")) // fails only on a bad glob
			folders = append(folders, found...)
		}
	}
	return folders
}

// The other folders hold other kinds of automata.
var lifeFolders = []string{"Life", "Life-Like", "HashLife", "Generations"}

var patternEndings = []string{".rle", ".lif", ".mc", ".mcl", ".cells"}

func listFolder(root string) (entries []Entry) {
	for _, folder := range lifeFolders {
		// What cannot be read is left out.
		_ = fs.WalkDir(os.DirFS(root), folder, func(file string, _ fs.DirEntry, _ error) error {
			name := strings.TrimSuffix(path.Base(file), ".gz")
			if ending := path.Ext(name); slices.Contains(patternEndings, ending) {
				entries = append(entries, Entry{
					Name:     strings.TrimSuffix(name, ending),
					Category: "Golly/" + path.Dir(file),
					Path:     filepath.Join(root, file),
				})
			}
			return nil
		})
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return strings.Compare(a.Category, b.Category) })
	return entries
}
