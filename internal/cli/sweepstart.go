package cli

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/library"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

// sweepStart is what a sweep's worlds begin with, if not a soup that fills them.
type sweepStart struct {
	flags   worldFlags
	pattern *pattern.Pattern
}

func (s *sweepStart) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Func("pattern", "start from the built-in pattern of this `NAME`", intoNew(&s.flags.builtIn, library.Find))
	flags.Func("patch", "fill only `WxH` cells in the middle of an empty world",
		into(&s.flags.options.Patch, start.ParseSize))
}

// adoptFile opens the pattern, whose rule, size and edge hold unless flags give others.
func (c *sweepCommand) adoptFile(cmd *cobra.Command, args []string) error {
	p, err := c.from.flags.pattern(cmd, args)
	if c.from.pattern = p; p == nil || err != nil {
		return err
	}
	given := cmd.Flags().Changed
	if given("fill") || given("patch") || c.plan.VariesFill() {
		return errors.New("fill and --patch make a random start, so they cannot go with a file or pattern")
	}
	var options start.Options
	if given("rule") {
		options.Rule = &ruletext.Spec{Rule: life.Conway()} // so that the file's need not be readable
	} else if !p.Plan.Uniform() {
		return fmt.Errorf("%s has a landscape or a ramp, which a sweep cannot follow: give --rule", p.File)
	}
	spec, bounds, err := start.Given(options, p)
	if err != nil {
		return err
	}
	if !given("rule") {
		c.rule = &knobs.Spec{Family: knobs.FamilyOfSpec(spec)}
	}
	if c.rule.Bounds == nil {
		if c.edge = cmp.Or(c.edge, bounds.Edge); c.sizes == nil && bounds.Size.X > 0 && bounds.Size.Y > 0 {
			c.sizes = []image.Point{bounds.Size}
		}
	}
	return nil
}

// placeStart gives the plan its Start, once it has its shapes.
func (c *sweepCommand) placeStart(cmd *cobra.Command) (err error) {
	p, patch := &c.plan, c.from.flags.options.Patch
	switch file := c.from.pattern; {
	case file != nil:
		p.Fill = life.Prob{}
		p.Start = &lab.Start{Name: strconv.Quote(filepath.Base(file.File)), Cells: map[life.Shape]*life.Grid{}}
	case patch != image.Point{}:
		p.Start = &lab.Start{Name: fmt.Sprintf("a patch of %dx%d", patch.X, patch.Y), Patch: patch}
	default:
		return nil
	}
	for _, shape := range p.Shapes {
		options := start.Options{
			Size: shape.Bounds().Max, Edge: &shape.Edge, Patch: patch,
			Rule: &ruletext.Spec{Rule: life.Conway()}, Colors: 1, Ages: new(false),
		}
		s, err := start.New(options, c.from.pattern)
		if err == nil && s.Pattern != nil {
			p.Start.Cells[shape], err = cellsOf(cmd, s)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func cellsOf(cmd *cobra.Command, s *start.Start) (*life.Grid, error) {
	host, err := newHost(cmd)
	if err != nil {
		return nil, err
	}
	defer host.Close()
	e, err := openWorld(cmd, host, engine.CPU, s)
	if err != nil {
		return nil, err
	}
	defer e.Close()
	cells := life.NewGrid(s.Shape.Width, s.Shape.Height)
	return cells, e.Read(life.Patch{Cells: cells}, image.Point{})
}

// listOfRange spells a range out as a comma list, and leaves any other text as it is.
func listOfRange(text string) (string, error) {
	if !strings.Contains(text, ":") {
		return text, nil
	}
	values, err := sweep.ParseValues(text)
	var items []string
	for _, value := range values {
		if item := value.Round(0).String(); len(items) == 0 || item != items[len(items)-1] {
			items = append(items, item)
		}
	}
	return strings.Join(items, ","), err
}

func (c *sweepCommand) chooseTimes() error {
	const most = 2000 // each is up to three columns of a row
	p := &c.plan
	if c.times == "" && c.series == "" {
		return nil
	}
	if c.times == "" || strings.EqualFold(c.times, "log") {
		p.Times = lab.LogTimes(min(p.Warmup+p.Steps, life.MaxGeneration))
		return nil
	}
	list, err := listOfRange(c.times)
	if err != nil {
		return fmt.Errorf("--times: %w", err)
	}
	for item := range strings.SplitSeq(list, ",") {
		time, err := parseCount(item)
		if err != nil || len(p.Times) == most || len(p.Times) > 0 && time <= p.Times[len(p.Times)-1] {
			return fmt.Errorf("--times takes log, or up to %d rising generations, like 10,100 or 1:1024:x2", most)
		}
		p.Times = append(p.Times, time)
	}
	return nil
}
