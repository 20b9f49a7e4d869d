// Package browse is the logic of the file browser.
package browse

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
)

// Entry is a file or folder in the list.
type Entry struct {
	Name   string
	Folder bool
}

// Browser picks a file to open, or one to write if it has Endings.
type Browser struct {
	Folder  string
	Entries []Entry // folders first; without hidden ones
	Name    string  // as typed or clicked; may be a path
	Endings []string
	Places  []Place
	Problem error

	replacing string // the existing file that the user has been asked about
}

// Place is a folder that people often want.
type Place struct{ Name, Folder string }

// Places returns those that exist, as the desktop names them.
func Places() []Place {
	here, _ := os.Getwd() // or it is left out
	all := []Place{{"Home", xdg.Home}}
	dirs := xdg.UserDirs
	for _, folder := range []string{dirs.Desktop, dirs.Documents, dirs.Download, dirs.Pictures, dirs.Videos} {
		all = append(all, Place{filepath.Base(folder), folder})
	}
	all = append(all, Place{"Working folder", here})
	useless := func(p Place) bool { return !isFolder(p.Folder) || p.Folder == xdg.Home && p.Name != "Home" }
	return slices.DeleteFunc(all, useless)
}

// Take accepts the answer of another dialog, which has asked before that file is replaced.
func (b *Browser) Take(path string) {
	b.Visit(filepath.Dir(path))
	b.Name, b.replacing = path, path
}

// Visit lists a folder. If it cannot, the browser stays where it was.
func (b *Browser) Visit(folder string) {
	folder, err := filepath.Abs(folder)
	var listed []fs.DirEntry
	if err == nil {
		listed, err = os.ReadDir(folder)
	}
	if b.Problem = err; err != nil {
		return
	}
	var folders, files []Entry
	for _, e := range listed {
		switch {
		case strings.HasPrefix(e.Name(), "."):
		case e.IsDir() || e.Type()&fs.ModeSymlink != 0 && isFolder(filepath.Join(folder, e.Name())):
			folders = append(folders, Entry{e.Name(), true})
		default:
			files = append(files, Entry{e.Name(), false})
		}
	}
	byName := func(a, b Entry) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) }
	slices.SortStableFunc(folders, byName)
	slices.SortStableFunc(files, byName)
	b.Folder, b.Entries = folder, slices.Concat(folders, files)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Ending returns the one of Endings that the name has, or else the first.
func (b *Browser) Ending() string {
	for _, ending := range b.Endings {
		if strings.HasSuffix(strings.ToLower(b.typed()), ending) {
			return ending
		}
	}
	return b.Endings[0]
}

// SetEnding changes the name's ending.
func (b *Browser) SetEnding(ending string) { b.Name = b.stem() + ending }

func (b *Browser) stem() string {
	name := b.typed()
	if ending := b.Ending(); strings.HasSuffix(strings.ToLower(name), ending) {
		return name[:len(name)-len(ending)]
	}
	return name
}

// typed returns the name without the quotes that file managers copy paths with.
func (b *Browser) typed() string {
	name := strings.TrimSpace(b.Name)
	if n := len(name); n >= 2 && name[0] == name[n-1] && (name[0] == '"' || name[0] == '\'') {
		return name[1 : n-1]
	}
	return name
}

func (b *Browser) path() string {
	name := b.typed()
	if home, err := os.UserHomeDir(); err == nil && (name == "~" || strings.HasPrefix(name, "~/")) {
		name = home + name[1:]
	}
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(b.Folder, name)
}

// Confirm returns the file that was picked. It reports false if the name was a
// folder's, which it then visits, or if there is a Problem. To replace a file it
// must be called twice.
func (b *Browser) Confirm() (string, bool) {
	path := b.path()
	if isFolder(path) {
		if b.Visit(path); b.Problem == nil {
			b.Name = ""
		}
		return "", false
	}
	if b.Endings == nil {
		_, b.Problem = os.Stat(path)
		return path, b.Problem == nil
	}
	if b.stem() == b.typed() {
		path += b.Ending()
	}
	if b.Problem = atomicfile.Check(path); b.Problem != nil {
		return "", false
	}
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) && b.replacing != path {
		b.replacing, b.Problem = path, fmt.Errorf("%s exists: save again to replace it", filepath.Base(path))
	}
	return path, b.Problem == nil
}
