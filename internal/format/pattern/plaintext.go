package pattern

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"strings"

	"github.com/lifeplus/lifeplus/life"
)

func readPlaintext(j job, src source, p *Pattern) error {
	var e Extent
	r := &plaintextReader{emit: func(cells run) error { e.add(cells); return nil }}
	if err := src.lines(j, r.read); err != nil {
		return err
	}
	r.finish(p, cmp.Or(r.format, "plaintext"))
	if p.Pos != nil {
		p.Pos = new(p.Pos.Add(e.Live.Min))
	}
	p.setRuns(e.Live, e, func(j job, c *canvas) error { return src.lines(j, (&plaintextReader{emit: c.add}).read) })
	return nil
}

type plaintextReader struct {
	heading
	emit   func(run) error
	format string // if it shows itself to be another

	at              image.Point
	lastLine        int // of the last row, or of a comment below it; 0 before any row
	indent          int // of the first row
	firstWidth      int
	dotted, stepped bool
	exclaimed       bool // a comment began with !, which few other texts have
}

func (r *plaintextReader) read(l *lines) (err error) {
	var inRow bool
	for err == nil && l.next() {
		if r.exclaimed && r.lastLine == 0 && !l.continued && cursorMoves.Match(l.text) {
			r.format = "dblife"
			continue
		}
		if !l.continued {
			inRow = l.text[0] != '!' && l.text[0] != '#'
			r.beginLine(l, inRow)
		}
		if inRow {
			err = r.row(l.text)
		} else if !l.continued {
			err = r.commentLine(l.text)
		}
	}
	switch {
	case err != nil && r.at.Y == 0 && !r.exclaimed:
		return fmt.Errorf("%w (%w)", errNoPattern, err)
	case err != nil:
		return err
	case r.lastLine == 0:
		return errors.New("this is no pattern: it has no rows of cells")
	case r.stepped && !r.dotted:
		return errors.New("spaces seem to stand for empty cells: write dots for them")
	}
	return r.checkWhole(!l.midLine)
}

// checkWhole notices a cut in a file of ours, whose rows are all of one length and all have their
// line end. Its comment gives their number too, unless an earlier release wrote it.
func (r *plaintextReader) checkWhole(lineEnded bool) error {
	switch {
	case r.at.Y+1 < r.box.Y:
		return fmt.Errorf("the file is cut short: it has %d of its %d rows "+
			"(if you took rows out, take box= out of its comment)", r.at.Y+1, r.box.Y)
	case r.savedRule != "" && !lineEnded && r.at.X < cmp.Or(r.box.X, r.firstWidth):
		return errors.New("the file is cut short: it ends in the middle of a row")
	}
	return nil
}

func (r *plaintextReader) row(text []byte) (err error) {
	r.dotted = r.dotted || bytes.IndexByte(text, '.') >= 0
	read := readRow
	if r.exclaimed && bytes.ContainsAny(text, "0123456789") && countedRow.Match(text) {
		r.format, read = "dblife", readCountedRow
	}
	r.at.X, err = read(text, r.at, r.emit)
	if r.at.Y == 0 {
		r.firstWidth = r.at.X
	}
	return err
}

// beginLine counts each blank line since the last as an empty row.
func (r *plaintextReader) beginLine(l *lines, isRow bool) {
	switch {
	case r.lastLine > 0 && isRow:
		r.at = image.Pt(0, r.at.Y+l.number-r.lastLine)
		r.lastLine, r.stepped = l.number, r.stepped || l.indent != r.indent
	case r.lastLine > 0:
		r.lastLine++
	case isRow:
		r.lastLine, r.indent = l.number, l.indent
	}
}

func (r *plaintextReader) commentLine(line []byte) error {
	if line[0] == '#' {
		return r.describe(hashLine(line))
	}
	r.exclaimed = true
	text := strings.TrimPrefix(string(line[1:]), " ")
	switch key, value, found := strings.Cut(text, ":"); {
	case found && strings.EqualFold(key, "Name"):
		return r.describe('N', value)
	case found && strings.EqualFold(key, "Author"):
		return r.describe('O', value)
	}
	return r.comment(text)
}

// readRow emits the live cells of a row that starts at that place, and returns
// the column after it.
func readRow(text []byte, at image.Point, emit func(run) error) (int, error) {
	for i := 0; i < len(text); {
		first := i
		for i < len(text) && (text[i] == 'O' || text[i] == '*' || text[i] == 'o') {
			i++
		}
		switch {
		case i > first:
			if err := emit(run{x: at.X + first, y: at.Y, n: i - first}); err != nil {
				return 0, err
			}
		case text[i] == '.':
			i++
		default:
			return 0, unexpected(text[i:], "a row of cells, where . is empty and O or * alive")
		}
	}
	return at.X + len(text), nil
}

func writePlaintext(j job, w *bufio.Writer, world World, about About) error {
	live, err := liveBounds(j.part(0, 0.1), world)
	if err != nil {
		return err
	}
	about.write(w, "!Name: ", "!Author: ", "! ")
	pos := position(world.Shape(), live)
	settings := settingsComment(world.Shape(), world.State())
	fmt.Fprintf(w, "!%s pos=%d,%d gen=%d box=%dx%d\n",
		settings, pos.X, pos.Y, world.State().Generation, live.Dx(), live.Dy())
	if live.Empty() {
		_, err := w.WriteString(".\n")
		return err
	}
	line := append(make([]byte, live.Dx()), '\n')
	return eachBand(j.part(0.1, 1), world, life.Shape{}, live, func(band life.Patch, _ image.Point) error {
		for y := range band.Cells.Height {
			spread(line[:live.Dx()], band.Cells.Row(y), '.', 'O')
			if _, err := w.Write(line); err != nil {
				return err
			}
		}
		return nil
	})
}

// spread turns each bit of a row into a byte.
func spread(dst, row []byte, off, on byte) {
	for x := range dst {
		dst[x] = off + (on-off)*(row[x>>3]>>(x&7)&1)
	}
}
