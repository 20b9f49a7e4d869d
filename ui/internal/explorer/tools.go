package explorer

import (
	"context"
	"image"
	"math/rand/v2"
	"time"

	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/edit"
	"github.com/lifeplus/lifeplus/ui/internal/percent"
	"github.com/lifeplus/lifeplus/ui/internal/session"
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
)

// Paints reports whether the tool uses the brush.
func (t Tool) Paints() bool { return t == Draw || t == Erase || t == Spray }

// SetTool changes the tool, and drops what was waiting to be pasted.
func (x *Explorer) SetTool(tool Tool) {
	x.Release()
	x.Tool, x.Ghost = tool, nil
}

// Escape drops the ghost, or else the selection, or else the tool.
func (x *Explorer) Escape() {
	switch {
	case x.Ghost != nil:
		x.Ghost = nil
	case !x.Selection.Empty():
		x.Selection = image.Rectangle{}
	default:
		x.SetTool(Click)
	}
}

func (x *Explorer) startTool(when time.Time) *drag {
	switch cell := x.Camera.CellAt(x.pointer.at); {
	case x.Ghost != nil:
		x.placeGhost()
		return nil
	case x.Tool.Paints():
		return x.startStroke(cell)
	case x.Tool == Select && cell.In(x.Selection):
		return x.startMove(cell)
	case x.Tool == Select:
		return x.startSelect(cell)
	case x.Tool == Pan:
		return x.startPan()
	}
	return x.startClick(when)
}

// BrushSize returns the setting for the tool in use: each has its own.
func (x *Explorer) BrushSize() *int {
	switch x.Tool {
	case Erase:
		return &x.Settings.EraseBrush
	case Spray:
		return &x.Settings.SprayBrush
	}
	return &x.Settings.Brush
}

// Brush returns the brush of a new stroke.
func (x *Explorer) Brush() edit.Brush {
	brush := edit.Brush{Size: *x.BrushSize(), Ink: x.Ink, Density: life.Certain()}
	switch x.Tool {
	case Erase:
		brush.Ink = edit.Empty
	case Spray:
		brush.Density, brush.Seed = percent.Whole(x.Settings.SprayPercent), rand.Uint64()
	}
	return brush
}

func (x *Explorer) startStroke(last image.Point) *drag {
	brush := x.Brush()
	lineTo := func(cell image.Point) {
		from := last
		last = cell
		x.Session.Do(session.Command{Run: func(_ context.Context, w *session.World) error { return brush.Line(w.Edit(), from, cell) }})
	}
	x.begin(string(x.Tool))
	lineTo(last)
	return &drag{
		move: func(pixel image.Point) {
			if cell := x.Camera.CellAt(pixel); cell != last {
				lineTo(cell)
			}
		},
		release: func(image.Point) { x.end() },
	}
}

func cellBox(cell image.Point) image.Rectangle {
	return image.Rectangle{cell, cell.Add(image.Pt(1, 1))}
}

func (x *Explorer) toggle(cell image.Point) {
	ink := x.Ink
	x.act("Toggle", func(w *session.World) error { return edit.Invert(w.Edit(), cellBox(cell), ink) })
}
