package knobs

import (
	"image"

	"github.com/lifeplus/lifeplus/cpuref"
)

// Size returns the size of the world, in cells.
func (p *Plan) Size() image.Point { return p.size }

// Side returns the side of a plot, in cells. It is a multiple of 32.
func (p *Plan) Side() int { return cpuref.PlotSide(p.size.X, p.size.Y) }

// Plots returns the number of plots across and down, each at most 256.
func (p *Plan) Plots() image.Point {
	return p.size.Sub(image.Pt(1, 1)).Div(p.Side()).Add(image.Pt(1, 1))
}

// PlotAt returns the plot that holds a cell, or the nearest one.
func (p *Plan) PlotAt(cell image.Point) image.Point {
	return image.Pt(max(0, min(cell.X, p.size.X-1)), max(0, min(cell.Y, p.size.Y-1))).Div(p.Side())
}

// Middle returns the plot that holds the middle cell.
func (p *Plan) Middle() image.Point { return p.PlotAt(p.size.Div(2)) }

// Area returns the cells of a plot.
func (p *Plan) Area(plot image.Point) image.Rectangle {
	whole := image.Rectangle{plot.Mul(p.Side()), plot.Add(image.Pt(1, 1)).Mul(p.Side())}
	return whole.Intersect(image.Rectangle{Max: p.size})
}

func (p *Plan) plotCount() int { return p.Plots().X * p.Plots().Y }

func (p *Plan) index(plot image.Point) int { return plot.Y*p.Plots().X + plot.X }
