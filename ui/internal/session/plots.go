package session

import (
	"slices"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/series"
)

// plots are the series of the present load, and that of the last for an Undo to return to.
type plots struct {
	present, earlier  series.Series
	load, earlierLoad *pattern.About

	order series.Order
	gate  throttle
}

// follow makes a load's series the present one.
func (p *plots) follow(load *pattern.About) {
	if load == p.load {
		return
	}
	if load != p.earlierLoad {
		p.earlier.Clear()
	}
	p.present.Swap(&p.earlier)
	p.load, p.earlierLoad = load, p.load
}

// measure looks at the order in the middle of the world, as often as that costs little.
func (p *plots) measure(e engine.Engine) series.Order {
	const side, settledAge = 256, 32
	p.gate.gap = time.Microsecond
	p.gate.try(func() {
		shape := e.Shape()
		middle := life.Shape{Ages: shape.Ages}.NewPatch(min(side, shape.Width), min(side, shape.Height))
		if e.Read(middle, shape.Bounds().Max.Sub(middle.Cells.Bounds().Max).Div(2)) != nil {
			return // the next step tells of a lost world
		}
		settled := len(slices.DeleteFunc(middle.Ages, func(age uint8) bool { return age < settledAge }))
		p.order.Stripes = measure.StripesOf(middle.Cells)
		p.order.Settled = float64(settled) / float64(max(1, middle.Cells.Count()))
	})
	return p.order
}
