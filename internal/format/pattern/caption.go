package pattern

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

// Caption is what a PNG says of the world that it shows. A picture may be cropped
// or scaled, so none of this goes into the world that it gives. What the file does
// not say is zero.
type Caption struct {
	Rule       *life.Rule // without knobs; under a plan, that of the middle plot
	Plan       string     // its flags, for people
	Size       image.Point
	Edge       *life.Edge
	Seed       *uint64
	Generation *uint64
}

// CaptionOf describes a world.
func CaptionOf(shape life.Shape, state engine.State) Caption {
	plan := state.Plan
	c := Caption{Size: shape.Bounds().Max, Edge: &shape.Edge}
	c.Rule, c.Seed, c.Generation = new(state.Rule()), &state.Seed, &state.Generation
	if plan.Settings() != nil || plan.Painted() {
		flags := plan.Recipe().Flags()
		for i := 1; i < len(flags); i += 2 {
			flags[i] = "'" + flags[i] + "'" // formulas have stars and brackets, but no quotes
		}
		c.Plan = strings.Join(flags, " ")
	}
	if plan.Painted() {
		c.Plan += " # and painted plots"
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
