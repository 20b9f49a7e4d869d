package pattern

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"regexp"
	"strings"

	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

func readRLE(j job, src source, p *Pattern) error {
	r := &rleReader{}
	first := &firstPass{reader: r}
	r.emit = first.add
	if err := src.lines(j, r.read); err != nil {
		return err
	}
	e := first.Extent
	if !r.hasHeader && e.Live.Empty() {
		return errNoPattern
	}
	if err := r.checkWhole(); err != nil {
		return err
	}
	r.finish(p, "RLE")
	box := image.Rectangle{Max: r.claimed}
	if !e.Live.In(box) {
		box = e.Live
	}
	if p.Pos != nil {
		p.Pos = new(p.Pos.Add(box.Min))
	}
	p.setRuns(box, e, func(j job, c *canvas) error {
		if first.kept.Cells != nil {
			return c.copyFrom(first.kept)
		}
		return src.lines(j, (&rleReader{emit: c.add}).read)
	})
	return nil
}

// checkWhole lets a text go without its closing !, as people type it, unless more speaks for a cut.
func (r *rleReader) checkWhole() error {
	switch rows := r.y + min(r.x, 1); {
	case r.ended:
	case rows < r.claimed.Y:
		return fmt.Errorf("the file is cut short: it has no closing ! and only %d of its %d rows", rows, r.claimed.Y)
	case r.savedRule != "" || r.Pos != nil:
		return errors.New("the file is cut short: it has no closing !, although a program wrote it")
	}
	return nil
}

// firstPass measures an RLE. It also keeps the cells while they lie in a header's
// box of modest size, which spares most files a second pass.
type firstPass struct {
	Extent
	reader *rleReader
	kept   life.Patch
}

func (f *firstPass) add(cells run) error {
	box := f.reader.claimed
	layers := life.Shape{TwoColors: f.reader.states[2] == ruletext.O, Fading: f.reader.Fading}
	keptSide := 1 << 14
	if layers.Fading > 0 { // which takes a byte a cell
		keptSide = 1 << 12
	}
	if f.Live.Empty() && max(box.X, box.Y) <= keptSide {
		f.kept = layers.NewPatch(box.X, box.Y)
	}
	before := f.Extent
	f.Extent.add(cells)
	if f.Population < before.Population || f.Fading < before.Fading {
		return errTooMany
	}
	if cells.x+cells.n > box.X || cells.y >= box.Y {
		f.kept = life.Patch{}
	} else if f.kept.Cells != nil {
		cells.paint(f.kept, image.Point{})
	}
	return nil
}

var errTooMany = errors.New("the population is above the limit of 2^64")

type rleReader struct {
	heading
	emit      func(run) error
	claimed   image.Point // by the header
	hasHeader bool
	mcell     bool // the prefixes are a to j, and only a dot is empty

	x, y, count int
	prefix      int // of a state above 24, from the letters p to y
	ended       bool
}

var (
	rleHeaderStart = regexp.MustCompile(`(?i)^(x|rule)\s*=`)
	rleHeader      = regexp.MustCompile(`(?i)^(?:x\s*=\s*(-?\d+)[\s,;]*y\s*=\s*(-?\d+))?[\s,;]*(?:rule\s*=\s*(.*?))?[\s,;]*$`)
	rleOffset      = regexp.MustCompile(`(?i)[\s,;]+[hv]\s*=\s*[+-]?\d+`) // which Golly ignores too
	coordinates    = regexp.MustCompile(`^\s*[+-]?\d+\s+[+-]?\d+\s*$`)
)

func (r *rleReader) read(l *lines) (err error) {
	var inCells bool
	for err == nil && !r.ended && l.next() {
		if !l.continued {
			inCells = l.text[0] != '#' && (r.states != nil || r.hasHeader || l.text[0] != '!' && !rleHeaderStart.Match(l.text))
		}
		switch {
		case inCells:
			err = r.cells(l.text)
		case l.continued:
		case l.text[0] == '#':
			err = r.hashLine(l)
		case l.text[0] == '!':
			err = r.comment(string(l.text[1:]))
		default:
			err = r.header(l)
		}
	}
	for err == nil && r.ended && l.next() {
		r.script.scan(string(l.text))
	}
	if err == nil && !r.ended && r.count+r.prefix > 0 {
		return r.fault(errors.New("the file is cut short: it ends in the middle of a run"))
	}
	return err
}

func (r *rleReader) hashLine(l *lines) error {
	if settings, ok := bytes.CutPrefix(l.text, []byte("#CXRLE")); ok {
		return r.settings(string(settings))
	}
	switch letter, text := hashLine(l.text); {
	case (letter == 'P' || letter == 'R') && coordinates.MatchString(text):
	case letter == 'r':
		if r.Rule == "" && r.states == nil {
			r.Rule, r.RuleLine = strings.TrimSpace(text), l.number
		}
	default:
		return r.describe(letter, text)
	}
	return nil
}

func (r *rleReader) header(l *lines) (err error) {
	m := rleHeader.FindStringSubmatch(rleOffset.ReplaceAllString(string(l.text), ""))
	if m == nil {
		return fmt.Errorf("the header %.80q is not like \"x = 3, y = 3, rule = B3/S23\"", l.text)
	}
	if r.hasHeader = true; m[3] != "" {
		r.Rule, r.RuleLine = m[3], l.number
	}
	if m[1] != "" {
		r.claimed, err = parsePair(m[1]+","+m[2], ",")
		r.claimed = image.Pt(max(0, r.claimed.X), max(0, r.claimed.Y))
	}
	return err
}

func (r *rleReader) cells(text []byte) error {
	r.beginCells()
	for i, c := range text {
		state := 0
		switch {
		case r.mcell && c >= 'a' && c <= 'j':
			r.prefix = int(c-'a') + 1
			continue
		case r.prefix > 0 && (c < 'A' || c > 'X'):
			return unexpected(text[i:], "a state, where a letter from A to X must follow a small one")
		case c == 'b' || c == '.':
		case c == 'o':
			state = 1
		case c >= '0' && c <= '9':
			if r.count = 10*r.count + int(c-'0'); r.count > maxCoordinate {
				return errTooFar
			}
			continue
		case c == '$':
			if r.x, r.y, r.count = 0, r.y+max(1, r.count), 0; r.y > maxCoordinate {
				return errTooFar
			}
			continue
		case c == '!':
			r.ended = true
			r.script.scan(string(text[i:]))
			return nil
		case c == ' ' || c == '\t':
			continue
		case c >= 'A' && c <= 'X':
			state, r.prefix = 24*r.prefix+int(c-'A')+1, 0
		case c >= 'p' && c <= 'y' && (r.Fading > 0 || i+1 < len(text) && text[i+1] >= 'A' && text[i+1] <= 'X'):
			r.prefix = int(c - 'o')
			continue
		case c >= 'x' && c <= 'z' && r.hasHeader: // old files mark some live cells so
			state = 1
		default:
			return r.fault(unexpected(text[i:], "RLE"))
		}
		if err := r.place(state); err != nil {
			return err
		}
	}
	return nil
}

func (r *rleReader) place(state int) error {
	cells := run{x: r.x, y: r.y, n: max(1, r.count)}
	if r.x, r.count = r.x+cells.n, 0; r.x > maxCoordinate {
		return errTooFar
	}
	if state == 0 {
		return nil
	}
	cell, err := r.cellOf(state)
	if err != nil {
		return r.fault(err)
	}
	if cell == ruletext.Empty {
		return nil
	}
	return r.emit(cells.as(cell, state))
}

// fault returns err, unless nothing so far has shown that the text is RLE at all.
func (r *rleReader) fault(err error) error {
	if !r.hasHeader && r.y == 0 {
		return errNoPattern
	}
	return err
}
