package picture

import (
	"image/color"
	"testing"

	"github.com/lifeplus/lifeplus/life"
)

func TestTrailsDimFromANewbornTowardsBlack(t *testing.T) {
	luma := func(c color.RGBA) int { return int(color.GrayModel.Convert(c).(color.Gray).Y) } //nolint:forcetypeassert // its model's
	for i, palette := range []Palette{Rainbow(), Plain(), change(), MustLook("color-blind").Palette(life.Shape{}), TwoColors()} {
		for states := 3; states <= life.MaxStates; states++ {
			p := palette.Among(states - 2)
			before := luma(p.X[0])
			for state := 2; state < states; state++ {
				now := luma(p.Faded(state, states-2))
				if now > before+1 || now == 0 || states <= 16 && now >= before { // a long trail's steps are within rounding
					t.Fatalf("palette %d: state %d of %d has brightness %d, after %d", i, state, states, now, before)
				}
				before = now
			}
		}
	}
}
