package session

import (
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/ui/internal/series"
)

// plots are the series of the present load, and that of the last for an Undo to return to.
type plots struct {
	present, earlier  series.Series
	load, earlierLoad *pattern.About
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
