package pattern

import (
	"bufio"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

// RLE returns a patch as text that Golly reads, with the patch's size in the
// header. A patch with colors is written as Immigration. The rule has no knobs.
func RLE(patch life.Patch, rule life.Rule) string {
	var text strings.Builder
	w := bufio.NewWriter(&text)
	twoColors := patch.Colors != nil
	plain := ruletext.ForGolly(rule, twoColors)
	if spec, err := ruletext.Parse(plain); err != nil || spec.Rule.String() != rule.String() {
		fmt.Fprintf(w, "#C lifeplus rule=%s%s\n", rule, gollysB0(plain))
	}
	if ruletext.GollyInverts(plain, 0) {
		patch = complement(patch)
	}
	e := newRLEEncoder(w, patch.Cells.Bounds(), plain, twoColors)
	for r := range runsOf(patch, image.Point{}) {
		e.add(r)
	}
	e.end()
	_ = w.Flush() // a strings.Builder takes everything
	return text.String()
}

func writeRLE(j job, w *bufio.Writer, world World, about About) error {
	shape, state := world.Shape(), world.State()
	plain := ruletext.ForGolly(state.Rule(), shape.TwoColors)
	if ruletext.GollyInverts(plain, state.Generation) {
		world = holes{world}
	}
	live, err := liveBounds(j.part(0, 0.05), world)
	if err != nil {
		return err
	}
	pos := position(shape, live)
	fmt.Fprintf(w, "#CXRLE Pos=%d,%d Gen=%d\n", pos.X, pos.Y, state.Generation)
	about.write(w, "#N ", "#O ", "#C ")
	fmt.Fprintln(w, "#C", settingsComment(shape, state)+gollysB0(plain))
	e := newRLEEncoder(w, live, plain+gridOf(shape.Bounds().Max, shape.Edge, state.Grows), shape.TwoColors)
	err = eachBand(j.part(0.05, 1), world, life.Shape{TwoColors: shape.TwoColors}, live, func(band life.Patch, at image.Point) error {
		for r := range runsOf(band, at) {
			e.add(r)
		}
		return w.Flush()
	})
	e.end()
	return err
}

// rleEncoder writes runs given in reading order. Errors stay in the writer.
type rleEncoder struct {
	w           *bufio.Writer
	left        int
	at          image.Point
	line        []byte
	empty, x, o byte
}

func newRLEEncoder(w *bufio.Writer, box image.Rectangle, rule string, twoColors bool) *rleEncoder {
	fmt.Fprintf(w, "x = %d, y = %d, rule = %s\n", box.Dx(), box.Dy(), rule)
	e := &rleEncoder{w: w, left: box.Min.X, at: box.Min, empty: 'b', x: 'o'}
	if twoColors {
		e.empty, e.x, e.o = '.', 'A', 'B'
	}
	return e
}

func (e *rleEncoder) add(r run) {
	if r.y > e.at.Y {
		e.item(r.y-e.at.Y, '$')
		e.at = image.Pt(e.left, r.y)
	}
	if r.x > e.at.X {
		e.item(r.x-e.at.X, e.empty)
	}
	if e.at.X = r.x + r.n; r.o {
		e.item(r.n, e.o)
	} else {
		e.item(r.n, e.x)
	}
}

func (e *rleEncoder) item(count int, tag byte) {
	const lineLength = 70
	start := len(e.line)
	if count > 1 {
		e.line = strconv.AppendInt(e.line, int64(count), 10)
	}
	if e.line = append(e.line, tag); len(e.line) > lineLength {
		e.writeLine(start)
	}
}

func (e *rleEncoder) writeLine(length int) {
	_, _ = e.w.Write(e.line[:length])
	_ = e.w.WriteByte('\n')
	e.line = append(e.line[:0], e.line[length:]...)
}

func (e *rleEncoder) end() {
	e.item(1, '!')
	e.writeLine(len(e.line))
}
