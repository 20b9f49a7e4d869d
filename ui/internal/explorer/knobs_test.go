package explorer

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/series"
)

const coast = "B3=b/S23,4=s --across b=0:1 --up s=0.5:0.9"

// typing returns a user of a soup of 5 × 3 plots who has typed a rule.
func typing(t *testing.T, text string) *user {
	u := newUser(t, start.Options{Size: image.Pt(160, 96)}, 0)
	u.Rule.SetText(text)
	u.settle()
	return u
}

// expectRecipe checks the world's own rule, and not the one last asked for.
func (u *user) expectRecipe(want string) {
	u.t.Helper()
	if u.settle(); u.Rule.Recipe().String() != want {
		u.t.Fatalf("the rule is %s, want %s; notices: %v", u.Rule.Recipe(), want, u.Notices.list)
	}
}

func (u *user) step(steps int) {
	for range steps {
		u.Player.Step()
	}
	u.settle()
}

func TestTheSlidersFollowAKnobAndItsDragIsOneUndo(t *testing.T) {
	u := typing(t, "Life")
	u.Knobs.AddAsynchrony()
	u.expectRecipe("B3=a/S23,0145678=1-a --set a=0.7")
	span := u.Knobs.Span(u.Rule.Recipe().Settings[0])
	for _, stop := range []int{10, 50, 180} {
		u.Knobs.Slide(knobs.SetTo("a", span.At(stop)))
	}
	const want = "B3=0.9/S23,0145678=0.1"
	if got := u.Rule.Chances().String(); got != want {
		t.Errorf("before the world has it, the sliders show %s", got)
	}
	u.Rule.EndSlide()
	if u.settle(); u.World.Status.Rule().String() != want {
		t.Errorf("the world follows %s", u.World.Status.Rule())
	}
	u.Timeline.Undo()
	u.expectRecipe("B3=a/S23,0145678=1-a --set a=0.7")
}

func TestMakingKnobsWithoutTyping(t *testing.T) {
	b3, s4, s5 := life.Birth(3), life.Survival(4), life.Survival(5)
	for _, c := range []struct {
		from string
		do   func(*user)
		want string
	}{
		{"B3/S23", func(u *user) { u.Knobs.AddNoise() },
			"B01245678=noise,3=1-noise/S0145678=noise,23=1-noise --set noise=0.001"},
		{"B3/S23,4=0.5", func(u *user) { u.Knobs.Link(b3, s4) }, "B3=k/S23,4=k --set k=0.75"},
		{"B3=k/S23", func(u *user) { u.Knobs.Follow(s5, "1-k") }, "B3=k/S23,5=1-k --set k=0.5"},
		{"B3=k/S23,4=k", func(u *user) { u.Knobs.Unlink(b3, s4) }, "B3=0.5/S23,4=0.5"},
		{"B3=k/S23,4=k", func(u *user) { u.Rule.SlideChance(s4, life.Certain()) }, "B3=k/S234 --set k=0.5"},
		{"B3/S23", func(u *user) { u.Knobs.VarySlider(s4, knobs.Up) }, "B3/S23,4=s4 --up s4=0:1"},
		{"B3=(2*k)/S23", func(u *user) { u.Knobs.Vary("k", knobs.Across) }, "B3=(2*k)/S23 --across k=0:0.5"},
		{"B3=(1/(1+exp(t)))/S", func(u *user) { u.Knobs.Vary("t", knobs.Up) }, "B3=(1/(1+exp(t)))/S --up t=-5:5"},
		{"B3=(1/t)/S --set t=2", func(u *user) { u.Knobs.Vary("t", knobs.Up) }, "B3=(1/t)/S --up t=1:5"},
		{"mazes", func(u *user) { u.Knobs.Vary("q", knobs.Ramp) }, "B3/S23,0145678=q --ramp q=0.75@0,1@2000,0.75@4000"},
		{"Life", func(u *user) { u.Knobs.VarySlider(b3, knobs.Ramp) }, "B3=b3/S23 --ramp b3=1@0,0.5@2000,1@4000"},
		{coast, func(u *user) { u.Knobs.Vary("s", knobs.Across) }, "B3=b/S23,4=s --up b=0:1 --across s=0.5:0.9"},
		{coast, func(u *user) { u.Knobs.Vary("s", knobs.Set) }, "B3=b/S23,4=s --across b=0:1 --set s=0.7"},
		{coast, func(u *user) { u.Knobs.VarySlider(s5, knobs.Up) },
			"B3=b/S23,4=s,5=s5 --across b=0:1 --set s=0.7 --up s5=0:1"},
		{coast, func(u *user) { u.Rule.SetText("B36=b/S23") }, "B36=b/S23 --across b=0:1"},
		{coast, func(u *user) { u.Rule.SetText("lifeplus --rule 'mazes' --up='q=0:1'\n") },
			"B3/S23,0145678=q --up q=0:1"},
		{"mazes", func(u *user) { u.Rule.SetNeighborhood(life.MustRule("B/SV").Neighborhood()) },
			"B3/S23,014=qV --set q=0.75"},
	} {
		u := typing(t, c.from)
		u.Player.Hold(true) // a ramp would run
		c.do(u)
		if u.settle(); u.Rule.Recipe().String() != c.want {
			t.Errorf("from %s came %s, want %s; %v", c.from, u.Rule.Recipe(), c.want, u.Notices.list)
		}
	}
}

func TestABadFormulaIsRefusedWithItsCause(t *testing.T) {
	for text, cause := range map[string]string{
		"B3=(2*b)/S23":                 "with b=0.75, B3=(2*b) is 1.5, outside 0 to 1 (at x=96)",
		"B3=(0/b)/S23":                 "zero",
		"B3=b/S23 --set c=1":           "no knob c",
		"B3=b/S --set b=1 --up b=0:1":  "given twice",
		"B3=b/S23 --ramp b=0@50,1@10":  "out of order",
		"B3=(9^9^9)/S23":               "power",
		"B3=b/S23 --size 100 --up b=0": "--size",
	} {
		u := typing(t, coast)
		u.Rule.SetText(text)
		u.expectNotice(cause)
		u.expectRecipe(coast)
	}
}

func TestPickingAndSpreadingCanBeUndone(t *testing.T) {
	u := typing(t, coast)
	got := u.Landscape.Describe(image.Pt(40, 90))
	if u.Tools.Tool != Pick || got != "B3=0.25/S23,4=0.5 at b=0.25, s=0.5" {
		t.Errorf("the tool is %s, and the place has %s", u.Tools.Tool, got)
	}
	u.step(5)
	before := u.contents()
	for want, box := range map[string]image.Rectangle{
		"--set b=0.25 --set s=0.9":            image.Rect(40, 10, 40, 10),
		"--across b=0.25:0.75 --up s=0.7:0.9": image.Rect(40, 10, 100, 40),
		"--across b=0:0.5 --up s=0.5:0.7":     image.Rect(40, 40, 44, 90),
	} {
		u.drag(box.Max.X, box.Max.Y, box.Min.X, box.Min.Y)
		u.expectRecipe("B3=b/S23,4=s " + want)
		u.step(3)
		u.Timeline.Undo()
		if u.expectRecipe(coast); u.contents() != before {
			t.Errorf("after %s, Undo gave another world", want)
		}
	}
}

func TestTheEdgesCarryRoundValuesWhereTheyHold(t *testing.T) {
	plan := typing(t, coast).World.Status.Plan
	got := fmt.Sprint(Ticks(plan, plan.Settings()[0], 60), Ticks(plan, plan.Settings()[1], 30))
	if want := "[{0 16} {0.5 80} {1 144}] [{0.6 64} {0.8 32}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestPaintedPlotsKeepTheirRule(t *testing.T) {
	u := typing(t, "B012345678/S012345678")
	u.Tools.Choose(PaintPlots)
	u.Painter.Size = 1
	u.drag(5, 40, 100, 40)
	u.expectNotice("Spray or Fill")
	u.Rule.SetText("B/S")
	if u.step(1); u.World.Status.Population != 4*32*32 || len(u.Painter.Outline()) != 10 {
		t.Errorf("%d cells live within %v", u.World.Status.Population, u.Painter.Outline())
	}
	if _, err := u.Exporter.Command(true); err == nil || !strings.Contains(err.Error(), "painted plots") {
		t.Errorf("Copy as command says %v", err)
	}
	u.Painter.Paint = u.Painter.Paints()[1]
	u.click(40, 40)
	if u.step(1); u.World.Status.Population != 3*32*32 {
		t.Errorf("with one plot's paint removed, %d cells live", u.World.Status.Population)
	}
	for _, want := range []bool{true, true, false} { // the removal, the rule, the stroke
		u.Timeline.Undo()
		if u.settle(); u.World.Status.Plan.Painted() != want {
			t.Fatalf("painted is %v with %q left to undo", !want, u.World.Status.Undo)
		}
	}
}

func TestThePlanOutlastsFilesEnginesAndResizing(t *testing.T) {
	const recipe = "B3=b/S23,4=s --across b=0:1 --ramp s=0@0,1@20"
	u, folder := typing(t, recipe), t.TempDir()
	if line, _ := u.Exporter.Command(false); !strings.Contains(line, "--across 'b=0:1' --ramp 's=0@0,1@20'") {
		t.Errorf("the command is %s", line)
	}
	u.Tools.Choose(PaintPlots)
	u.Painter.Size = 3
	u.click(80, 40)
	u.step(4)
	u.Exporter.Save(filepath.Join(folder, "a.npz"))
	u.Exporter.Save(filepath.Join(folder, "a.rle"))
	u.expectNotice("a.rle will not hold the landscape or the ramp")
	u.step(6)
	want := u.contents()
	u.Rule.SetText("Life")
	u.Loader.Open(filepath.Join(folder, "a.npz"))
	u.Engines.Switch(engine.Ref)
	u.settle()
	if u.step(6); u.contents() != want {
		t.Error("the saved world goes on differently")
	}
	u.Timeline.Seek(5)
	if u.step(5); u.contents() != want {
		t.Error("the rewound world goes on differently")
	}
	u.Loader.Resize(life.Shape{Width: 224, Height: 96})
	u.expectRecipe(recipe)
	if _, painted := u.World.Status.Plan.PaintAt(image.Pt(4, 0)); !painted || u.World.Status.Plan.PaintedPlots() != 9 {
		t.Error("the paint did not stay with its cells")
	}
}

func TestAKeptLandscapeComesBackAsItWasLeft(t *testing.T) {
	newHome(t)
	u := visit(t, &start.Options{Size: image.Pt(160, 96)})
	u.Rule.SetText(coast)
	u.Tools.Choose(PaintPlots)
	u.click(80, 40)
	u.View.Camera.ZoomMiddle(3)
	if err := u.KeepNow(); err != nil {
		t.Fatal(err)
	}
	next := visit(t, nil)
	next.expectRecipe(coast)
	u.step(3)
	if next.step(3); next.contents() != u.contents() || !next.World.Status.Plan.Painted() {
		t.Error("the kept world goes on differently")
	}
	if next.View.Cells() != u.View.Cells() {
		t.Errorf("%v is in view, and not %v", next.View.Cells(), u.View.Cells())
	}
}

func TestAPresetKeepsItsKnobs(t *testing.T) {
	u := typing(t, "B3=b/S23,4=s --across b=0:1 --ramp s=0.5@100,1@300")
	const stored = "B3=b/S23,4=s --across b=0:1 --ramp s=0.5@0,1@200"
	if err := u.Presets.Keep("mine"); err != nil || u.Settings.Presets[0].Rule != stored {
		t.Fatalf("the presets are %v, %v", u.Settings.Presets, err)
	}
	all := u.Presets.All()
	u.try(all[3])
	u.expectRecipe("B3=a/S23,0145678=1-a --set a=0.7")
	u.step(7)
	u.try(all[len(all)-1])
	u.expectRecipe("B3=b/S23,4=s --across b=0:1 --ramp s=0.5@7,1@207")
	if current, own := u.Presets.Current(); !own || current.Name != "mine" {
		t.Errorf("the preset is %v", current)
	}
}

func TestARampUpAndBackIsPlottedAndFilmed(t *testing.T) {
	u := typing(t, "B012345678=p/S012345678=p")
	u.step(3)
	u.Knobs.Set(RoundTrip{decimal.Zero, decimal.New(1, 0), 8}.Setting("p", 3))
	u.step(20)
	legs := series.Legs(u.World.Session.Series.Span(0, 99, 99), "p")
	if len(legs) != 2 || !legs[0].Rising || legs[1].Rising || legs[1].Values[0] != 1 ||
		legs[1].Samples[0].Generation != 11 {
		t.Errorf("the legs are %v", legs)
	}
	var csv strings.Builder
	if _ = u.World.Session.Series.WriteCSV(&csv, 5); !strings.Contains(csv.String(), "knob_p\n") ||
		!strings.HasSuffix(csv.String(), ",0.25\n") {
		t.Errorf("the table is\n%s", &csv)
	}

	path := filepath.Join(t.TempDir(), "ramp.gif")
	u.FilmRamp(path, Shoot{Frame: u.View.Frame(image.Rect(0, 0, 8, 8), u.View.Camera.Zoom), Every: 4, FPS: 10})
	u.until("the film", func() bool { return u.Recorder.Recording == nil })
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if film, err := gif.DecodeAll(bytes.NewReader(file)); err != nil || len(film.Image) != 5 {
		t.Errorf("the film of generations 3 to 19 is wrong: %v; %v", err, u.Notices.list)
	}
}

func TestARampBeginsWhereTheWorldHasGotTo(t *testing.T) {
	u := typing(t, "B3=b/S23")
	u.Player.Step()
	u.Player.Step()
	u.Knobs.Set(RoundTrip{decimal.Zero, decimal.New(1, 0), 8}.Setting("b", u.World.Status.Generation))
	u.expectRecipe("B3=b/S23 --ramp b=0@2,1@10,0@18")
}

func TestAnExampleIsOneUndoAway(t *testing.T) {
	u := typing(t, "mazes")
	before := u.contents()
	example := ruletext.Examples()[0]
	u.Gallery.Show(u.entry(example.Name))
	u.expectRecipe(example.Text)
	if u.View.Cells() != u.World.Status.Shape.Bounds() || !u.Player.Moving() {
		t.Errorf("%v of %v is in view", u.View.Cells(), u.World.Status.Shape)
	}
	u.Timeline.Undo()
	if u.expectRecipe("B3/S23,0145678=q --set q=0.75"); u.contents() != before {
		t.Error("Undo gave another world")
	}
}
