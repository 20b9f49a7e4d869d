package sweep

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/lifeplus/lifeplus/internal/formula"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
	"github.com/lifeplus/lifeplus/internal/sys/text"
)

// FileError is a fault in a sweep's file that the user must mend.
type FileError struct{ error }

func (e FileError) Unwrap() error { return e.error }

func badFile(path, format string, args ...any) error {
	return FileError{fmt.Errorf("%s: %w", path, fmt.Errorf(format, args...))}
}

// reader reads a sweep's file row by row.
type reader struct {
	path   string
	file   *os.File
	csv    *csv.Reader
	budget io.LimitedReader // of the row being read
	header []string
	size   int64
	seeds  seedColumns
	mended bool // a spreadsheet's changes have been undone in what was read

	lostRegime bool // a merge has left that column out

	recipe *knobs.Recipe // the first row's
	point  []string      // the knobs and the rule that were last checked

	// Of the row last read.
	fields    []string
	row, rows uint64
	seed      uint64
	id        string
}

func openReader(path string) (*reader, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, FileError{err}
	}
	r, err := newReader(path, file)
	if err != nil {
		_ = file.Close() // it was only read
	}
	return r, err
}

func newReader(path string, file *os.File) (*reader, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	r := &reader{path: path, file: file, size: info.Size()}
	buffered := bufio.NewReader(text.NewReader(file))
	lines, oldLineEnds := withNewlines(buffered)
	r.budget.R = lines
	r.csv = csv.NewReader(&r.budget)
	r.csv.Comma, r.csv.FieldsPerRecord = separator(buffered), -1
	r.mended = r.csv.Comma != ',' || oldLineEnds
	r.header, err = r.record()
	switch {
	case errors.Is(err, errLongRow):
		return nil, badFile(path, "%w", err)
	case isHeader(r.header):
		r.seeds = findSeedColumns(r.header)
		return r, cmp.Or(r.checkNames(), r.checkColumns())
	case slices.Contains(r.header, "density_se"):
		return nil, badFile(path, "it is a summary, and not the rows of a sweep")
	case slices.ContainsFunc(r.header, func(name string) bool { return strings.EqualFold(name, "sweep_seed") }):
		return nil, badFile(path, changedColumns)
	}
	return nil, badFile(path, "it does not begin with the header of a sweep's rows")
}

var axisName = regexp.MustCompile(`^` + formula.NameSyntax + `$`)

// checkNames refuses a name that no sweep writes, since names go on into summaries and plots.
func (r *reader) checkNames() error {
	for i, name := range r.header {
		if !IsWritten(name) && (i >= r.seeds.rule || !axisName.MatchString(name)) {
			return r.fault("the column %.60q has no name that sweep writes", name)
		}
	}
	return nil
}

// checkColumns refuses a header that lacks a column which its others go with.
func (r *reader) checkColumns() error {
	whole := planOfHeader(r.header).Header()
	for _, name := range whole {
		if !slices.Contains(r.header, name) {
			return badFile(r.path, "its column %s has been removed", name)
		}
	}
	if !slices.Equal(r.header, whole) {
		return badFile(r.path, changedColumns)
	}
	return nil
}

const changedColumns = "its columns have been moved, renamed, added to or removed"

// checkFields refuses what a spreadsheet or a terminal would act on.
func (r *reader) checkFields() error {
	for i, field := range r.fields {
		acts := strings.ContainsFunc(field, unicode.IsControl)
		if strings.IndexAny(field, "=+-@") == 0 {
			_, err := strconv.ParseFloat(field, 64)
			acts = err != nil
		}
		if acts {
			return r.fault("the %s %.60q is nothing that sweep writes", r.header[i], field)
		}
	}
	return nil
}

func isHeader(header []string) bool {
	rule := slices.Index(header, "rule")
	return rule >= 0 && rule <= 2 && slices.Equal(header[max(0, len(header)-planColumns):], lastColumns[:])
}

// offset returns the bytes of text up to the end of the row last read.
func (r *reader) offset() int64 { return r.csv.InputOffset() }

// next reads a row, and reports whether there was one. A last line that a kill
// has cut short is none: the plan's ID ends a row, so that shows.
func (r *reader) next() (bool, error) {
	fields, err := r.record()
	if errors.Is(err, io.EOF) {
		return false, nil
	}
	switch {
	case errors.Is(err, errLongRow):
		return false, badFile(r.path, "%w", err)
	case err != nil:
		err = badFile(r.path, "%w", err)
	case len(fields) != len(r.header):
		err = r.fault("it has %d columns, and the header has %d", len(fields), len(r.header))
	case len(fields[len(fields)-1]) != idLength:
		err = r.fault("the last column is not the name of a sweep")
	}
	if err != nil {
		if _, next := r.csv.Read(); errors.Is(next, io.EOF) && !endsLine(r.file, r.size) {
			return false, nil
		}
		return false, err
	}
	tail := fields[len(fields)-4:]
	r.fields, r.id = fields, tail[3]
	for i, number := range []*uint64{&r.row, &r.rows, &r.seed} {
		if *number, err = strconv.ParseUint(tail[i], 10, 64); err != nil {
			return false, r.fault("the %s %q is not a whole number in plain digits; has a spreadsheet changed it?", lastColumns[i+1], tail[i])
		}
	}
	if r.row >= r.rows {
		return false, r.fault("there is no row %d among %d", r.row, r.rows)
	}
	if err = r.mend(); err == nil {
		err = cmp.Or(r.checkFields(), r.checkKnobs())
	}
	return err == nil, err
}

// endsLine reports whether the byte before offset is a line's end.
func endsLine(file *os.File, offset int64) bool {
	var last [1]byte
	_, err := file.ReadAt(last[:], offset-1)
	return err == nil && last[0] == '\n'
}

func (r *reader) fault(format string, args ...any) error {
	line, _ := r.csv.FieldPos(0)
	return badFile(r.path, "line %d: %w", line, fmt.Errorf(format, args...))
}

func (r *reader) close() { _ = r.file.Close() } // it was only read

// firstRow returns a closed reader that has read a file's first row. Its id is empty if there is none.
func firstRow(path string) (*reader, error) {
	r, err := openReader(path)
	if err != nil {
		return nil, err
	}
	defer r.close()
	_, err = r.next()
	return r, err
}

// seedIn returns the seed of the sweep whose rows are in a file, or nil.
func seedIn(path string) *uint64 {
	if !claim.Holds(path) {
		return nil
	}
	r, err := firstRow(path)
	if err != nil || r.id == "" {
		return nil
	}
	return &r.seed
}
