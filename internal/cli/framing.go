package cli

import (
	"errors"
	"image"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/run/start"
)

type framing struct {
	save.Framing
	live bool // the region is to be the box around the live cells
}

func (f *framing) addFlags(cmd *cobra.Command) {
	cmd.Flags().Func("region", "the cells `X,Y,W,H` that pictures and films show, or live (default all)", f.setRegion)
	cmd.Flags().Func("scale", "their `PIXELS` a cell, such as 4 or 1/8 (default 1, or less to fit)", into(&f.Scale, save.ParseScale))
}

func (f *framing) setRegion(text string) (err error) {
	if f.live = strings.EqualFold(strings.TrimSpace(text), "live"); !f.live {
		f.Region, err = parseRegion(text)
	}
	return err
}

var regionSyntax = regexp.MustCompile(`^\s*(\d{1,10})\s*,\s*(\d{1,10})\s*,\s*(\d+)\s*[,xX]\s*(\d+)\s*$`)

func parseRegion(text string) (image.Rectangle, error) {
	m := regionSyntax.FindStringSubmatch(text)
	if m == nil {
		return image.Rectangle{}, errors.New("write the left column, top row, width and height, like 100,50,640,480, or live")
	}
	x, _ := strconv.Atoi(m[1]) // ten digits at most
	y, _ := strconv.Atoi(m[2])
	size, err := start.ParseSize(m[3] + "x" + m[4])
	return image.Rectangle{Max: size}.Add(image.Pt(x, y)), err
}
