// Package kept holds worlds or games in the config folder, from one start to the next.
//
// A shelf is a folder of items: files with a name of ours, each with a card beside it that describes
// it. Only an item whose card calls it spare is ever dropped. A window claims the item that it writes,
// so that no other window writes or drops it.
package kept

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
	"github.com/lifeplus/lifeplus/internal/sys/text"
	"github.com/lifeplus/lifeplus/ui/internal/camera"
)

// The limits of a shelf's spare items.
const (
	mostSpares    = 40
	defaultBudget = 1 << 30
)

// Shelf is a folder of files of one kind. The zero value keeps nothing.
type Shelf struct {
	folder, ending string
	budget         int64  // bytes, for the spare items
	lone           string // where the first release kept its one file, if it counts
}

// Worlds returns the shelf of worlds in a config folder, which may be "".
func Worlds(folder string) Shelf {
	if folder == "" {
		return Shelf{}
	}
	return Shelf{filepath.Join(folder, "worlds"), ".npz", defaultBudget, filepath.Join(folder, "last-world.npz")}
}

// Games returns the shelf of game records in a config folder.
func Games(folder string) Shelf {
	return Shelf{folder: filepath.Join(folder, "games"), ending: ".txt", budget: defaultBudget}
}

// Item is a file on a shelf.
type Item struct {
	Path  string
	Time  time.Time // when it was last kept
	Bytes int64
}

// When returns the time for people.
func (i Item) When() string { return i.Time.Format("Jan 2, 15:04") + ", " + humanize.Time(i.Time) }

// Card describes an item, which is whole without it.
type Card struct {
	Title   string       `json:"title"`
	Details string       `json:"details,omitempty"`
	Paused  bool         `json:"paused,omitempty"`
	Speed   *float64     `json:"speed,omitempty"`
	Look    *camera.Look `json:"look,omitempty"`
	PNG     []byte       `json:"png,omitempty"`

	Name    string `json:"name,omitempty"`    // of its rule
	About   string `json:"about,omitempty"`   // likewise
	File    string `json:"file,omitempty"`    // that it was opened from or saved to
	Palette string `json:"palette,omitempty"` // that it came with

	Spare bool `json:"spare,omitempty"` // nobody has put work or time into it
	Ran   bool `json:"ran,omitempty"`   // it is a moment of a run, which a later one may replace
}

func cardOf(path string) string { return path + ".json" }

// Card returns the item's, and whether it has one.
func (i Item) Card() (card Card, ok bool) {
	const largestMiB = 16
	data, err := text.ReadFile(cardOf(i.Path), largestMiB)
	ok = err == nil && json.Unmarshal(data, &card) == nil
	return card, ok
}

// Picture returns the card's picture, or nil.
func (c Card) Picture() *image.RGBA {
	const largestSide = 1024
	size, err := png.DecodeConfig(bytes.NewReader(c.PNG))
	if err != nil || max(size.Width, size.Height) > largestSide {
		return nil
	}
	decoded, _ := png.Decode(bytes.NewReader(c.PNG)) // nil if damaged
	pixels, _ := decoded.(*image.RGBA)
	return pixels
}

// List returns the items, the newest first.
func (s Shelf) List() (items []Item) {
	paths := []string{s.lone}
	entries, _ := os.ReadDir(s.folder) // there is none before the first item
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), s.ending) && isOurs(entry.Name()) {
			paths = append(paths, filepath.Join(s.folder, entry.Name()))
		}
	}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			items = append(items, Item{path, info.ModTime(), info.Size()})
		}
	}
	slices.SortStableFunc(items, func(a, b Item) int { return b.Time.Compare(a.Time) })
	return items
}

// isOurs tells NewPath's names from those of files that the user saved there.
var isOurs = regexp.MustCompile(`^\d{8}-\d{6}-[0-9a-f]{8}\.\w+$`).MatchString

// NewPath returns a name that no item has, or "" if the shelf keeps nothing.
func (s Shelf) NewPath() string {
	if s.folder == "" {
		return ""
	}
	name := fmt.Sprintf("%s-%08x", time.Now().Format("20060102-150405"), rand.Uint32())
	return filepath.Join(s.folder, name+s.ending)
}

// Claim takes an item for a job to write, in place of the one that it had. The item need not exist yet.
func (s Shelf) Claim(job *claim.Job, path string) error {
	job.Release()
	if err := os.MkdirAll(s.folder, 0o700); err != nil {
		return err
	}
	return job.Take(path, nil)
}

// Put writes a file of about so many bytes, which becomes the newest item. If
// that fails, all items stay as they were.
func (s Shelf) Put(path string, card Card, size uint64, write func(io.Writer) error) error {
	if err := os.MkdirAll(s.folder, 0o700); err != nil {
		return err
	}
	s.removeUnfinished()
	if err := atomicfile.CheckRoom([]atomicfile.Planned{{Path: path, Bytes: size}}); err != nil {
		return err
	}
	if err := atomicfile.Write(path, write); err != nil {
		return err
	}
	defer s.prune()
	return s.Renew(path, card)
}

// Renew makes an item the newest.
func (s Shelf) Renew(path string, card Card) error {
	now := time.Now()
	if items := s.List(); len(items) > 0 && !items[0].Time.Before(now) { // the clock was set back
		now = items[0].Time.Add(time.Second)
	}
	if err := os.Chtimes(path, now, now); err != nil {
		return err
	}
	data, err := json.Marshal(card)
	if err != nil {
		return err
	}
	return atomicfile.WriteText(cardOf(path), string(data))
}

// prune drops the spare items that do not fit, but never the newest item. It passes over one that is
// too large, so that it pushes no small one out.
func (s Shelf) prune() {
	places, room := mostSpares, s.budget
	for i, item := range s.List() {
		card, _ := item.Card()
		switch {
		case !card.Spare:
		case places > 0 && item.Bytes <= room:
			places, room = places-1, room-item.Bytes
		case i > 0:
			item.drop()
		}
	}
}

// drop leaves an item that a window has claimed.
func (i Item) drop() {
	var job claim.Job
	defer job.Release()
	if job.Take(i.Path, nil) == nil && os.Remove(i.Path) == nil {
		_ = os.Remove(cardOf(i.Path)) // one that stays does no harm
	}
}

// removeUnfinished removes what a program that was killed left half written.
func (s Shelf) removeUnfinished() {
	entries, _ := os.ReadDir(s.folder) // the write that follows reports a bad folder
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && atomicfile.IsUnfinished(entry.Name()) && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(s.folder, entry.Name())) // another window may have been first
		}
	}
}
