package sweep

import (
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Merge writes the rows of the files as an unsharded sweep would have. It fails
// unless they are all of one plan and have each of its rows once.
func Merge(ctx context.Context, out io.Writer, paths []string) error {
	w := csv.NewWriter(out)
	err := eachRow(ctx, paths, func(r *reader) error {
		if r.row == 0 {
			_ = w.Write(r.header) // a failure lasts, and shows in the next write
		}
		return w.Write(r.fields)
	})
	w.Flush()
	return cmp.Or(err, w.Error())
}

// merger reads several files side by side.
type merger struct {
	first   *reader                  // the first that has a row, and so names the plan
	id      string                   // the plan's
	waiting map[uint64]*reader       // by the row that each is at
	stride  uint64                   // between the rows of one file; 0 until known
	dropped func(column string) bool // those that some file lacks, or in which it means something else
}

// compare finds the columns that files of different releases cannot share.
func (m *merger) compare(readers []*reader) {
	some := func(has bool, column string) bool {
		return slices.ContainsFunc(readers, func(r *reader) bool {
			return slices.Contains(r.header[r.seeds.rule:], column) == has
		})
	}
	first, twoClassifiers := some(false, driftColumns[0]), some(true, periodColumn) && some(false, periodColumn)
	m.dropped = func(column string) bool {
		return first && isGained(column) || twoClassifiers && (column == "regime" || column == periodColumn)
	}
}

// common returns the reader's row in the columns that all files share.
func (m *merger) common(r *reader) *reader {
	if !slices.ContainsFunc(r.header, m.dropped) {
		return r
	}
	view := *r
	view.header, view.fields, view.lostRegime = nil, nil, m.dropped("regime")
	for i, name := range r.header {
		if !m.dropped(name) {
			view.header, view.fields = append(view.header, name), append(view.fields, r.fields[i])
		}
	}
	return &view
}

// eachRow visits all rows of a plan in order.
func eachRow(ctx context.Context, paths []string, visit func(*reader) error) error {
	m := merger{waiting: map[uint64]*reader{}}
	var readers []*reader
	for _, path := range paths {
		r, err := openReader(path)
		if err != nil {
			return err
		}
		defer r.close()
		readers = append(readers, r)
	}
	m.compare(readers)
	for _, r := range readers {
		if err := m.advance(r); err != nil {
			return err
		}
	}
	if m.first == nil {
		return badFile(strings.Join(paths, ", "), "there are no rows")
	}
	for row := range m.first.rows {
		r := m.waiting[row]
		if r == nil {
			return m.missing(row)
		}
		delete(m.waiting, row)
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := visit(m.common(r)); err != nil {
			return err
		}
		if err := m.advance(r); err != nil {
			return err
		}
	}
	return nil
}

// advance reads a file's next row, if it has one, and checks that it belongs.
func (m *merger) advance(r *reader) error {
	previous, started := r.row, r.fields != nil
	if ok, err := r.next(); !ok {
		return err
	}
	if m.first == nil {
		m.first, m.id = r, r.id
	}
	switch other := m.waiting[r.row]; {
	case r.id != m.id || r.rows != m.first.rows || !started && !slices.Equal(m.common(r).header, m.common(m.first).header):
		return r.fault("it is from another sweep than the first row of %s: their rule, values, sizes, seed, steps or measures differ", m.first.path)
	case started && r.row <= previous:
		return r.disordered()
	case other != nil:
		return r.fault("row %d is repeated: %s has it too", r.row, other.path)
	case started:
		m.stride = r.row - previous
	}
	m.waiting[r.row] = r
	return nil
}

func (r *reader) disordered() error {
	return r.fault("row %d is repeated or out of order; if the file was sorted, sort it by the column row again", r.row)
}

// missing names the shards that should have the first absent row and the next ones.
func (m *merger) missing(row uint64) error {
	for _, r := range m.waiting {
		// The rest is read only to word the message.
		for at := r.row; ; at = r.row {
			if ok, _ := r.next(); !ok {
				break
			}
			if r.row <= at {
				return r.disordered()
			}
			m.stride = cmp.Or(m.stride, r.row-at)
		}
	}
	if m.stride <= 1 {
		return FileError{fmt.Errorf("row %d of %d is missing: a file is absent or its sweep is unfinished", row, m.first.rows)}
	}
	const mostNamed = 20
	var shards []string
	for next := row; next < min(row+m.stride, m.first.rows) && len(shards) < mostNamed; next++ {
		if m.waiting[next] == nil {
			shards = append(shards, Shard{next%m.stride + 1, m.stride}.String())
		}
	}
	return FileError{fmt.Errorf("row %d of %d is missing: shard %s is absent or unfinished", row, m.first.rows, strings.Join(shards, " and "))}
}
