package explorer

import (
	"context"
	"io"
	"math"
	"os"
	"sync"
	"time"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
	"github.com/lifeplus/lifeplus/internal/sys/memory"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/kept"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// archive writes worlds to the shelf. A world goes on in one file until that holds something which
// the next save must not replace, and then in a new one. The archive belongs to the world's goroutine,
// and to the one write that may go on behind it.
type archive struct {
	shelf   kept.Shelf
	last    entry
	claim   claim.Job // of the last entry's file, if that is ours to write
	writing sync.WaitGroup
	frozen  frozen // is kept for its memory, since fresh pages take longer than the copy
	passing bool   // the world is a stop of a tour, so that its running is nobody's time
}

// An entry is a world as it was when it was last read or written.
type entry struct {
	path    string    // on the shelf, or ""
	written time.Time // of that file
	version uint64    // of the world; 0 if it is not on the disk

	load                *pattern.About
	changes, generation uint64

	cared bool // the user has edited it, loaded it or let it run for long
	ripe  bool // only more steps may replace it: it is the end of a session or of a long run
	drawn bool // no steps may replace it: it is as the user's hand left it
}

func entryOf(w *session.World) entry {
	return entry{load: w.Load(), changes: w.Course().Changes, generation: w.Engine().State().Generation}
}

// A run is long after so many steps, or so much time spent in them.
const (
	longRunSteps = 5000
	longRunTime  = 30 * time.Second
)

// loaded notes a world that has just been made or read.
func (a *archive) loaded(w *session.World, l *Loaded) {
	a.writing.Wait()
	a.claim.Release()
	card, _ := l.item.Card()
	a.last, a.passing = entryOf(w), l.passing
	a.last.cared = (l.start.Pattern != nil || l.start.State.Plan.Painted()) && !card.Spare // a photograph is paint
	if l.onDisk() {
		a.last.version = w.Version()
	}
	if l.item.Path != "" {
		a.last.path, a.last.written = l.item.Path, l.item.Time
		a.last.ripe = true
		a.last.drawn = !card.Ran || w.Engine().Shape() != l.start.Shape // it had no room for its ages
		_ = a.shelf.Claim(&a.claim, l.item.Path)                        // if another window has it, ours goes on in a new file
	}
}

// intact reports whether nobody else has dropped or written the entry's file.
func (e entry) intact() bool {
	info, err := os.Stat(e.path)
	return err == nil && e.written.Equal(info.ModTime())
}

// has reports whether the world is on the disk as it is.
func (a *archive) has(w *session.World) bool {
	a.writing.Wait()
	return a.last.version == w.Version() && (a.last.path == "" || a.last.intact())
}

// next returns the entry of the present world. Its path is empty if it needs a new file.
func (a *archive) next(w *session.World, look snapshot) entry {
	last, next, course := a.last, entryOf(w), w.Course()
	changed := next.changes != last.changes
	next.ripe = !a.passing && (course.Steps >= longRunSteps || course.Stepping >= longRunTime)
	next.cared = next.ripe || changed && !w.Reproducible() || !changed && last.cared
	next.drawn = next.cared && (look.paused || look.speed == 0) && course.Steps == 0
	spoils := next.load != last.load || last.ripe && changed || last.drawn && next.generation != last.generation
	if !spoils && a.claim.Has(last.path) && last.intact() {
		next.path, next.written = last.path, last.written
		next.cared, next.ripe = next.cared || last.cared, next.ripe || last.ripe
	}
	return next
}

func (e entry) mark(card kept.Card) kept.Card {
	card.Spare, card.Ran = !e.cared, !e.drawn
	return card
}

// begin makes the present world the last entry, and returns what puts its file on the shelf.
func (a *archive) begin(w *session.World, look snapshot) (put func(write func(io.Writer) error) error) {
	var err error
	a.last = a.next(w, look)
	if a.last.path == "" {
		a.last.path = a.shelf.NewPath()
		err = a.shelf.Claim(&a.claim, a.last.path)
	}
	card, version, size := a.last.mark(look.card(w)), w.Version(), fileSize(w.Engine().Shape())
	return func(write func(io.Writer) error) error {
		if a.last.path == "" { // the shelf keeps nothing
			return nil
		}
		if err == nil {
			err = a.shelf.Put(a.last.path, card, size, write)
		}
		if err == nil {
			a.last.version = version
		}
		a.noteTime()
		return err
	}
}

func (a *archive) noteTime() {
	if info, err := os.Stat(a.last.path); err == nil {
		a.last.written = info.ModTime()
	}
}

func fileSize(shape life.Shape) uint64 { return pattern.FormatNPZ.LeastBytes(shape) }

// largestCopy is the largest file whose world is copied first.
var largestCopy uint64 = 512 << 20

// canCopy reports whether there is memory to spare for copy.
func canCopy(shape life.Shape) bool {
	return fileSize(shape) <= largestCopy && memory.Check(fileSize(shape)) == nil
}

// frozen is a world as it was when a save began.
type frozen struct {
	world.Frozen
	state engine.State
}

func (f *frozen) State() engine.State { return f.state }

// copy holds the world only while its bits are copied, if there is room for that. done is called
// from any goroutine.
func (a *archive) copy(ctx context.Context, w *session.World, look snapshot, done func(error)) {
	e := w.Engine()
	if a.has(w) || !canCopy(e.Shape()) {
		done(a.stream(ctx, w, look))
		return
	}
	outline, err := world.OutlineOf(e, math.MaxUint64)
	if a.frozen.state = e.State(); err == nil {
		err = a.frozen.Take(e, outline)
	}
	if err != nil {
		done(err)
		return
	}
	put, about := a.begin(w, look), w.About()
	a.writing.Go(func() {
		done(put(func(out io.Writer) error {
			return pattern.Write(context.WithoutCancel(ctx), out, pattern.FormatNPZ, &a.frozen, about, nil)
		}))
	})
}

// stream holds a world of any size until it is on the disk.
func (a *archive) stream(ctx context.Context, w *session.World, look snapshot) error {
	if a.has(w) {
		return nil
	}
	return a.begin(w, look)(func(out io.Writer) error {
		return pattern.Write(ctx, out, pattern.FormatNPZ, w.Engine(), w.About(), w.Progress)
	})
}

// leave keeps a world that is about to be wiped or replaced, and reports the failure to keep one that
// is cared for. A fresh start that was only glanced at is let go.
func (a *archive) leave(ctx context.Context, w *session.World, look snapshot) (err error) {
	a.writing.Wait()
	next := a.next(w, look)
	if next.cared || next.path != "" && canCopy(w.Engine().Shape()) {
		err = a.stream(ctx, w, look)
	}
	a.last.ripe = true
	if !next.cared {
		return nil
	}
	return err
}

// end makes the world the one to resume. A file of the user's that is as it was opened takes no place
// on the shelf.
func (a *archive) end(ctx context.Context, w *session.World, look snapshot) error {
	if !a.has(w) {
		return a.stream(ctx, w, look)
	}
	if !a.claim.Has(a.last.path) { // or another window has it, and sees to it
		return nil
	}
	defer a.noteTime()
	return a.shelf.Renew(a.last.path, a.last.mark(look.card(w)))
}
