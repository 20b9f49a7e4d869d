package start

import (
	"image"
	"slices"

	"github.com/shopspring/decimal"
	"golang.org/x/image/draw"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

// Portrait is a picture whose brightness sets a knob, plot by plot.
type Portrait struct {
	Shades       *image.Gray
	Recipe       knobs.Recipe // with one value for each knob
	Knob         string
	Dark, Bright decimal.Decimal // its values at the picture's darkest and brightest
}

// Start returns a soup in the picture's proportions, whose plots are painted with the rule at those values.
func (p Portrait) Start() (*Start, error) {
	const plotSide, mostPlots, levels = 32, 96, 32
	size := p.Shades.Rect.Size()
	plots := size.Mul(mostPlots).Div(max(size.X, size.Y))
	small := image.NewGray(image.Rect(0, 0, max(1, plots.X), max(1, plots.Y)))
	draw.BiLinear.Scale(small, small.Rect, p.Shades, p.Shades.Rect, draw.Src, nil)
	s, err := New(Options{
		Size: small.Rect.Max.Mul(plotSide), Edge: new(life.Mirror), Ages: new(true),
		Rule: &ruletext.Spec{Recipe: p.Recipe},
	}, nil)
	if err != nil {
		return nil, err
	}
	rules := make([]life.Rule, levels+1)
	for i := range rules {
		value := p.Dark.Add(p.Bright.Sub(p.Dark).Mul(decimal.New(int64(i), 0)).Div(decimal.New(levels, 0)))
		if rules[i], err = p.Recipe.With(knobs.SetTo(p.Knob, value)).At(0); err != nil {
			return nil, err
		}
	}
	darkest, brightest := int(slices.Min(small.Pix)), int(slices.Max(small.Pix))
	if darkest == brightest {
		darkest, brightest = 0, 255
	}
	marks := make([]uint16, len(small.Pix))
	for i, shade := range small.Pix {
		marks[i] = uint16(1 + (int(shade)-darkest)*levels/(brightest-darkest))
	}
	s.State.Plan, err = s.State.Plan.WithPaint(rules, marks)
	return s, err
}
