package pattern

import (
	"errors"
	"image"
	"regexp"
	"strconv"
)

// David Bell's format is plaintext in which a count may stand before a cell. The
// rows may follow a line of keys that move his editor's cursor.
var (
	cursorMoves = regexp.MustCompile(`^(?:(?:\d*[hjkl])+@?|@)!?$`)
	countedRow  = regexp.MustCompile(`^[.O]*(?:\d+[.O]+)+$`)
	countedCell = regexp.MustCompile(`(\d*)(?:(O)|\.)`)
)

// readCountedRow is readRow for a countedRow.
func readCountedRow(text []byte, at image.Point, emit func(run) error) (int, error) {
	for _, m := range countedCell.FindAllSubmatch(text, -1) {
		count, n := string(m[1]), 1
		if count != "" {
			n, _ = strconv.Atoi(count) // too many digits give the largest int
		}
		switch {
		case n == 0: // more likely meant as a cell
			return 0, errors.New("0 is no cell here: write . for an empty one and O for a live one")
		case n > maxCoordinate-at.X:
			return 0, errTooFar
		case m[2] != nil:
			if err := emit(run{x: at.X, y: at.Y, n: n}); err != nil {
				return 0, err
			}
		}
		at.X += n
	}
	return at.X, nil
}
