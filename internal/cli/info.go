package cli

import (
	"cmp"
	"errors"
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
)

func newInfo() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "info FILE",
		Short: "Describe a pattern or a saved world, without making a world",
		Long: `Print the rule, population and bounding box of FILE (- for standard input), and
what else it says. A rule or grid that Life+ cannot run is refused as it is by
run, unless --rule or --edge replaces it.`,
		Example: `  lifeplus info gun.rle
  lifeplus info big.npz --json
  lifeplus info klein.rle --edge torus`,
		Args: optionalFile,
	}
	var options start.Options
	addRuleFlag(cmd, &options)
	addEdgeFlag(cmd, &options)
	var invert bool
	addInvertFlag(cmd, &invert)
	asJSON := cmd.Flags().Bool("json", false, "print the result as JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return badInput(errors.New("info needs a FILE, or - for standard input"))
		}
		report, err := describeFile(cmd, args[0], options, invert)
		if err != nil {
			return err
		}
		if *asJSON {
			return printJSON(cmd, report)
		}
		return report.print(cmd)
	}
	return cmd
}

type fileReport struct {
	Format string `json:"format"`
	Name   string `json:"name,omitempty"`
	Author string `json:"author,omitempty"`
	ruleReport
	Population  uint64   `json:"population"`
	Fading      *uint64  `json:"fading,omitempty"` // with more than two states
	Width       int      `json:"width"`
	Height      int      `json:"height"`
	Holes       *uint64  `json:"holes,omitempty"` // in a full world; the width and height are then theirs
	Generation  uint64   `json:"generation"`
	Colors      int      `json:"colors"`
	Ages        bool     `json:"ages"`
	WorldWidth  int      `json:"world_width,omitempty"`
	WorldHeight int      `json:"world_height,omitempty"`
	Edge        string   `json:"edge,omitempty"`
	Seed        *uint64  `json:"seed,string,omitempty"`
	Comments    []string `json:"comments,omitempty"`

	PictureOf captionReport `json:"picture_of,omitzero"`

	ruleAssumed bool
}

// captionReport is the world that a PNG shows, and not the one that it gives.
type captionReport struct {
	Rule       string  `json:"rule,omitempty"`
	Plan       string  `json:"plan,omitempty"`
	Width      int     `json:"width,omitempty"`
	Height     int     `json:"height,omitempty"`
	Edge       string  `json:"edge,omitempty"`
	Seed       *uint64 `json:"seed,string,omitempty"`
	Generation *uint64 `json:"generation,omitempty"`
}

func newCaptionReport(c pattern.Caption) captionReport {
	r := captionReport{Plan: c.Plan, Width: c.Size.X, Height: c.Size.Y, Seed: c.Seed, Generation: c.Generation}
	if c.Rule != nil {
		r.Rule = c.Rule.String()
	}
	if c.Edge != nil {
		r.Edge = c.Edge.String()
	}
	return r
}

func describeFile(cmd *cobra.Command, path string, options start.Options, invert bool) (fileReport, error) {
	p, err := openPattern(cmd, path)
	if err == nil && invert {
		err = p.Invert()
	}
	if err != nil {
		return fileReport{}, err
	}
	spec, given, err := start.Given(options, p)
	if err != nil {
		return fileReport{}, err
	}
	for _, text := range p.Notes {
		note(cmd, text)
	}
	bar := newProgress(cmd, "counting")
	defer bar.close()
	p = p.Under(spec.Rule)
	extent, err := p.Measure(cmd.Context(), bar.set)
	report := newFileReport(p, spec, given, extent)
	if options.Rule == nil && p.Plan != nil {
		report.ruleReport = ruleReport(p.Plan.Describe(p.Generation))
	} else if plain, err := spec.At(p.Generation); err == nil {
		report.Rule = plain.String()
	}
	report.ruleAssumed = p.Rule == "" && options.Rule == nil
	return report, err
}

func newFileReport(p *pattern.Pattern, spec ruletext.Spec, given start.Bounds, extent pattern.Extent) fileReport {
	r := fileReport{
		Format: p.Format, Name: p.Name, Author: p.Author, Comments: p.Comments,
		ruleReport: ruleReport{Rule: spec.Rule.String()},
		Generation: p.Generation, Seed: p.Seed, Colors: colorCount(p.TwoColors || spec.TwoColors), Ages: p.Ages,
		Population: extent.Population, Width: extent.Live.Dx(), Height: extent.Live.Dy(),
		WorldWidth: given.Size.X, WorldHeight: given.Size.Y,
		PictureOf: newCaptionReport(p.Caption),
	}
	if p.Fading > 0 {
		r.Fading = &extent.Fading
	}
	if p.Inverted {
		r.Holes = &extent.Population
		if cells := uint64(r.WorldWidth) * uint64(r.WorldHeight); cells > 0 && cells >= extent.Population {
			r.Population = cells - extent.Population
		}
	}
	if given.Edge != nil {
		r.Edge = given.Edge.String()
	}
	return r
}

func (r fileReport) print(cmd *cobra.Command) error {
	w := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	line := func(known bool, label, value string) {
		if known {
			fmt.Fprintf(w, "%s\t%s\n", label, value)
		}
	}
	line(true, "format", r.Format)
	line(r.Name != "", "name", r.Name)
	line(r.Author != "", "author", r.Author)
	line(!r.ruleAssumed, "rule", r.Rule)
	line(r.ruleAssumed, "rule", r.Rule+" (the file names none)")
	r.printKnobs(w)
	line(r.Holes == nil || r.WorldWidth > 0 && r.WorldHeight > 0, "population", fmt.Sprint(r.Population))
	if r.Fading != nil {
		line(true, "fading", fmt.Sprint(*r.Fading))
	}
	if r.Holes != nil {
		line(true, "holes", fmt.Sprint(*r.Holes, " in a full world"))
	}
	line(true, "bounding box", fmt.Sprintf("%dx%d", r.Width, r.Height))
	line(r.WorldWidth+r.WorldHeight > 0, "world", fmt.Sprintf("%dx%d", r.WorldWidth, r.WorldHeight))
	line(r.Edge != "", "edge", r.Edge)
	line(r.Seed != nil, "seed", fmt.Sprint(*cmp.Or(r.Seed, new(uint64))))
	line(r.Generation > 0, "generation", fmt.Sprint(r.Generation))
	line(r.Colors > 1, "colors", fmt.Sprint(r.Colors))
	line(r.Ages, "ages", "saved")
	if c := r.PictureOf; c != (captionReport{}) {
		fmt.Fprintln(w, "\na picture of")
		line(c.Rule != "", "  rule", c.Rule)
		line(c.Plan != "", "  plan", c.Plan)
		line(c.Width > 0, "  world", fmt.Sprintf("%dx%d", c.Width, c.Height))
		line(c.Edge != "", "  edge", c.Edge)
		line(c.Seed != nil, "  seed", fmt.Sprint(*cmp.Or(c.Seed, new(uint64))))
		line(c.Generation != nil, "  generation", fmt.Sprint(*cmp.Or(c.Generation, new(uint64))))
	}
	if len(r.Comments) > 0 {
		fmt.Fprintln(w)
	}
	if err := w.Flush(); err != nil {
		return err
	}
	for _, text := range r.Comments {
		fmt.Fprintln(cmd.OutOrStdout(), text)
	}
	return nil
}
