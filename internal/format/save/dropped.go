package save

import (
	"fmt"

	"github.com/lifeplus/lifeplus/internal/format/page"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// Dropped returns a note for each thing that a world loses in a file of this name.
// Pictures and films get no notes.
func Dropped(path string, shape life.Shape, plan *knobs.Plan) (notes []string) {
	format, err := FormatOf(path)
	ending := pattern.Format(format.Ending)
	if err != nil || format.Kind != KindWorld || ending == pattern.FormatNPZ || ending == page.Ending {
		return nil
	}
	if shape.TwoColors && ending == pattern.FormatPlaintext {
		notes = append(notes, path+" will not hold the colors; .rle and .npz do")
	}
	if plan.Uniform() {
		return notes
	}
	lost, kept := "the painted plots", "the middle plot's rule"
	switch {
	case plan.Has(knobs.Ramp) && plan.Landscape():
		lost, kept = "the landscape or the ramp", "the middle plot's rule at that generation"
	case plan.Has(knobs.Ramp):
		lost, kept = "the ramp", "the rule at that generation"
	case plan.Has(knobs.Across) || plan.Has(knobs.Up):
		lost, kept = "the landscape", "the middle plot's rule"
	}
	if ending == pattern.FormatNPY {
		kept = "the cells"
	}
	return append(notes, fmt.Sprintf("%s will not hold %s, only %s; .npz holds all", path, lost, kept))
}
