package sweep

import (
	"bufio"
	"encoding/csv"
	"io"
)

// NewCSVReader reads text with whichever separator and line ends a spreadsheet gave it.
func NewCSVReader(text io.Reader) *csv.Reader {
	buffered := bufio.NewReader(text)
	lines, _ := withNewlines(buffered)
	r := csv.NewReader(lines)
	r.Comma, r.FieldsPerRecord = separator(buffered), -1
	return r
}
