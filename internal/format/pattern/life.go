package pattern

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
)

// readLife reads Life 1.05, which has blocks of rows, and Life 1.06, which has
// coordinates. Cells come in any order and may repeat.
func readLife(j job, src source, p *Pattern) error {
	r := &lifeReader{format: "Life 1.05"}
	if err := src.lines(j, r.read); err != nil {
		return err
	}
	r.finish(p, r.format)
	p.placeByCoordinates(p.setLooseRuns(r.runs))
	return nil
}

// setLooseRuns is setRuns for runs in any order. It returns their bounding box.
func (p *Pattern) setLooseRuns(runs []run) image.Rectangle {
	runs = merge(runs)
	var e Extent
	for _, cells := range runs {
		e.add(cells)
	}
	p.setRuns(e.Live, e, func(_ job, c *canvas) error {
		for _, cells := range runs {
			if err := c.add(cells); err != nil {
				return err
			}
		}
		return nil
	})
	return e.Live
}

type lifeReader struct {
	heading
	format  string
	runs    []run
	block   image.Point // where the next row begins
	column  int         // where the last piece of a row ended
	content bool        // there is more than comments
}

func (r *lifeReader) read(l *lines) (err error) {
	var inRow bool
	for err == nil && l.next() {
		if l.continued {
			if inRow {
				r.column, err = readRow(l.text, image.Pt(r.column, r.block.Y-1), r.add)
			}
			continue
		}
		switch inRow = false; l.text[0] {
		case '#':
			err = r.hashLine(l)
		case '!':
			err = r.comment(string(l.text[1:]))
		case '.', '*', 'O', 'o':
			r.column, err = readRow(l.text, r.block, r.add)
			r.block.Y++
			inRow, r.content = true, true
		default:
			var at image.Point
			if at, err = parsePoint(string(l.text)); err == nil {
				err = r.add(run{x: at.X, y: at.Y, n: 1})
			}
			r.format, r.content = "Life 1.06", true
		}
	}
	if err == nil && !r.content {
		return errNoPattern
	}
	return err
}

func (r *lifeReader) add(cells run) error {
	if len(r.runs) >= maxHeldItems {
		return fmt.Errorf("it is above the limit of %d coordinates or runs: save it as RLE", maxHeldItems)
	}
	r.runs = append(r.runs, cells)
	return nil
}

func (r *lifeReader) hashLine(l *lines) (err error) {
	letter, text := hashLine(l.text)
	switch bare := strings.TrimSpace(text) == ""; {
	case letter == 0 && lifeHeader.Match(l.text):
		r.format, r.content = "Life "+lifeHeader.FindStringSubmatch(string(l.text))[1], true
	case letter == 'P' && !bare:
		r.block, err = parsePoint(text)
	case letter == 'P':
	case letter == 'N' && bare:
		r.Rule, r.RuleLine = "B3/S23", l.number
	case letter == 'R':
		r.Rule, r.RuleLine = strings.TrimSpace(text), l.number
	default:
		err = r.describe(letter, text)
	}
	return err
}

func parsePoint(text string) (p image.Point, err error) {
	fields := strings.Fields(text)
	if len(fields) != 2 {
		return p, errors.New("expected two whole numbers, x and y")
	}
	if p.X, err = parseCoordinate(fields[0]); err != nil {
		return p, err
	}
	p.Y, err = parseCoordinate(fields[1])
	return p, err
}

// merge sorts runs into reading order and joins those that touch or overlap.
func merge(runs []run) []run {
	slices.SortFunc(runs, func(a, b run) int { return cmp.Or(a.y-b.y, a.x-b.x) })
	merged := runs[:0]
	for _, r := range runs {
		if n := len(merged); n > 0 && merged[n-1].y == r.y && merged[n-1].x+merged[n-1].n >= r.x {
			merged[n-1].n = max(merged[n-1].n, r.x+r.n-merged[n-1].x)
		} else {
			merged = append(merged, r)
		}
	}
	return merged
}
