package edit

import (
	"context"

	"github.com/lifeplus/lifeplus/internal/engine"
)

// Transfer copies src into an empty world of another shape, middle on middle, a
// few rows at a time. It returns how many live cells did not fit.
func Transfer(ctx context.Context, dst, src engine.Engine, progress func(float64)) (lost uint64, err error) {
	from, to := src.Shape(), dst.Shape()
	shift := to.Bounds().Max.Div(2).Sub(from.Bounds().Max.Div(2))
	shared := from.Bounds().Intersect(to.Bounds().Sub(shift))
	if lost, err = src.Population(); err != nil {
		return 0, err
	}
	from.Width, from.Height = shared.Dx(), shared.Dy()
	for at, band := range from.Bands() {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		if err := src.Read(band, shared.Min.Add(at)); err != nil {
			return 0, err
		}
		if err := dst.Write(band, shared.Min.Add(at).Add(shift)); err != nil {
			return 0, err
		}
		lost -= band.Cells.Count()
		progress(float64(at.Y) / float64(from.Height))
	}
	return lost, nil
}
