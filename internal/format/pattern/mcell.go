package pattern

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

// readMCell reads the .mcl files of Mirek's Cellebration. As Golly does, it centers the cells on the board.
func readMCell(j job, src source, p *Pattern) error {
	var e Extent
	r := newMCellReader(func(cells run) error { e.add(cells); return nil })
	if err := src.lines(j, r.read); err != nil {
		return err
	}
	if r.board != (image.Point{}) {
		r.Rule = cmp.Or(r.Rule, life.Conway().String()) + ruletext.Bounds{Size: r.board, Edge: r.edge}.String()
	}
	r.finish(p, "MCell")
	p.setRuns(e.Live, e, func(j job, c *canvas) error { return src.lines(j, newMCellReader(c.add).read) })
	return nil
}

// mcellReader takes its cells from the #L lines, which are nearly RLE.
type mcellReader struct {
	rleReader
	board image.Point
	edge  life.Edge
}

func newMCellReader(emit func(run) error) *mcellReader {
	return &mcellReader{rleReader: rleReader{emit: emit, hasHeader: true, mcell: true}, edge: life.Dead}
}

func (r *mcellReader) read(l *lines) (err error) {
	var key string
	for err == nil && l.next() {
		value := string(l.text)
		if !l.continued {
			key = strings.Fields(value)[0]
			value = strings.TrimSpace(value[len(key):])
		}
		if key == "#L" || !l.continued {
			err = r.line(strings.ToUpper(key), value, l.number)
		}
	}
	switch {
	case err == nil && r.states == nil:
		return errors.New("the file is cut short: it has no #L line of cells")
	case err == nil && r.count+r.prefix > 0:
		return errors.New("the file is cut short: it ends in the middle of a run")
	}
	return err
}

// The families whose rules are written as ours are.
var mcellGames = []string{"life", "generations"}

func (r *mcellReader) line(key, value string, number int) (err error) {
	switch key {
	case "#L":
		return r.cells([]byte(value))
	case "#GAME":
		if !slices.Contains(mcellGames, strings.ToLower(value)) {
			return fmt.Errorf("MCell's family %.40q is not supported, only Life and Generations", value)
		}
	case "#RULE":
		if r.states != nil {
			return errors.New("#RULE must come before the cells")
		}
		r.Rule, r.RuleLine = value, number
	case "#BOARD":
		r.board, err = parsePair(strings.ToLower(value), "x")
		if err != nil || min(r.board.X, r.board.Y) < 1 {
			return fmt.Errorf("the board %.40q is not like 300x200", value)
		}
	case "#WRAP":
		edge, known := map[string]life.Edge{"0": life.Dead, "1": life.Torus}[value]
		if !known {
			return fmt.Errorf("#WRAP is 0 or 1, not %.40q", value)
		}
		r.edge = edge
	case "#D":
		return r.comment(value)
	case "#DIV":
		r.Unrunnable = Unrunnable("it has MCell's diversities, such as noise or a black hole, which are not supported")
	default:
		if key[0] != '#' {
			return unexpected([]byte(key), "an MCell file, whose lines all begin with #")
		}
	}
	return nil
}
