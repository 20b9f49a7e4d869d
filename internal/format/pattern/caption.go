package pattern

import (
	"cmp"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

// Caption is what a PNG says of the world that it shows. What the file does not say is zero.
type Caption struct {
	Rule       *life.Rule // without knobs; under a plan, that of the middle plot
	Plan       string     // its flags, for people
	Size       image.Point
	Edge       *life.Edge
	Grows      engine.Growth
	Seed       *uint64
	Generation *uint64
}

// CaptionOf describes a world.
func CaptionOf(shape life.Shape, state engine.State) Caption {
	plan := state.Plan
	c := Caption{Size: shape.Bounds().Max, Edge: &shape.Edge, Grows: state.Grows}
	c.Rule, c.Seed, c.Generation = new(state.Rule()), &state.Seed, &state.Generation
	if plan.Settings() != nil || plan.Painted() {
		flags := plan.Recipe().Flags()
		for i := 1; i < len(flags); i += 2 {
			flags[i] = "'" + flags[i] + "'" // formulas have stars and brackets, but no quotes
		}
		c.Plan = strings.Join(flags, " ")
	}
	if plan.Painted() {
		c.Plan += paintedRemark
	}
	return c
}

const captionPrefix = "lifeplus:"

// Texts returns the contents of the caption's tEXt chunks.
func (c Caption) Texts() (texts []string) {
	add := func(key, value string) { texts = append(texts, captionPrefix+key+"\x00"+value) }
	if c.Rule != nil {
		add("rule", c.Rule.String())
	}
	if c.Plan != "" {
		add("plan", c.Plan)
	}
	if c.Size != (image.Point{}) {
		add("size", fmt.Sprintf("%dx%d", c.Size.X, c.Size.Y))
	}
	if c.Edge != nil {
		add("edge", c.Edge.String())
	}
	if c.Grows.Any() {
		add("grows", c.Grows.String())
	}
	if c.Seed != nil {
		add("seed", fmt.Sprint(*c.Seed))
	}
	if c.Generation != nil {
		add("generation", fmt.Sprint(*c.Generation))
	}
	return texts
}

// set passes over a value that makes no sense.
func (c *Caption) set(key, value string) {
	switch value = strings.TrimSpace(value); key {
	case "rule":
		c.Rule = ifValid(ruletext.ParsePlain(value))
	case "plan":
		c.Plan = printable(strings.Join(strings.Fields(value), " "))
	case "size":
		if size, err := parsePair(value, "x"); err == nil && size.X > 0 && size.Y > 0 {
			c.Size = size
		}
	case "edge":
		c.Edge = ifValid(life.ParseEdge(value))
	case "grows":
		c.Grows, _ = engine.ParseGrowth(value)
	case "seed":
		c.Seed = ifValid(strconv.ParseUint(value, 10, 64))
	case "generation":
		c.Generation = ifValid(strconv.ParseUint(value, 10, 64))
	}
}

func ifValid[T life.Rule | life.Edge | uint64](value T, err error) *T {
	if err != nil {
		return nil
	}
	return &value
}

// takeCaption gives a picture the rule and the edge that it names. It may be cropped or scaled, so it starts a world
// of its own size at generation 0, over which a landscape is laid anew. A ramp stays where it had come to.
func (p *Pattern) takeCaption() {
	c := p.Caption
	p.Edge, p.Grows = c.Edge, c.Grows
	if c.Rule == nil {
		return
	}
	p.Rule = c.Rule.String()
	if c.Rule.States() > 2 {
		p.Unrunnable = Unrunnable("a picture does not hold the states of fading cells, as .npz and .rle do")
		return
	}
	flags, painted := strings.CutSuffix(c.Plan, paintedRemark)
	if painted {
		p.Notes = append(p.Notes, "a picture does not hold the rules of painted plots; .npz does")
	}
	spec, err := ruletext.ParseWithFlags(flags)
	if err != nil {
		return
	}
	for _, s := range spec.Settings {
		if s.Kind == knobs.Ramp {
			spec.Recipe = spec.With(knobs.SetTo(s.Knob, s.Middle(*cmp.Or(c.Generation, new(uint64)))))
		}
	}
	p.Plan, _ = spec.Plan(p.Box) // if it does not hold at this size, the middle's rule does
}

const paintedRemark = " # and painted plots"
