package enginetest

import (
	"embed"
	"fmt"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// The vectors come from a separate implementation. They are embedded so that a
// test binary can be carried to a machine with another GPU.
//
//go:embed testdata/*.tsv
var vectorFiles embed.FS

// Vector is a run from a random fill, and its known result.
type Vector struct {
	Name       string
	shape      life.Shape
	state      engine.State
	fill       life.Prob
	steps      uint64
	population uint64
	fading     uint64
	digests    life.Digests
}

// KnownRuns returns all vectors.
func KnownRuns(t *testing.T) (all []Vector) {
	for _, file := range []string{"basic", "weights-colors"} {
		text, err := vectorFiles.ReadFile("testdata/" + file + ".tsv")
		must(t, err)
		for i, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
			v := Vector{Name: fmt.Sprintf("%s:%d", file, i+2)}
			var edge, rule, fill string
			var colors int
			_, err := fmt.Sscanf(line, "%dx%d %s %s %d %s %d %d %d %d %s %s %s", &v.shape.Width, &v.shape.Height, &edge, &rule,
				&v.state.Seed, &fill, &colors, &v.state.Generation, &v.steps, &v.population, &v.digests.Cells, &v.digests.Ages, &v.digests.Colors)
			must(t, err)
			v.shape.Edge, err = life.ParseEdge(edge)
			must(t, err)
			v.state.Plan, v.fill, v.shape.TwoColors = knobs.Plain(life.MustRule(rule)), life.MustProb(fill), colors == 2
			v.digests.Colors = strings.TrimPrefix(v.digests.Colors, "-")
			all = append(all, v)
		}
	}
	return all
}

// Check runs the vector and returns an error if the result is not the known one.
func (v Vector) Check(open Open, ages bool) error {
	if v.shape.Ages = ages; !ages {
		v.digests.Ages = ""
	}
	e, err := open(v.shape, v.state)
	if err != nil {
		return err
	}
	defer e.Close()
	if err := e.Fill(v.fill); err != nil {
		return err
	}
	if err := e.Step(v.steps); err != nil {
		return err
	}
	tally, err := e.Tally()
	if err != nil {
		return err
	}
	digests, err := life.Digest(e)
	if err != nil {
		return err
	}
	if digests != v.digests || tally.Population != v.population || tally.Fading != v.fading {
		return fmt.Errorf("%s on %+v: got %+v and %+v, want %d alive, %d fading and %+v",
			e.State().Rule(), v.shape, tally, digests, v.population, v.fading, v.digests)
	}
	return nil
}

// Vectors checks every vector. Small ones also run without ages, which engines
// step in other ways.
func Vectors(t *testing.T, open Open) {
	for _, v := range KnownRuns(t) {
		t.Run(v.Name, func(t *testing.T) {
			must(t, v.Check(open, true))
			if v.shape.Cells() < 1<<16 {
				must(t, v.Check(open, false))
			}
		})
	}
}
