package knobs

import (
	"image"
	"strings"
	"testing"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/life"
)

// planOf reads a family and its knobs' flags, as Plan.String prints them.
func planOf(size image.Point, text string) (*Plan, error) {
	words := strings.Fields(text)
	var settings []Setting
	for i := 1; i < len(words); i += 2 {
		s, err := ParseSetting(Kind(words[i][2:]), words[i+1])
		if err != nil {
			return nil, err
		}
		settings = append(settings, s)
	}
	return Recipe{life.MustRule(words[0]), settings}.Plan(size)
}

var largest = image.Pt(8192, 8192) // 256 × 256 plots

func TestPlansThatAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"B3=a/S23":                                           "the knob a has no value",
		"B3=a/S23 --set a=1 --up a=0:1":                      "the knob a is given twice: --set a=1 and --up a=0:1",
		"B3=a/S23 --set a=1 --set b=1":                       "has no knob b, only a",
		"B3/S23 --set a=1":                                   "has no knobs",
		"B3=a/S23 --set A=1":                                 "cannot name a knob",
		"B3=a/S23 --set a=0,5":                               "decimal comma",
		"B3=a/S23 --set a=0:1":                               "write it like --set a=0.7",
		"B3=a/S23 --across a=0:1:0.1":                        "write it like --across a=0:1",
		"B3=a/S23 --ramp a=0@10,1@10":                        "out of order: 1@10 follows 0@10",
		"B3=a/S23 --ramp a=0,5@10":                           "with a decimal point",
		"B3=a/S23 --ramp a=0@-1":                             "a whole generation",
		"B3=a/S23 --ramp a=0@72057594037927936":              "past the last generation",
		"B3/S23,45=1-a --set a=2":                            "with a=2, S45=1-a is -1, outside 0 to 1",
		"B3=a/S23 --across a=0:2.55":                         "with a=1.01, B3=a is 1.01, outside 0 to 1 (at x=3232)",
		"B3=(0/a)/S23 --up a=-1:1.55":                        "with a=0, B3=(0/a) divides by zero (at y=4960)",
		"B3=(0/a)/S23 --ramp a=-1@0,1@1000":                  "divides by zero (at generation 500)",
		"B3=(2^n/9)/S23 --across n=0:3":                      "which is not whole",
		"B3=(a+b)/S23 --ramp a=0@0,1@100 --ramp b=1@1,0@101": "(at generation 1)",
		// One plot at one stair, among 16 million.
		"B3=(0/((a-0.7)^2+(b-2)^2+(q-3)^2))/S --across a=0:2.55 --up b=0:2.55 " +
			"--ramp q=0@0,256@256000": "(at x=2240, y=1760, generation 3000)",
	} {
		if _, err := planOf(largest, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", text, err, want)
		}
	}
}

func TestOnlyValuesThatOccurAreChecked(t *testing.T) {
	for _, text := range []string{
		"B3=(0/a)/S23 --across a=-1:1",                       // 256 plots have none in the middle
		"B3=(0/a)/S23 --ramp a=-1@0,1@3",                     // nor have three generations
		"B3=(a+b)/S23 --ramp a=0@0,1@100 --ramp b=1@0,0@100", // never both high at once
		"B3=(1/(1+exp(9000*a*b*q)))/S23 --across a=0:1 --up b=-1:1 --ramp q=0@0,1@72057594037927935",
	} {
		if p, err := planOf(largest, text); err != nil || p.String() != text {
			t.Errorf("%s gave %v, %v", text, p, err)
		}
	}
}

func TestValuesInPlaceAndTime(t *testing.T) {
	const text = "B3=a/S2=b,3=q --across a=0.95:0.3 --up b=0:1 --ramp q=0.2@10,0.9@310,0.5@317"
	p := must(planOf(image.Pt(100, 8200), text))(t)
	if p.Side() != 64 || p.Plots() != image.Pt(2, 129) || p.Area(image.Pt(1, 128)) != image.Rect(64, 8192, 100, 8200) {
		t.Fatalf("%v plots of %d", p.Plots(), p.Side())
	}
	for _, c := range []struct {
		plot       image.Point
		generation uint64
		want       string
	}{
		{image.Pt(0, 0), 0, "B3=0.95/S2,3=0.2"},
		{image.Pt(1, 128), 12, "B3=0.3/S3=0.202734375"},
		{image.Pt(1, 127), 311, "B3=0.3/S2=0.0078125,3=0.84375"},
		{image.Pt(0, 64), life.MaxGeneration, "B3=0.95/S23=0.5"},
	} {
		if got := p.RuleAt(c.plot, c.generation).String(); got != c.want {
			t.Errorf("%v at %d has %s, want %s", c.plot, c.generation, got, c.want)
		}
	}
}

func TestStagesHaveTheThresholdsOfEveryPlotsRule(t *testing.T) {
	text := "B2=(exp(-a*b-q)),3=a,4=0.25/S2=b,3,4=q,5=a --across a=0:1 --up b=0.3:1 --ramp q=0@3,1@9,1@12,0.3@600"
	plain := must(planOf(image.Pt(100, 70), text))(t)
	for _, p := range []*Plan{plain, must(plain.Paint(image.Rect(30, 0, 40, 5), life.MustRule("B3,4=0.25/S23")))(t)} {
		stage, stages := p.Stage(0), map[*Stage]bool{}
		for generation := range uint64(610) {
			stage = stage.At(generation)
			stages[stage] = true
			for i := range p.plotCount() {
				expectThresholds(t, stage, image.Pt(i%p.Plots().X, i/p.Plots().X), generation)
			}
		}
		if want := 1 + 6 + 1 + 256 + 1; len(stages) != want || stage.Until != Forever {
			t.Errorf("%d stages, the last until %d; want %d", len(stages), stage.Until, want)
		}
	}
	if g := plain.Grouping(); g.Groups != 5 || g.Each[1] != (Group{Across: true}) || g.Each[2].Constant != 1<<30 {
		t.Errorf("the grouping is %+v", g)
	}
}

func expectThresholds(t *testing.T, s *Stage, plot image.Point, generation uint64) {
	r := s.Plan.RuleAt(plot, generation)
	for entry := range life.Entry(life.Entries) {
		want := r.Prob(entry)
		got := map[rule.Fate]uint64{rule.Always: 1 << 32}[s.Grouping.Fates[entry]]
		if group := s.Grouping.Fates[entry]; group >= 0 {
			got = s.Thresholds[group].At(plot.X, plot.Y)
		}
		if got != want.Threshold() || uint32(got)<<(4*s.Blocks) != 0 {
			t.Fatalf("entry %d of %v at %d has %d in %d blocks, want %s", entry, plot, generation, got, s.Blocks, want)
		}
	}
}

func TestZoomingAndPinning(t *testing.T) {
	p := must(planOf(image.Pt(160, 160), "B3=a/S2=b,3=q --across a=0:1 --up b=0:1 --ramp q=0@0,1@9"))(t)
	for got, want := range map[*Plan]string{
		must(p.Zoomed(image.Rect(32, -9, 96, 40)))(t): "--across a=0.25:0.5 --up b=0.75:1 --ramp q=0@0,1@9",
		must(p.Pinned(image.Pt(1, 1)))(t):             "--set a=0.25 --set b=0.75 --ramp q=0@0,1@9",
	} {
		if !strings.HasSuffix(got.String(), want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestPaint(t *testing.T) {
	maze := life.MustRule("B3/S12345")
	blank := must(Recipe{Rule: life.Conway()}.Plan(image.Pt(96, 64)))(t)
	p := must(blank.Paint(image.Rect(31, 40, 33, 999), maze))(t)
	if blank.Painted() || p.PaintedPlots() != 2 || p.RuleAt(image.Pt(1, 1), 0) != maze ||
		p.RuleAt(image.Pt(2, 1), 0) != life.Conway() {
		t.Errorf("painted %v, and left %v", p.paint.marks, blank.paint.marks)
	}
	if must(p.Paint(image.Rect(0, 32, 64, 64), maze))(t) != p || p.Unpaint(image.Rect(0, 0, 96, 64)).Painted() {
		t.Error("painting again made a new plan, or unpainting left paint")
	}
	moved := must(p.Resized(image.Pt(224, 1)))(t)
	if moved.PaintedPlots() != 2 || moved.RuleAt(image.Pt(3, 0), 0) != maze {
		t.Errorf("the paint moved to %v", moved.paint.marks)
	}
	if _, err := p.Paint(image.Rect(0, 0, 1, 1), life.MustRule("B2/S34H")); err == nil {
		t.Error("a plot took another neighborhood")
	}
	hexagonal := must(p.Following(Recipe{Rule: p.Rule().WithNeighborhood(life.Hexagonal())}))(t)
	if got := hexagonal.RuleAt(image.Pt(0, 1), 0).String(); got != "B3/S12345H" {
		t.Errorf("the paint became %s", got)
	}
	if shared, own := must(p.Following(Recipe{Rule: life.Rule{}}))(t).BytesBeyond(p), p.BytesBeyond(blank); shared >= own {
		t.Errorf("shared paint takes %d bytes, and new paint %d", shared, own)
	}
}

func BenchmarkPlans(b *testing.B) {
	const text = "B3=(1/(1+exp(s*a-b))),6=(a*b*q)/S23,4=(a+q-a*q*b^0) " +
		"--across a=0:1 --up b=0:1 --ramp q=0@0,1@999,0@2000 --set s=1"
	b.Run("make 256x256 on a ramp", func(b *testing.B) {
		for b.Loop() {
			must(planOf(largest, text))(b).Stage(500)
		}
	})
	b.Run("drag a slider over 32x32", func(b *testing.B) {
		p, value := must(planOf(image.Pt(1024, 1024), text))(b), int64(0)
		for b.Loop() {
			value++
			must(p.Following(p.Recipe().With(SetTo("s", decimal.New(value%1000, -3)))))(b).Stage(500)
		}
	})
}

func TestPaintKeepsItsLetters(t *testing.T) {
	friends, corner := life.MustRule("B2-a/S12"), image.Rect(0, 0, 1, 1)
	blank := must(Recipe{Rule: life.Conway()}.Plan(image.Pt(96, 64)))(t)
	p := must(blank.Paint(corner, friends))(t)
	for _, plan := range []*Plan{p, must(p.Following(Recipe{Rule: life.Rule{}}))(t), blank.WithPaintOf(p, image.Point{}), must(p.Pinned(image.Point{}))(t)} {
		if got := plan.RuleAt(image.Point{}, 0); got != friends || !plan.Grouping().Arranged() {
			t.Errorf("the corner has %s", got)
		}
	}
	if p.Unpaint(corner).Grouping().Arranged() || must(p.Following(Recipe{Rule: p.Rule().WithNeighborhood(life.Hexagonal())}))(t).Grouping().Arranged() {
		t.Error("letters outlasted their paint, or went with weights")
	}
	if _, err := p.Paint(corner, life.MustRule("B3=a/S23")); err == nil {
		t.Error("a plot took a knob")
	}
}
