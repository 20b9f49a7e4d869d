package cli

import (
	"errors"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/run/start"
)

func addOutputFlags(cmd *cobra.Command, o *run.Outputs) {
	flags := cmd.Flags()
	flags.StringArrayVarP(&o.Paths, "out", "o", nil, "a `FILE` to write; may be given several times")
	flags.Func("region", "the cells `X,Y,W,H` that pictures and films show, or live to crop a picture (default all)", func(text string) (err error) {
		if o.Live = strings.EqualFold(strings.TrimSpace(text), "live"); !o.Live {
			o.Region, err = parseRegion(text)
		}
		return err
	})
	flags.Func("scale", "the `PIXELS` a cell in pictures and films, such as 4 or 1/8 (default 1, or less to fit)", into(&o.Scale, save.ParseScale))
	addPaletteFlag(cmd, &o.Look)
	o.Every = 1
	flags.Func("every", "the steps `N` between a film's frames (default 1)", into(&o.Every, parseCount))
	flags.IntVar(&o.FPS, "fps", save.UsualFPS, "a film's frames `N` a second")
}

func addPaletteFlag(cmd *cobra.Command, look *picture.Look) {
	cmd.Flags().Func("palette", "the `COLORS`: a name, or your own like '#102030,#ffeedd,#aa5500', the empty cell's "+
		"first; add +trails to either. The names are "+strings.Join(picture.Names(), ", "), into(look, picture.ParseLook))
	_ = cmd.RegisterFlagCompletionFunc("palette", cobra.FixedCompletions(picture.Names(), cobra.ShellCompDirectiveNoFileComp))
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

func formatList() string {
	var lines []string
	for _, format := range save.Formats() {
		lines = append(lines, fmt.Sprintf("  %-9s%s", format.Ending, format.About))
	}
	return strings.Join(lines, "\n")
}

// checkOutputFlags refuses files that cannot be written, and flags that no output would use.
func checkOutputFlags(cmd *cobra.Command, o *run.Outputs) error {
	for _, path := range o.Paths {
		if _, err := save.Check(path); err != nil {
			return err
		}
	}
	switch given := cmd.Flags().Changed; {
	case (given("region") || given("scale")) && !o.ShowAges():
		return errors.New("--region and --scale need an --out that ends in .png, .gif or .mp4")
	case given("palette") && !o.ShowAges() && !slices.ContainsFunc(o.Paths, save.IsPage):
		return errors.New("--palette needs an --out that shows colors, such as a .png, .gif, .mp4 or .html")
	case (given("every") || given("fps")) && o.Of(save.KindFilm) == nil:
		return errors.New("--every and --fps need an --out that ends in .gif or .mp4")
	}
	return nil
}
