package discover

import (
	"slices"
	"strings"
)

// remarks are the columns that a user has added to a file of finds. They are written back as they were read.
type remarks struct {
	columns []column
	cells   map[cell]string
}

// column is the nth of that name, which may be empty.
type column struct {
	name string
	nth  int
}

type cell struct {
	try uint64 // which tells a find from the others of its search
	column
}

func (r *remarks) set(at cell, text string) {
	if !slices.Contains(r.columns, at.column) {
		r.columns = append(r.columns, at.column)
	}
	if r.cells == nil {
		r.cells = map[cell]string{}
	}
	if text != "" {
		r.cells[at] = text
	}
}

// read takes a row's fields that are in none of our columns.
func (r *remarks) read(try uint64, ours, header, fields []string) {
	seen := map[string]int{}
	for i := range max(len(header), len(fields)) {
		name, text := fieldAt(header, i), fieldAt(fields, i)
		key := strings.ToLower(strings.TrimSpace(name))
		if strings.HasPrefix(key, marker+" ") { // ours, but with nothing of ours in it
			name, key = "", ""
		}
		seen[key]++
		isOurs := seen[key] == 1 && slices.Contains(ours, key)
		if !isOurs && name+text != "" {
			r.set(cell{try, column{name, seen[key]}}, text)
		}
	}
}

func fieldAt(fields []string, i int) string {
	if i < len(fields) {
		return fields[i]
	}
	return ""
}

// adopt adds those of another file of the same search.
func (r *remarks) adopt(other remarks) {
	for _, c := range other.columns {
		r.set(cell{column: c}, "")
	}
	for at, text := range other.cells {
		r.set(at, text)
	}
}

// isRemarked reports whether the user has written anything about a find.
func (s *Search) isRemarked(f Find) bool {
	filled := func(c column) bool { return s.remarks.cells[cell{f.Try, c}] != "" }
	return f.Name+f.About != "" || slices.ContainsFunc(s.remarks.columns, filled)
}
