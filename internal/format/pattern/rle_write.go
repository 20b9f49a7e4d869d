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
	if twoColors { // which no rule with states has
		rule, _ = rule.WithStates(2)
	}
	plain := ruletext.ForGolly(rule, twoColors)
	if spec, err := ruletext.Parse(plain); err != nil || spec.Rule.String() != rule.String() {
		fmt.Fprintf(w, "#C lifeplus rule=%s%s\n", rule, gollysB0(plain))
	}
	if ruletext.GollyInverts(plain, 0) {
		patch = complement(patch)
	}
	e := newRLEEncoder(w, patch.Cells.Bounds(), plain, twoColors || rule.States() > 2)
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
	header := plain + gridOf(shape.Bounds().Max, shape.Edge, state.Grows)
	e := newRLEEncoder(w, live, header, shape.TwoColors || shape.Fading > 0)
	layers := life.Shape{TwoColors: shape.TwoColors, Fading: shape.Fading}
	err = eachBand(j.part(0.05, 1), world, layers, live, func(band life.Patch, at image.Point) error {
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
	w            *bufio.Writer
	left         int
	at           image.Point
	line         []byte
	empty, alive byte
}

func newRLEEncoder(w *bufio.Writer, box image.Rectangle, rule string, numbered bool) *rleEncoder {
	fmt.Fprintf(w, "x = %d, y = %d, rule = %s\n", box.Dx(), box.Dy(), rule)
	e := &rleEncoder{w: w, left: box.Min.X, at: box.Min, empty: 'b', alive: 'o'}
	if numbered {
		e.empty, e.alive = '.', 'A'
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
	e.at.X = r.x + r.n
	switch {
	case r.o:
		e.item(r.n, 'B')
	case r.fading > 24:
		e.item(r.n, 'o'+(r.fading-1)/24, 'A'+(r.fading-1)%24)
	case r.fading > 0:
		e.item(r.n, 'A'+r.fading-1)
	default:
		e.item(r.n, e.alive)
	}
}

func (e *rleEncoder) item(count int, tag ...byte) {
	const lineLength = 70
	start := len(e.line)
	if count > 1 {
		e.line = strconv.AppendInt(e.line, int64(count), 10)
	}
	if e.line = append(e.line, tag...); len(e.line) > lineLength {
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
