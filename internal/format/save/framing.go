package save

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math/big"
	"regexp"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/life"
)

// Framing is what the user wants pictures and films to show.
type Framing struct {
	Region image.Rectangle // zero for the whole world
	World  image.Point     // the size in which Region is counted, if the world may have grown since
	Scale  *big.Rat        // pixels a cell; nil for 1, or less to fit
	Look   picture.Look
}

var scaleSyntax = regexp.MustCompile(`^([1-9]\d{0,4}|1/[1-9]\d{0,8}|0?\.\d{1,9})$`)

// ParseScale reads the pixels a cell, such as "4" or "1/8".
func ParseScale(text string) (*big.Rat, error) {
	if scaleSyntax.MatchString(text) {
		if scale, ok := new(big.Rat).SetString(text); ok && (scale.IsInt() && scale.Sign() > 0 || scale.Num().Int64() == 1) {
			return scale, nil
		}
	}
	return nil, errors.New("write a whole number of pixels a cell, such as 4, or one over a whole number, such as 1/8")
}

// Frame returns the frame of a picture or a film. note hears of a scale that was chosen to fit.
func (f Framing) Frame(shape life.Shape, kind Kind, note func(string)) (Frame, error) {
	usualSide, maxSide := 8192, MaxPictureSide
	if kind == KindFilm {
		usualSide, maxSide = 2048, MaxFilmSide
	}
	area := cmp.Or(f.Region, shape.Bounds())
	if !f.Region.Empty() && f.World != (image.Point{}) {
		area = area.Add(world.Shift(f.World, shape.Bounds().Max))
	}
	if !area.In(shape.Bounds()) {
		return Frame{}, fmt.Errorf("--region reaches outside the %dx%d world", shape.Width, shape.Height)
	}
	frame := Fit(area, usualSide, f.Look.Palette(shape))
	frame.World = shape.Bounds().Max
	if f.Scale != nil {
		frame.Zoom, frame.Scale = int(f.Scale.Num().Int64()), int(f.Scale.Denom().Int64())
	} else if frame.Scale > 1 {
		note(fmt.Sprintf("drawing at --scale 1/%d, to stay within %d pixels a side", frame.Scale, usualSide))
	}
	return frame, frame.Validate(shape, maxSide)
}
