package page

import (
	"context"
	"slices"
	"strconv"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/glsl"
	"github.com/lifeplus/lifeplus/internal/engine/reference"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/life"
)

// program is what the script needs to run one world. web/file.js has the same type.
type program struct {
	// The page's size. It is larger than the record's where the world would grow.
	Width  int  `json:"width"`
	Height int  `json:"height"`
	Wall   bool `json:"wall"` // it would
	Full   bool `json:"full"` // and its background is like its corner, which need not be empty
	Layers int  `json:"layers"`
	States int  `json:"states"`

	Own     kernel `json:"own"`     // steps under the plan as it was saved
	General kernel `json:"general"` // steps after any slider or knob has moved
	Cover   string `json:"cover"`
	Fill    string `json:"fill"`
	Age     string `json:"age"`
	View    string `json:"view"`

	Drawing drawing  `json:"drawing"`
	Rule    *chances `json:"rule"`
}

// kernel is a shader that steps.
type kernel struct {
	Source string `json:"source"`
	Groups []int  `json:"groups"` // an entry of each group whose threshold it reads
	Trial  trial  `json:"trial"`
}

// trial is a short run from a soup with a known answer, by which a page checks a browser's shaders.
type trial struct {
	Width      int      `json:"width"`
	Height     int      `json:"height"`
	Seed       uint64   `json:"seed,string"`
	Generation uint64   `json:"generation,string"`
	Density    string   `json:"density"`
	Steps      uint64   `json:"steps"`
	Thresholds []uint64 `json:"thresholds"` // of the groups
	Digests    []string `json:"digests"`    // of the layers, in a record's order
}

func programOf(ctx context.Context, shape life.Shape, state engine.State, look picture.Look) (*program, error) {
	growth := state.Growing(shape)
	shape = roomy(shape, growth)
	spec := glsl.Spec{Edge: shape.Edge, Aligned: shape.Width%128 == 0, TwoColors: shape.TwoColors, Fading: shape.Fading}
	source := func(k glsl.Kernel) string {
		s := spec
		s.Kernel, s.Ages = k, k == glsl.View
		return s.WebSource()
	}
	p := &program{
		Width: shape.Width, Height: shape.Height, Wall: growth.Any(), Full: growth.Any() && state.BornOfNothing(),
		Layers: spec.Layers(), States: 2 + shape.Fading, Drawing: drawingOf(look, shape),
		Cover: source(glsl.Cover), Fill: source(glsl.Fill), Age: source(glsl.Age), View: source(glsl.View),
	}
	var err error
	if p.Rule, err = chancesOf(ctx, state.Plan); err != nil {
		return nil, err
	}
	own := spec.For(state.Plan.From(0))
	own.Kernel, own.PlotSide = glsl.Step, 0
	general := own.Generalized()
	// The script gives all thresholds as a landscape's, so it needs one way only.
	if general.PlotSide = state.Plan.Side(); own.General {
		own.PlotSide = general.PlotSide
	}
	if p.Own, err = kernelOf(own, state.Rule()); err != nil {
		return nil, err
	}
	p.General, err = kernelOf(general, uneven(state.Rule(), general))
	return p, err
}

// roomy widens a world that would grow, as far as a page allows. Its cells keep their places within their words.
func roomy(shape life.Shape, growth engine.Growth) life.Shape {
	for margin := 512; margin > 0; margin -= 128 {
		larger := shape
		if growth.X {
			larger.Width += 2 * margin
		}
		if growth.Y {
			larger.Height += 2 * margin
		}
		if Holds(larger) == nil {
			return larger
		}
	}
	return shape
}

// uneven returns the rule with a different chance for each group of a general shader, so that a trial tries them all.
func uneven(r life.Rule, general glsl.Spec) life.Rule {
	for group := range general.Structure.Groups {
		e := general.Structure.First(group)
		if !general.Structure.Arranged() {
			e = e.ByCount()
		}
		r = r.With(e, life.MustProb(strconv.Itoa(min(100, 5+group*37%103))+"%"))
	}
	return r
}

// kernelOf returns a shader with its trial under a rule that fits it.
func kernelOf(spec glsl.Spec, r life.Rule) (kernel, error) {
	k := kernel{Source: spec.WebSource(), Groups: []int{}, Trial: trial{
		Width: 141, Height: 9, Density: "0.37", Steps: 3, Seed: 0xfedcba9876543210, Generation: 1<<32 - 2,
		Thresholds: []uint64{},
	}}
	t := &k.Trial
	if spec.Aligned {
		t.Width = 256
	}
	if spec.General {
		for group := range spec.Structure.Groups {
			k.Groups = append(k.Groups, int(spec.Structure.First(group)))
		}
		t.Thresholds = spec.Structure.Thresholds(r)
	}
	shape := life.Shape{Width: t.Width, Height: t.Height, Edge: spec.Edge, TwoColors: spec.TwoColors, Ages: true}
	state := engine.Plain(r, t.Seed)
	state.Generation = t.Generation
	e, err := reference.New(shape.Under(r), state)
	if err != nil {
		return k, err
	}
	defer e.Close()
	if err := e.Fill(life.MustProb(t.Density)); err != nil {
		return k, err
	}
	if err := e.Step(t.Steps); err != nil {
		return k, err
	}
	t.Digests, err = digestsOf(e)
	return k, err
}

// digestsOf returns those of the layers that a world has.
func digestsOf(w pattern.World) ([]string, error) {
	d, err := life.Digest(w)
	return slices.DeleteFunc([]string{d.Cells, d.Colors, d.Ages, d.States}, func(s string) bool { return s == "" }), err
}
