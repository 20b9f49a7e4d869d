package explorer

import (
	"image"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

const lettered = "B2-a,2a=0.25/S12"

var b2a, b2c = life.Birth(2).Arrangements()[0], life.Birth(2).Arrangements()[1]

func under(t *testing.T, text string) *user {
	return newUser(t, start.Options{Size: image.Pt(96, 64), Rule: ruletext.Of(life.MustRule(text))}, 0)
}

func TestArrangementsTakeSlidersAndKnobs(t *testing.T) {
	for want, do := range map[string]func(*user){
		"B2-ac,2a=0.25/S12":                func(u *user) { u.Rule.SlideChance(b2c, life.Prob{}) },
		"B2/S12":                           func(u *user) { u.Rule.SlideChance(b2a, life.Certain()) },
		"B/S12":                            func(u *user) { u.Rule.SlideChance(life.Birth(2), life.Prob{}) },
		"B2-ac,2ac=k/S12 --set k=0.625":    func(u *user) { u.Knobs.Link(b2a, b2c) },
		"B2-a,2a=b2a/S12 --across b2a=0:1": func(u *user) { u.Knobs.VarySlider(b2a, knobs.Across) },
		lettered:                           func(u *user) { u.Knobs.VarySlider(b2a, knobs.Set); u.Knobs.Unlink(b2a) },
	} {
		u := under(t, lettered)
		do(u)
		u.expectRecipe(want)
	}
	if got := Moved(life.MustRule("B2-a3=k/S4i=k"), "k"); got != "B2-a3, S4i" {
		t.Errorf("the knob moves %s", got)
	}
}

func TestLettersGoWhereverTheRuleDoes(t *testing.T) {
	u := under(t, lettered)
	command, err := u.Exporter.Command(false)
	if err != nil {
		t.Fatal(err)
	}
	if err := u.Presets.Keep("mine"); err != nil {
		t.Fatal(err)
	}
	places := map[string]string{"Copy": u.Rule.Text(), "the command": command, "the preset": u.Settings.Presets[0].Rule}
	look := snapshot{palette: u.View.Palette()}
	u.World.do(func(w *session.World) error {
		places["the card"] = look.card(w).Title
		return nil
	})
	u.settle()
	var race Race
	u.Engines.Race([2]string{engine.CPU, engine.CPU}, time.Millisecond, func(r Race) { race = r })
	u.settle()
	u.Rule.SetText("B2/S12") // the nearest by counts
	u.settle()
	places["the race"] = race.Outdated(&u.World.Status)
	if preset, _ := u.Presets.Current(); preset.Name != "" {
		t.Errorf("the rule without letters passes for %s", preset.Name)
	}
	all := u.Presets.All()
	u.try(all[len(all)-1])
	u.expectRecipe(lettered)
	u.Loader.Resize(life.Shape{Width: 50, Height: 50})
	u.expectRecipe(lettered)
	for place, text := range places {
		if !strings.Contains(text, lettered) {
			t.Errorf("%s has %q", place, text)
		}
	}
}

func TestWeightsTakeLettersAwayAndSaySo(t *testing.T) {
	u := under(t, lettered)
	u.Rule.SetNeighborhood(life.Hexagonal())
	u.expectNotice("arrangements are now alike")
	u.expectRecipe("B2/S12H")
	u.Timeline.Undo()
	u.expectRecipe(lettered)
}

func TestPaintedLettersAreSavedAndPicked(t *testing.T) {
	u := under(t, lettered)
	u.Tools.Tool, u.Painter.Size = PaintPlots, 1
	u.click(40, 20)
	u.Rule.SetText("Life")
	path := filepath.Join(t.TempDir(), "painted.npz")
	u.Exporter.Save(path)
	u.Painter.Clear()
	u.Loader.Open(path)
	if u.settle(); u.Landscape.Describe(image.Pt(40, 20)) != lettered+", painted" {
		t.Fatalf("the plot has %q: %v", u.Landscape.Describe(image.Pt(40, 20)), u.Notices.list)
	}
	u.Landscape.Pick(image.Pt(40, 20))
	u.expectNotice("All paint is removed")
	u.expectRecipe(lettered)
}

func TestStripesThatSwapByArrangementCountAsFlashing(t *testing.T) {
	for text, want := range map[string]bool{"B6i/S2-i": true, "B6-i/S": false, "B6/S2i": false} {
		if got := under(t, text).World.Status.Flashes; got != want {
			t.Errorf("that %s flashes is %v", text, got)
		}
	}
}

func TestLettersAreNotLostWithoutAWord(t *testing.T) {
	for _, do := range []func(*user, life.Entry){
		func(u *user, e life.Entry) { u.Rule.SlideChance(e, half) },
		func(u *user, e life.Entry) { u.Knobs.VarySlider(e, knobs.Across) },
		func(u *user, e life.Entry) { u.Knobs.Follow(e, "k") },
	} {
		for e, want := range map[life.Entry]bool{life.Birth(2): true, life.Birth(3): false, b2a: false} {
			u := under(t, lettered)
			if do(u, e); u.noticed("now alike") != want {
				t.Errorf("%s gives the notice: %t", e, !want)
			}
		}
	}
}

func TestAPasteOffersItsRule(t *testing.T) {
	u := under(t, "B2-a/S12")
	for _, header := range []string{"", "x = 2, y = 1, rule = B2ceikn/S21:T9,9\n"} {
		u.Paster.Paste(header + "2o!")
		if u.settle(); u.noticed("is for the rule") {
			t.Errorf("%q has another rule", header)
		}
	}
	u.Paster.Paste("x = 2, y = 1, rule = B3/S2-i34q\n2o!")
	u.expectNotice("is for the rule B3/S2-i34q")
	notices := u.Notices.Current(time.Now())
	notices[len(notices)-1].Offer.Accept()
	u.expectRecipe("B3/S2-i34q")
}
