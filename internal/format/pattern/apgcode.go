package pattern

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// An apgcode may stand in a Catagolue address, with its rule after it.
var apgcodeSyntax = regexp.MustCompile(`^(?:\S*/object/)?((x[spq]|yl|ov|zz)(\d*)_([0-9A-Za-z_]+))(?:/([\w-]+))?/?$`)

// IsApgcode reports whether text is an object's name as Catagolue writes it.
func IsApgcode(text string) bool { return apgcodeSyntax.MatchString(text) }

func readApgcode(j job, src source, p *Pattern) error {
	var r apgcodeReader
	if err := src.lines(j, r.read); err != nil {
		return err
	}
	r.finish(p, "apgcode")
	p.setLooseRuns(r.runs)
	return nil
}

type apgcodeReader struct {
	heading
	runs  []run
	found bool
}

func (r *apgcodeReader) read(l *lines) (err error) {
	for err == nil && l.next() {
		switch {
		case l.continued:
			err = fmt.Errorf("a line is above the limit of %d KiB for an apgcode", maxPiece>>10)
		case l.text[0] == '#' || l.text[0] == '!':
			err = r.describe(hashLine(l.text))
		case r.found:
			err = errors.New("there is more after the apgcode: give only one")
		default:
			r.found = true
			err = r.decode(l)
		}
	}
	return err
}

func (r *apgcodeReader) decode(l *lines) error {
	m := apgcodeSyntax.FindStringSubmatch(string(l.text))
	if m == nil {
		return errChanged
	}
	code, kind, number, strips := m[1], m[2], m[3], m[4]
	switch {
	case kind[0] != 'x':
		return errors.New("this apgcode names a kind of object and holds no cells: only xs, xp and xq codes do")
	case strings.Contains(strips, "_"):
		return errors.New("apgcodes with more than two states are not supported")
	}
	if r.Name == "" {
		r.Name = code
	}
	r.Rule, r.RuleLine = m[5], l.number
	if err := r.decodeStrips(strips); err != nil {
		return err
	}
	if kind == "xs" && number != strconv.Itoa(len(r.runs)) {
		return fmt.Errorf("the apgcode names a still life of %.20s cells and holds %d: is it whole?",
			number, len(r.runs))
	}
	return nil
}

// decodeStrips reads strips of five rows. A digit from 0 to v is a column, with
// its lowest bit on top; w, x and y skip columns, and z begins the next strip.
func (r *apgcodeReader) decodeStrips(text string) error {
	const digits, stripRows = "0123456789abcdefghijklmnopqrstuvwxyz", 5
	x, top, skipping := 0, 0, false
	for i, c := range text {
		switch digit := strings.IndexRune(digits, c); {
		case digit < 0:
			return unexpected([]byte(text[i:]), "an apgcode")
		case skipping:
			x, skipping = x+4+digit, false
		case c == 'w':
			x += 2
		case c == 'x':
			x += 3
		case c == 'y':
			skipping = true
		case c == 'z':
			x, top = 0, top+stripRows
		default:
			for row := range stripRows {
				if digit>>row&1 != 0 {
					r.runs = append(r.runs, run{x: x, y: top + row, n: 1})
				}
			}
			x++
		}
	}
	if skipping {
		return errors.New("the apgcode is cut short: it ends in y")
	}
	return nil
}
