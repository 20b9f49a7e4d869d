// Package chart draws the laboratory's results: curves with error bars, fits and
// collapses, and phase diagrams.
package chart

import (
	"fmt"
	"image/color"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
)

// Claim takes the file of a plot for the job. An empty path passes.
func Claim(job *claim.Job, path string) error {
	if ending := endingOf(path); path != "" && ending != ".png" && ending != ".svg" {
		return fmt.Errorf("a plot's name must end in .png or .svg, and %q does not", path)
	}
	return job.Take(path, nil)
}

func endingOf(path string) string { return strings.ToLower(filepath.Ext(path)) }

// panel draws itself on its part of the figure.
type panel func(draw.Canvas)

const (
	panelWidth  vg.Length = 250
	panelHeight vg.Length = 200
	titleHeight vg.Length = 40
	lineHeight  vg.Length = 11
)

// Figure is a page of panels.
type Figure struct {
	Title, About string
	Graphs       []Graph
	Crossings    []Crossing
	maps         []panel
}

// Save draws the figure as PNG or SVG, by the path's ending.
func (f *Figure) Save(path string) error {
	panels, key := slices.Clone(f.maps), keyOf(f.Graphs)
	notes := 0
	for _, g := range f.Graphs {
		notes = max(notes, len(g.notes()))
	}
	for _, g := range f.Graphs {
		p, err := g.panel(key, notes)
		if err != nil {
			return err
		}
		panels = append(panels, p)
	}
	columns := 3
	if len(panels) <= 2 || len(panels) == 4 {
		columns = min(2, len(panels))
	}
	width := vg.Length(max(2, columns)) * panelWidth
	top := titleHeight + key.height(width)
	tiles := draw.Tiles{
		Cols: columns, Rows: (len(panels) + columns - 1) / columns,
		PadTop: top, PadBottom: 6, PadLeft: 8, PadRight: 14, PadX: 14, PadY: 10,
	}
	height := vg.Length(tiles.Rows)*(panelHeight+vg.Length(notes)*lineHeight) + top
	if columns == 1 {
		height += panelHeight / 2
	}
	var figure vg.CanvasWriterTo = vgsvg.New(width, height)
	if endingOf(path) == ".png" {
		figure = vgimg.PngCanvas{Canvas: vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(120))}
	}
	c := draw.New(figure)
	c.SetColor(color.White)
	c.Fill(c.Path())
	c.FillText(fitted(12, f.Title, width), vg.Point{X: width / 2, Y: height - 12}, f.Title)
	c.FillText(fitted(9, f.About, width), vg.Point{X: width / 2, Y: height - 26}, f.About)
	key.draw(draw.Crop(c, 0, 0, 0, -titleHeight))
	for i, p := range panels {
		p(tiles.At(c, i%columns, i/columns))
	}
	return atomicfile.Write(path, func(w io.Writer) error {
		_, err := figure.WriteTo(w)
		return err
	})
}

func style(size vg.Length, align draw.XAlignment) draw.TextStyle {
	return draw.TextStyle{Color: color.Black, Font: sans(size), XAlign: align, YAlign: draw.YCenter, Handler: plot.DefaultTextHandler}
}

// fitted returns a centered style, made smaller if the text would be too wide.
func fitted(size vg.Length, text string, width vg.Length) draw.TextStyle {
	return style(min(size, size*(width-16)/style(size, draw.XCenter).Width(text)), draw.XCenter)
}

func sans(size vg.Length) font.Font {
	return font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}
}

func newPlot(title, x, y string) *plot.Plot {
	p := plot.New()
	p.Title.Text, p.X.Label.Text, p.Y.Label.Text = title, x, y
	p.Title.TextStyle.Font, p.Title.Padding, p.Legend.TextStyle.Font = sans(10), 4, sans(8)
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Label.TextStyle.Font, axis.Tick.Label.Font = sans(9), sans(8)
		axis.Tick.Length, axis.Tick.Marker = 4, plot.TickerFunc(ticks)
	}
	return p
}

// ticks marks three to seven round values.
func ticks(low, high float64) (marks []plot.Tick) {
	step := math.Pow(10, math.Floor(math.Log10((high-low)/7)))
	for _, factor := range []float64{2, 2.5, 2} {
		if (high-low)/step > 6.5 {
			step *= factor
		}
	}
	for i := range 8 {
		if value := (math.Ceil(low/step-1e-9) + float64(i)) * step; value <= high+step*1e-9 {
			marks = append(marks, plot.Tick{Value: value, Label: strconv.FormatFloat(value+0, 'g', 6, 64)})
		}
	}
	return marks
}

// bySize splits the points, which come in runs of one size.
func bySize(points []sweep.Point) (sizes [][]sweep.Point) {
	for len(points) > 0 {
		n := slices.IndexFunc(points, func(p sweep.Point) bool { return sizeOf(p) != sizeOf(points[0]) })
		if n < 0 {
			n = len(points)
		}
		sizes, points = append(sizes, points[:n]), points[n:]
	}
	return sizes
}

func sizeOf(p sweep.Point) string { return fmt.Sprintf("%d × %d", p.Width, p.Height) }

func runsOf(p sweep.Point) string {
	if p.Runs == 1 {
		return "one run a point"
	}
	return fmt.Sprintf("%d runs a point", p.Runs)
}
