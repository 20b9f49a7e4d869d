package explorer

import (
	"image"
	"math/rand/v2"
	"time"

	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/edit"
	"github.com/lifeplus/lifeplus/ui/internal/percent"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
)

// Tool is what the main button does on the field.
type Tool string

// The tools.
const (
	Click  Tool = "Click"
	Draw   Tool = "Draw"
	Erase  Tool = "Erase"
	Spray  Tool = "Spray"
	Select Tool = "Select"
	Pan    Tool = "Pan"

	Pick       Tool = "Pick" // a place of a landscape
	PaintPlots Tool = "Paint"
)

// Paints reports whether the tool uses the brush.
func (t Tool) Paints() bool { return t == Draw || t == Erase || t == Spray }

// Tools gives the main button and the editing keys to the ghost, the selection
// or the tool in hand.
type Tools struct {
	Tool Tool
	Ink  edit.Ink // never Empty

	world     *World
	settings  *settings.Settings
	pointer   *Pointer
	selection *Selection
	paster    *Paster
	landscape *Landscape
	painter   *Painter
	clicker   clicker
	loan      loan[Tool]
}

// Choose changes the tool, and drops what was waiting to be pasted.
func (t *Tools) Choose(tool Tool) {
	t.pointer.Release()
	t.Tool, t.paster.Ghost, t.loan = tool, nil, loan[Tool]{}
	if t.Ink.State() > 1 && !tool.Paints() { // only the brushes show which state they paint
		t.Ink = edit.X
	}
}

// lend puts a tool in hand for the present world only.
func (t *Tools) lend(tool Tool) {
	t.loan.lend(t.world.Status.About, t.Tool, tool)
	t.Tool = tool
}

// followWorld takes back a tool that was lent to another world. A landscape gets Pick in any case.
func (t *Tools) followWorld() {
	if t.Ink.State() > 1+t.world.Status.Shape.Fading { // that state is gone
		t.Ink = edit.X
	}
	if !t.loan.due(t.world.Status.About, t.Tool) {
		return
	}
	if t.Tool = t.loan.own; t.landscape.Laid() {
		t.lend(Pick)
	}
}

// Escape drops the ghost, or else the selection, or else the tool.
func (t *Tools) Escape() {
	switch {
	case t.paster.Ghost != nil:
		t.paster.Ghost = nil
	case t.selection.Any():
		t.selection.Drop()
	default:
		t.Choose(Click)
	}
}

// Press puts the main button down on the field, where the pointer is.
func (t *Tools) Press(when time.Time) {
	p := t.pointer
	p.Release()
	switch {
	case t.paster.Ghost != nil:
		t.paster.place(t.Ink)
	case t.Tool.Paints():
		p.drag = t.startStroke()
	case t.Tool == Select && p.Cell().In(t.selection.Area):
		p.drag = t.paster.startMove(t.selection)
	case t.Tool == Select:
		p.drag = t.selection.startDrag(p)
	case t.Tool == Pick:
		p.drag = t.landscape.startPick(p)
	case t.Tool == PaintPlots:
		p.drag = t.painter.startStroke(p)
	case t.Tool == Pan:
		p.drag = p.startPan()
	default:
		p.drag = t.clicker.start(p, when, t.Ink)
	}
}

// CanTurn reports whether there is something for Turn.
func (t *Tools) CanTurn() bool { return t.paster.Ghost != nil || t.selection.Any() }

// Turn rotates or flips the ghost, or else the selection.
func (t *Tools) Turn(turn edit.Turn) {
	switch ghost := t.paster.Ghost; {
	case t.pointer.drag != nil:
	case ghost != nil:
		t.paster.Ghost = newGhost(ghost.Turned(turn), ghost.Stays)
	case t.selection.Any():
		t.selection.turn(turn)
	}
}

// BrushSize returns the setting for the tool in use: each has its own.
func (t *Tools) BrushSize() *int {
	switch t.Tool {
	case Erase:
		return &t.settings.EraseBrush
	case Spray:
		return &t.settings.SprayBrush
	}
	return &t.settings.Brush
}

// Brush returns the brush of a new stroke.
func (t *Tools) Brush() edit.Brush {
	brush := edit.Brush{Size: *t.BrushSize(), Ink: t.Ink, Density: life.Certain()}
	switch t.Tool {
	case Erase:
		brush.Ink = edit.Empty
	case Spray:
		brush.Density, brush.Seed = percent.Whole(t.settings.SprayPercent), rand.Uint64()
	}
	return brush
}

func (t *Tools) startStroke() *drag {
	brush, last := t.Brush(), t.pointer.Cell()
	line := func(from, to image.Point) {
		t.world.do(func(w *session.World) error { return brush.Line(w.Edit(), from, to) })
	}
	t.world.begin(string(t.Tool))
	line(last, last)
	return &drag{release: t.world.end, move: func() {
		if cell := t.pointer.Cell(); cell != last {
			line(last, cell)
			last = cell
		}
	}}
}
