package series

import (
	"bufio"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

// Version 1 is the same but for the measures that it lacks.
const bookmarkVersion = 2

// place begins a bookmark, in little-endian order. The twin's cells, its states if it has any, and the
// tracker's memory follow it.
type place struct {
	Version, World  uint32
	Every, Measures uint64
	First, Done     uint64
	Rows            extent
}

// fingerprint tells a world from one that flags have changed since it was saved.
func fingerprint(e engine.Engine) (uint32, error) {
	population, err := e.Population()
	shape, state := e.Shape(), e.State()
	// Saved bookmarks have this checksum, so its text cannot change: letters are only in the second line.
	byCounts := state.Rule()
	for count := range life.Entry(life.Entries) {
		byCounts = byCounts.With(count, byCounts.Prob(count))
	}
	about := fmt.Sprintln(shape.Width, shape.Height, shape.Edge, byCounts, state.Seed, state.Generation, population)
	if plan := state.Plan; !plan.Uniform() || plan.Rule().Arranged() {
		about += fmt.Sprintln(plan, plan.PaintedPlots())
	}
	return crc32.ChecksumIEEE([]byte(about)), err
}

// Bookmark puts the rows on the disk, and returns what lets the series go on
// from the present generation as if it had never stopped. It is nil without a series.
func (r *Recorder) Bookmark() []byte {
	if r.rows == nil {
		return nil
	}
	bookmark, err := r.bookmark()
	if err != nil && !errors.Is(err, engine.ErrLost) { // a lost world cannot be saved, and the next step rebuilds it
		r.giveUp(err)
	}
	return bookmark
}

func (r *Recorder) bookmark() ([]byte, error) {
	if err := r.rows.sync(); err != nil {
		return nil, err
	}
	world, err := fingerprint(r.world)
	if err != nil {
		return nil, err
	}
	at := place{bookmarkVersion, world, r.every, uint64(r.measures), r.first, r.done, r.rows.written}
	bookmark, _ := binary.Append(nil, binary.LittleEndian, at) // its size is fixed
	if r.twin != nil {
		twin, err := r.readTwin()
		if err != nil {
			return nil, err
		}
		bookmark = slices.Concat(bookmark, twin.Cells.Bits, twin.States)
	}
	if r.tracker != nil {
		bookmark = r.tracker.AppendMemory(bookmark)
	}
	return bookmark, nil
}

// recall gives the twin and the tracker what Bookmark kept of them.
func (r *Recorder) recall(memory []byte) error {
	if r.tracker == nil || memory == nil {
		return nil
	}
	if r.twin != nil {
		twin := r.twin.Shape().NewPatch(r.cells.Width, r.cells.Height)
		memory = memory[copy(twin.Cells.Bits, memory):]
		memory = memory[copy(twin.States, memory):]
		if err := r.twin.Write(twin, image.Point{}); err != nil {
			return err
		}
	}
	return r.tracker.Recall(memory)
}

// sequel is how a series goes on.
type sequel struct {
	place
	memory []byte
}

// anew returns the sequel to no rows at all.
func (o Options) anew(from *start.Start) sequel {
	measures := *cmp.Or(o.Measures, new(measure.None))
	return sequel{place: place{Every: max(o.Every, 1), Measures: uint64(measures), First: from.State.Generation}}
}

func (s sequel) news(path string, generation uint64) string {
	text := fmt.Sprintf("%s goes on from generation %d", path, generation)
	if measures := measure.Set(s.Measures); s.memory == nil && (measures.Lookback() > 0 || measures.Has(measure.Damage)) {
		text += "; the measures that look back, and damage, begin anew there"
	}
	return text
}

var errOtherRun = errors.New("its rows do not lead up to this world")

// CanFollow reports whether the series of a run from that start is whole up to a checkpoint on its way.
func (o Options) CanFollow(from *start.Start, checkpoint *pattern.Pattern) bool {
	if o.Path == "" {
		return true
	}
	if fresh := o.anew(from); !from.Resumed() {
		o.Every, o.Measures = fresh.Every, new(measure.Set(fresh.Measures))
	}
	bookmark, _ := checkpoint.Bookmark() // none is of an unknown kind
	at, err := o.followBookmark(bookmark)
	return err == nil && at.First <= from.State.Generation
}

// follow returns the sequel to the file's series from a saved world, or the reason
// that there is none. Without a bookmark the last row must be that world's.
func (o Options) follow(e engine.Engine, from *start.Start) (at sequel, err error) {
	if !from.Continues() {
		return at, errOtherRun
	}
	bookmark, err := from.Pattern.Bookmark()
	if err != nil {
		return at, fmt.Errorf("its bookmark in %s is unreadable (%w)", from.Pattern.File, err)
	}
	if bookmark == nil {
		return followLastRow(o.Path, e, o.anew(from))
	}
	if at, err = o.followBookmark(bookmark); err != nil {
		return at, err
	}
	world, err := fingerprint(e)
	if err == nil && world != at.World {
		err = errOtherRun
	}
	return at, err
}

func (o Options) followBookmark(bookmark []byte) (at sequel, err error) {
	size, err := binary.Decode(bookmark, binary.LittleEndian, &at.place)
	switch {
	case err != nil || at.Version < 1 || at.Version > bookmarkVersion || at.Every == 0:
		return at, errors.New("the world's bookmark in it is of an unknown kind")
	case o.Every != 0 && o.Every != at.Every:
		return at, fmt.Errorf("it has --series-every %d", at.Every)
	case o.Measures != nil && o.Measures.AsFirstReleased() != measure.Set(at.Measures).AsFirstReleased():
		return at, errors.New("it has other measures")
	}
	at.memory = bookmark[size:]
	file, err := os.Open(o.Path)
	if err != nil {
		return at, err
	}
	defer file.Close() //nolint:errcheck // it was only read
	var held extent
	_, err = io.Copy(&held, io.LimitReader(file, at.Rows.Bytes))
	if err == nil && held != at.Rows {
		err = errOtherRun
	}
	return at, err
}

func followLastRow(path string, e engine.Engine, at sequel) (sequel, error) {
	file, err := os.Open(path)
	if err != nil {
		return at, err
	}
	defer file.Close() //nolint:errcheck // it was only read
	const maxLine = 1 << 20
	lines, last, measures := bufio.NewReaderSize(file, maxLine), "", measure.Set(at.Measures)
	for {
		line, err := lines.ReadSlice('\n')
		if errors.Is(err, io.EOF) && len(line) == 0 {
			break
		}
		for _, earlier := range []measure.Set{measures &^ measure.Classified, measures.AsFirstReleased()} {
			if last == "" && string(line) == header(earlier, e.State().Plan) {
				measures, at.Measures = earlier, uint64(earlier)
			}
		}
		if err != nil || last == "" && string(line) != header(measures, e.State().Plan) {
			return at, errors.New("it is not a whole series with these columns")
		}
		_, _ = at.Rows.Write(line)
		last = string(line)
	}
	population, err := e.Population()
	if err == nil && !strings.HasPrefix(last, strings.Join(firstFields(e, population), ",")+",") {
		err = errOtherRun
	}
	return at, err
}
