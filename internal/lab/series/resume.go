package series

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"strings"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
)

// Version 1 is the same but for the measures that it lacks.
const bookmarkVersion = 2

// place begins a bookmark, in little-endian order. The twin's cells and the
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
	about := fmt.Sprintln(shape.Width, shape.Height, shape.Edge, state.Rule, state.Seed, state.Generation, population)
	if plan := e.Plan(); !plan.Plain() {
		about += fmt.Sprintln(plan, plan.PaintedPlots())
	}
	return crc32.ChecksumIEEE([]byte(about)), err
}

// Bookmark puts the rows on the disk, and returns what lets the series go on
// from the present generation as if it had never stopped.
func (r *Recorder) Bookmark() ([]byte, error) {
	if err := r.rows.sync(); err != nil {
		return nil, err
	}
	world, err := fingerprint(r.world.Engine())
	if err != nil {
		return nil, err
	}
	at := place{bookmarkVersion, world, r.options.Every, uint64(r.options.Measures), r.first, r.done, r.rows.written}
	bookmark, _ := binary.Append(nil, binary.LittleEndian, at) // its size is fixed
	if r.twin != nil {
		twin, err := r.twin.Read()
		if err != nil {
			return nil, err
		}
		for y := range twin.Height {
			bookmark = append(bookmark, twin.Row(y)...)
		}
	}
	if r.tracker != nil {
		bookmark = r.tracker.AppendMemory(bookmark)
	}
	return bookmark, nil
}

// recall gives the twin and the tracker what Bookmark kept of them.
func (r *Recorder) recall(memory []byte) error {
	if r.twin != nil {
		for y := range r.cells.Height {
			memory = memory[copy(r.cells.Row(y), memory):]
		}
		if err := r.twin.Write(r.cells); err != nil {
			return err
		}
	}
	return r.tracker.Recall(memory)
}

// Sequel is how the series in a file goes on.
type Sequel struct {
	Options
	Later bool // the file has rows after the world's generation, which will be measured again

	place  place
	memory []byte
}

// Forgetful reports whether measures that look back must begin anew.
func (s *Sequel) Forgetful() bool {
	return s.memory == nil && (s.Measures.Lookback() > 0 || s.Measures.Has(measure.Damage))
}

var errOtherRun = errors.New("its rows do not lead up to this world")

// Follow returns the sequel to the file's series from a saved world, or the
// reason that there is none. Without a bookmark the last row must be that
// world's, and usual gives the options.
func Follow(path string, e engine.Engine, bookmark []byte, usual Options) (*Sequel, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // it was only read
	if bookmark == nil {
		return followLastRow(file, e, usual)
	}
	var at place
	size, err := binary.Decode(bookmark, binary.LittleEndian, &at)
	if err != nil || at.Version < 1 || at.Version > bookmarkVersion || at.Every == 0 {
		return nil, errors.New("the world's bookmark in it is of an unknown kind")
	}
	world, err := fingerprint(e)
	if err != nil {
		return nil, err
	}
	var held extent
	if _, err := io.Copy(&held, io.LimitReader(file, at.Rows.Bytes)); err != nil {
		return nil, err
	}
	if world != at.World || held != at.Rows {
		return nil, errOtherRun
	}
	later, _ := file.Read(make([]byte, 1))
	return &Sequel{Options{at.Every, measure.Set(at.Measures)}, later > 0, at, bookmark[size:]}, nil
}

func followLastRow(file io.Reader, e engine.Engine, o Options) (*Sequel, error) {
	const maxLine = 1 << 20
	population, err := e.Population()
	if err != nil {
		return nil, err
	}
	at := place{First: e.State().Generation}
	lines, last := bufio.NewReaderSize(file, maxLine), ""
	for {
		line, err := lines.ReadSlice('\n')
		if errors.Is(err, io.EOF) && len(line) == 0 {
			break
		}
		if first := o.Measures.AsFirstReleased(); at.Rows.Bytes == 0 && string(line) == header(first, e.Plan()) {
			o.Measures = first
		}
		if err != nil || at.Rows.Bytes == 0 && string(line) != header(o.Measures, e.Plan()) {
			return nil, errors.New("it is not a whole series with these columns")
		}
		_, _ = at.Rows.Write(line)
		last = string(line)
	}
	if !strings.HasPrefix(last, strings.Join(firstFields(e, population), ",")+",") {
		return nil, errOtherRun
	}
	return &Sequel{Options: o, place: at}, nil
}
