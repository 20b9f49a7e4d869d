package cli

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math/big"
	"regexp"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

// framing is what pictures and films show.
type framing struct {
	region image.Rectangle
	scale  *big.Rat // pixels a cell
}

func (f *framing) addFlags(cmd *cobra.Command) {
	cmd.Flags().Func("region", "the cells `X,Y,W,H` that pictures and films show (default all)", into(&f.region, parseRegion))
	cmd.Flags().Func("scale", "their `PIXELS` a cell, such as 4 or 1/8 (default 1, or less to fit)", into(&f.scale, parseScale))
}

var (
	regionSyntax = regexp.MustCompile(`^\s*(\d{1,10})\s*,\s*(\d{1,10})\s*,\s*(\d+)\s*[,xX]\s*(\d+)\s*$`)
	scaleSyntax  = regexp.MustCompile(`^([1-9]\d{0,4}|1/[1-9]\d{0,8}|0?\.\d{1,9})$`)
)

func parseRegion(text string) (image.Rectangle, error) {
	m := regionSyntax.FindStringSubmatch(text)
	if m == nil {
		return image.Rectangle{}, errors.New("write the left column, top row, width and height, like 100,50,640,480")
	}
	x, _ := strconv.Atoi(m[1]) // ten digits at most
	y, _ := strconv.Atoi(m[2])
	size, err := start.ParseSize(m[3] + "x" + m[4])
	return image.Rectangle{Max: size}.Add(image.Pt(x, y)), err
}

func parseScale(text string) (*big.Rat, error) {
	if scaleSyntax.MatchString(text) {
		if scale, ok := new(big.Rat).SetString(text); ok && (scale.IsInt() && scale.Sign() > 0 || scale.Num().Int64() == 1) {
			return scale, nil
		}
	}
	return nil, errors.New("write a whole number of pixels a cell, such as 4, or one over a whole number, such as 1/8")
}

// frame returns what the flags ask for. With no --scale it fits usualSide pixels.
func (f *framing) frame(cmd *cobra.Command, shape life.Shape, usualSide, maxSide int) (save.Frame, error) {
	area := cmp.Or(f.region, shape.Bounds())
	if !area.In(shape.Bounds()) {
		return save.Frame{}, fmt.Errorf("--region reaches outside the %dx%d world", shape.Width, shape.Height)
	}
	frame := save.Fit(area, usualSide, picture.Rainbow())
	if shape.TwoColors {
		frame.Palette = picture.TwoColors()
	}
	if f.scale != nil {
		frame.Zoom, frame.Scale = int(f.scale.Num().Int64()), int(f.scale.Denom().Int64())
	} else if frame.Scale > 1 {
		note(cmd, fmt.Sprintf("drawing at --scale 1/%d, to stay within %d pixels a side", frame.Scale, usualSide))
	}
	return frame, frame.Validate(shape, maxSide)
}
