package machine

import (
	"fmt"
	"math"
	"math/bits"
	"strings"

	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/life"
)

// kindOf names the jobs that share their timings.
func kindOf(job opengl.Job) string {
	cells := math.Round(math.Log2(float64(min(job.Shape.Cells(), maxTrialCells))))
	words := append([]string{fmt.Sprintf("2^%v cells", cells), chanceOf(job)}, traitsOf(job)...)
	if job.Shape.Width < 256 { // rows of a texel or two
		words = append(words, "narrow")
	}
	return strings.Join(words, ", ")
}

// chanceOf names how much drawing a rule needs.
func chanceOf(job opengl.Job) string {
	switch grouping := job.Plan.Grouping(); {
	case job.Plan.Landscape():
		return "a landscape"
	case !job.Plan.Uniform():
		return "a ramp"
	case grouping.Blocks == 0:
		return "no chance"
	case grouping.Blocks == 1:
		return "coarse chances"
	case grouping.Groups <= 4:
		return "fine chances"
	}
	return "many chances"
}

// traitsOf names what else gives a job code of its own.
func traitsOf(job opengl.Job) (traits []string) {
	if job.Plan.Rule().Neighborhood() != (life.Neighborhood{}) {
		traits = append(traits, "weights")
	}
	if looksUp(job) {
		traits = append(traits, "many arrangements")
	} else if job.Plan.Grouping().Arranged() {
		traits = append(traits, "arrangements")
	}
	if job.Shape.TwoColors {
		traits = append(traits, "two colors")
	}
	if fading := job.Plan.Grouping().Fading; fading > 0 { // those with as many layers are alike
		traits = append(traits, fmt.Sprint("up to ", 1<<bits.Len(uint(1+fading)), " states"))
	}
	if job.Shape.Ages {
		traits = append(traits, "ages")
	}
	return traits
}

// looksUp reports whether the job has so many chances that only the shader for any arrangements takes it.
func looksUp(job opengl.Job) bool { return job.Plan.Grouping().Intricate() }

// checkName names the kernels that share a check.
func (g *gpu) checkName(job opengl.Job, r opengl.Route) string {
	words := append([]string{string(r.Path), chanceOf(job), job.Shape.Edge.String()}, traitsOf(job)...)
	if r.General {
		words = append(words, "any rule")
	}
	if job.Shape.Width%128 != 0 {
		words = append(words, "ragged rows")
	}
	if g.censuses {
		words = append(words, "census")
	}
	return strings.Join(words, ", ")
}
