//go:build cgo && !nogui

package board

import (
	"image/color"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

var (
	squareColors = [2]color.RGBA{{62, 70, 86, 255}, {84, 94, 113, 255}}
	// The explorer's blue and orange stay apart for color-blind eyes, and the shapes differ too.
	counterColors = [...]color.RGBA{game.Unnamed: {238, 232, 216, 255}, game.X: {104, 190, 255, 255}, game.O: {245, 166, 66, 255}}

	ink       = color.RGBA{26, 28, 36, 255}
	moveColor = color.RGBA{255, 226, 110, 255}
	goodColor = color.RGBA{120, 226, 150, 255}
	badColor  = color.RGBA{255, 116, 116, 255}
)

// diagram is a chessboard on the screen.
type diagram struct {
	list      *imgui.DrawList
	corner    imgui.Vec2 // the top left of a8
	square    float32
	twoColors bool
}

// newDiagram takes the room for a board at the cursor, as a button, and draws its
// squares. It reports whether the left button clicked it.
func newDiagram(name string, side float32, twoColors bool) (d diagram, clicked bool) {
	d = diagram{imgui.WindowDrawList(), imgui.CursorScreenPos(), max(1, float32(int(side/8))), twoColors}
	clicked = imgui.InvisibleButton(name, imgui.Vec2{X: 8 * d.square, Y: 8 * d.square})
	widget.Mark(name)
	for s := range game.Square(64) {
		d.fill(s, squareColors[(s.File()+s.Rank())%2])
	}
	return d, clicked
}

// thumbnail is a small board that can be clicked.
func thumbnail(name string, side float32, p game.Position) bool {
	d, clicked := newDiagram(name, side, p.O != 0)
	if d.counters(p); imgui.IsItemHovered() {
		d.frame(widget.Accent)
	}
	return clicked
}

// illustration is a small board that only shows something.
func illustration(name string, side float32, twoColors bool) diagram {
	d, _ := newDiagram(name, side, twoColors)
	return d
}

// standard draws a standard, with dots where an oscillator's other phase lies.
func (d diagram) standard(p game.Position, edge game.Edge) {
	d.counters(p)
	other := edge.Next(p)
	for s := range (other.Counters &^ p.Counters).Squares() {
		d.counter(s, other.At(s), 0.45, 150)
	}
}

// point returns a place in a square, from (0, 0) at its top left to (1, 1).
func (d diagram) point(s game.Square, x, y float32) imgui.Vec2 {
	return d.corner.Add(imgui.Vec2{X: float32(s.File()) + x, Y: float32(7-s.Rank()) + y}.Mul(d.square))
}

// pointed returns the square under the pointer, just after newDiagram.
func (d diagram) pointed() (game.Square, bool) {
	at := imgui.MousePos().Sub(d.corner).Div(d.square)
	return game.SquareAt(min(7, int(at.X)), 7-min(7, int(at.Y))), imgui.IsItemHovered()
}

func (d diagram) fill(s game.Square, c color.RGBA) {
	d.list.AddRectFilled(d.point(s, 0, 0), d.point(s, 1, 1), widget.Packed(c))
}

func (d diagram) outline(s game.Square, c color.RGBA) {
	d.list.AddRectV(d.point(s, 0.03, 0.03), d.point(s, 0.97, 0.97), widget.Packed(c), 0, 0, max(2, d.square/22))
}

func (d diagram) frame(c color.RGBA) {
	gap := widget.Size(2, 2)
	d.list.AddRectV(d.corner.Sub(gap), d.point(game.SquareAt(7, 0), 1, 1).Add(gap), widget.Packed(c), 0, 0, widget.Px(2))
}

// coordinates go in the margin to the left and below, and name the squares for tests.
func (d diagram) coordinates(prefix string) {
	write := func(text string, middle imgui.Vec2) {
		d.list.AddTextVec2(middle.Sub(imgui.CalcTextSize(text).Div(2)), widget.Packed(widget.Muted), text)
	}
	for i := range 8 {
		write(game.SquareAt(i, 0).String()[:1], d.point(game.SquareAt(i, 0), 0.5, 1).Add(widget.Size(0, 12)))
		write(game.SquareAt(0, i).String()[1:], d.point(game.SquareAt(0, i), 0, 0.5).Sub(widget.Size(12, 0)))
	}
	for s := range game.Square(64) {
		widget.MarkArea(prefix+s.String(), d.point(s, 0, 0), d.point(s, 1, 1))
	}
}

func (d diagram) counters(p game.Position) {
	for s := range p.Counters.Squares() {
		d.counter(s, p.At(s), 1, 255)
	}
}

// counter draws an x as a square with a cross and an o as a disc with a ring.
func (d diagram) counter(s game.Square, c game.Color, size float32, alpha uint8) {
	if !d.twoColors {
		c = game.Unnamed
	}
	middle, r := d.point(s, 0.5, 0.5), 0.38*size*d.square
	body, mark := widget.Packed(widget.Faded(counterColors[c], alpha)), widget.Packed(widget.Faded(ink, alpha))
	at := func(x, y float32) imgui.Vec2 { return middle.Add(imgui.Vec2{X: x * r, Y: y * r}) }
	if c == game.X {
		d.list.AddRectFilledV(at(-0.92, -0.92), at(0.92, 0.92), body, 0.25*r, 0)
	} else {
		d.list.AddCircleFilled(middle, r, body)
	}
	switch {
	case r < widget.Px(8): // too small for a mark
	case c == game.X:
		d.list.AddLineV(at(-0.42, -0.42), at(0.42, 0.42), mark, 0.17*r)
		d.list.AddLineV(at(0.42, -0.42), at(-0.42, 0.42), mark, 0.17*r)
	case c == game.O:
		d.list.AddCircleV(middle, 0.48*r, mark, 0, 0.17*r)
	}
}

// lastMove lights the square of a turn's move, under the counters. The generation
// may have undone the move, so an empty square keeps a ghost of the counter.
func (d diagram) lastMove(t *game.Turn) {
	m := t.Move
	if m.Kind == game.Pass {
		return
	}
	d.fill(m.Square, widget.Faded(moveColor, 110))
	if !t.Position.Counters.Has(m.Square) {
		d.counter(m.Square, m.Color, 0.55, 110)
	}
}

// badge draws a plus or a minus in the corner of a square.
func (d diagram) badge(s game.Square, c color.RGBA, plus bool) {
	d.list.AddCircleFilled(d.point(s, 0.8, 0.2), 0.14*d.square, widget.Packed(c))
	d.list.AddRectFilled(d.point(s, 0.715, 0.18), d.point(s, 0.885, 0.22), widget.Packed(ink))
	if plus {
		d.list.AddRectFilled(d.point(s, 0.78, 0.115), d.point(s, 0.82, 0.285), widget.Packed(ink))
	}
}

// preview draws a position with the births and deaths that lead to the next.
func (d diagram) preview(p, next game.Position) {
	for s := range (p.Counters | next.Counters).Squares() {
		switch {
		case !next.Counters.Has(s):
			d.counter(s, p.At(s), 1, 170)
			d.badge(s, badColor, false)
		case !p.Counters.Has(s):
			d.counter(s, next.At(s), 0.36, 220)
			d.badge(s, goodColor, true)
		default:
			d.counter(s, p.At(s), 1, 255)
		}
	}
}
