package explorer

import (
	"bytes"
	"context"
	"io"
	"os"
	"sync"

	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/sys/memory"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/kept"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// archive writes worlds to the shelf, each load to a file of its own. It belongs
// to the world's goroutine, and to the one write that may go on behind it.
type archive struct {
	shelf   kept.Shelf
	files   map[*pattern.About]string
	version uint64    // of the world that is on the disk
	holder  kept.Item // of that version; zero for a file of the user's, and without a time if written here
	writing sync.WaitGroup
}

// loaded notes a world that has just been read from the disk.
func (a *archive) loaded(w *session.World, l *Loaded) {
	a.writing.Wait()
	if l.onDisk() {
		a.version, a.holder = w.Version(), l.item
	}
}

// has reports whether the world is on the disk as it is.
func (a *archive) has(w *session.World) bool {
	a.writing.Wait()
	// The item may have been pushed off the shelf, or written again by its owner.
	info, err := os.Stat(a.holder.Path)
	intact := err == nil && (a.holder.Time.IsZero() || a.holder.Time.Equal(info.ModTime()))
	return a.version == w.Version() && (a.holder.Path == "" || intact)
}

func (a *archive) fileOf(w *session.World) string {
	if a.files[w.Load()] == "" {
		a.files[w.Load()] = a.shelf.NewPath()
	}
	return a.files[w.Load()]
}

func (a *archive) put(path string, version uint64, card kept.Card, size uint64, write func(io.Writer) error) error {
	if path == "" {
		return nil
	}
	err := a.shelf.Put(path, card, size, write)
	if err == nil {
		a.version, a.holder = version, kept.Item{Path: path}
	}
	return err
}

func fileSize(shape life.Shape) uint64 { return pattern.FormatNPZ.LeastBytes(shape) }

// canCopy reports whether there is memory to spare for copy.
func canCopy(shape life.Shape) bool {
	const largest = 512 << 20
	return fileSize(shape) <= largest && memory.Check(2*fileSize(shape)) == nil
}

// copy holds the world only while it is copied in memory. done is called from
// any goroutine.
func (a *archive) copy(ctx context.Context, w *session.World, look snapshot, done func(error)) {
	e := w.Engine()
	if a.has(w) || !canCopy(e.Shape()) {
		done(nil)
		return
	}
	const headers = 64 << 10
	file := bytes.NewBuffer(make([]byte, 0, fileSize(e.Shape())+headers))
	if err := pattern.Write(ctx, file, pattern.FormatNPZ, e, w.About(), nil); err != nil {
		done(err)
		return
	}
	path, version, card := a.fileOf(w), w.Version(), look.card(w)
	a.writing.Go(func() {
		done(a.put(path, version, card, uint64(file.Len()), func(out io.Writer) error {
			_, err := file.WriteTo(out)
			return err
		}))
	})
}

// stream writes a world of any size, and makes it the one to resume. A file of
// the user's that is as it was opened takes no place on the shelf.
func (a *archive) stream(ctx context.Context, w *session.World, look snapshot) error {
	if !a.has(w) {
		return a.put(a.fileOf(w), w.Version(), look.card(w), fileSize(w.Engine().Shape()), func(out io.Writer) error {
			return pattern.Write(ctx, out, pattern.FormatNPZ, w.Engine(), w.About(), w.Progress)
		})
	}
	if a.holder.Path == "" {
		return nil
	}
	return a.shelf.Renew(a.holder.Path, look.card(w))
}
