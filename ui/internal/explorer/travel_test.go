package explorer

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/edit"
	"github.com/lifeplus/lifeplus/ui/internal/percent"
)

const async = "B3=0.7/S23,0145678=0.3"

func actions(t *rapid.T, u *user) []func() {
	number := func(most int) int { return rapid.IntRange(0, most).Draw(t, "n") }
	drag := func() { u.drag(number(50)-3, number(44)-3, number(50)-3, number(44)-3) }
	ifSelected := func(action func()) func() {
		return func() {
			if u.Selection.Any() {
				action()
			}
		}
	}
	return []func(){
		u.Player.Step, u.Soup.Clear, u.Soup.Refill, u.Timeline.AnotherFuture, u.Selection.All, drag,
		func() { u.click(number(47), number(39)) },
		func() { u.Tools.Choose([]Tool{Click, Draw, Erase, Spray, Select}[number(4)]); drag() },
		func() { u.Tools.Ink = edit.Ink(number(1)) },
		func() { u.Tools.Turn(edit.Turn(number(3))) },
		func() { u.Paster.Paste("bo$2bo$3o!") },
		ifSelected(u.Selection.ClearOutside), ifSelected(u.Selection.Shrink), ifSelected(u.Selection.Clear), ifSelected(u.fillSelection), ifSelected(u.invertSelection), ifSelected(u.Selection.Randomize),
		ifSelected(func() { u.Selection.Copy(true, u.Paster.Paste) }),
		func() {
			for range 3 {
				u.Rule.Slide(u.Rule.Chances().With(life.Survival(number(8)), percent.Whole(number(100))))
			}
			u.Rule.EndSlide()
		},
		func() {
			u.Loader.Resize(life.Shape{Width: 4 + number(60), Height: 4 + number(60), TwoColors: number(1) == 1, Ages: true})
		},
		func() { u.Loader.NewWorld(start.Options{Size: image.Pt(30, 30), Ages: new(true)}) },
		func() { u.Loader.OpenText("#N box\nx = 2, y = 2, rule = B3/S23:T20,20\n2o$2o!") },
	}
}

func TestAnyActionsUndoneRestoreTheWorld(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		options := soup(async)
		options.Colors = 2
		u := newUser(t, options, 0)
		first, all := u.contents(), actions(t, u)
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(all)-1), 1, 25).Draw(t, "actions") {
			all[i]()
			u.settle()
			u.expectPopulation()
		}
		last, name := u.contents(), u.World.Status.About.Name
		for ; u.World.Status.Undo != ""; u.settle() {
			u.Timeline.Undo()
		}
		if u.contents() != first || u.World.Status.About.Name != "" {
			t.Fatalf("undoing everything led elsewhere")
		}
		for ; u.World.Status.Redo != ""; u.settle() {
			u.Timeline.Redo()
		}
		if u.contents() != last || u.World.Status.About.Name != name {
			t.Fatalf("redoing everything led elsewhere")
		}
	})
}

// expectPopulation checks the figure that edits keep up without counting.
func (u *user) expectPopulation() {
	var counted uint64
	u.World.Inspect(func(e engine.Engine) (err error) {
		counted, err = e.Population()
		return err
	})
	if u.settle(); counted != u.World.Status.Population {
		u.t.Fatalf("the population shows as %d, but is %d", u.World.Status.Population, counted)
	}
}

func TestAStrokeAndASlideAreEachOneUndo(t *testing.T) {
	u := newUser(t, soup(async), 0)
	before := u.contents()
	u.Tools.Choose(Draw)
	u.pointAt(0, 0)
	u.Tools.Press(u.now)
	for x := range 9 {
		u.pointAt(4*x, x)
	}
	u.Pointer.Release()
	if u.Timeline.Undo(); u.contents() != before {
		t.Error("part of the stroke is left")
	}
	for n := range 9 {
		moved := u.Rule.Chances().With(life.Birth(2), percent.Whole(n+1))
		if u.Rule.Slide(moved); u.Rule.Chances() != moved {
			t.Error("the slider sprang back")
		}
		u.settle()
	}
	u.Rule.EndSlide()
	if u.Timeline.Undo(); u.contents() != before {
		t.Error("part of the slide is left")
	}
}

func TestRewindRepeatsTheFutureUntilItIsReseeded(t *testing.T) {
	u := newUser(t, soup(async), 0)
	var past []contents
	for generation := range 6 {
		if generation == 3 {
			u.click(9, 9)
		}
		past = append(past, u.contents())
		u.Player.Step()
	}
	for _, want := range slices.Backward(past) {
		if u.Timeline.StepBack(); u.contents() != want {
			t.Fatalf("generation %d came back changed", want.Generation)
		}
	}
	for _, want := range past[1:] {
		if u.Player.Step(); u.contents() != want {
			t.Fatalf("generation %d was not repeated", want.Generation)
		}
		u.expectPopulation()
	}
	u.Timeline.Seek(4)
	u.Timeline.AnotherFuture()
	if u.Player.Step(); u.contents().Digests.Cells == past[5].Digests.Cells || u.World.Status.Generation != 5 {
		t.Error("another future is the same")
	}
}

func TestAWorldTooBigForHistoryStillRuns(t *testing.T) {
	u := newUser(t, soup(async), 4096)
	u.Player.Step()
	u.Timeline.StepBack()
	if u.settle(); !u.World.Status.TooBig || u.Timeline.CanGoBack() || u.World.Status.Generation != 1 {
		t.Errorf("too big %v, at generation %d", u.World.Status.TooBig, u.World.Status.Generation)
	}
	u.Timeline.SetMemory(1)
	u.Player.Step()
	u.Timeline.StepBack()
	if u.settle(); u.World.Status.TooBig || u.World.Status.Timeline.Last != 2 || u.World.Status.Generation != 1 {
		t.Errorf("with more memory: too big %v, and the timeline is %+v", u.World.Status.TooBig, u.World.Status.Timeline)
	}
}

func TestAWorldsNameAndViewFollowItThroughTheHistory(t *testing.T) {
	u := newUser(t, soup(async), 0)
	u.Player.Step()
	u.Player.Step()
	u.settle()
	view := u.View.Camera
	u.Loader.OpenText("#CXRLE Gen=2\n#N box\nx = 2, y = 2, rule = B3/S23:T48,40\n2o$2o!")
	u.settle()
	u.View.Camera.ZoomMiddle(3)
	for i, move := range []struct {
		do   func()
		name string
	}{{u.Timeline.StepBack, ""}, {u.Player.Step, "box"}, {u.Timeline.StepBack, ""}, {u.Timeline.Undo, ""}, {u.Timeline.Redo, ""}, {u.Timeline.Redo, "box"}, {u.Timeline.Undo, ""}} {
		move.do()
		if u.settle(); u.World.Status.About.Name != move.name || (u.View.Camera == view) != (move.name == "") {
			t.Fatalf("after move %d the world is called %q, and the camera is %+v", i, u.World.Status.About.Name, u.View.Camera)
		}
	}
}

func TestThePlotsGoWithTheirWorldThroughUndoAndRedo(t *testing.T) {
	u := newUser(t, soup(async), 0)
	expect := func(after string, want int) {
		t.Helper()
		if u.settle(); len(u.World.Session.Series.Span(0, 99, 99)) != want {
			t.Errorf("after %s the samples are %v", after, u.World.Session.Series.Span(0, 99, 99))
		}
	}
	u.step(5)
	u.Loader.OpenText("3o!")
	expect("a load", 0)
	u.step(2)
	u.Timeline.Undo()
	expect("an Undo", 5)
	u.Timeline.Redo()
	expect("a Redo", 2)
	u.Loader.OpenText("2o!")
	expect("another load", 0)
}

func TestATripThatGoesNowhereOutdatesNoRace(t *testing.T) {
	u := newUser(t, soup(async), 0)
	race := Race{version: u.World.Status.Version, rule: u.Rule.Chances()}
	for _, target := range []string{"18446744073709551615", "+18446744073709551615", "-5", "0"} {
		if u.goTo(target); race.Outdated(&u.World.Status) != "" {
			t.Fatalf("going to %s counts as a change", target)
		}
	}
	if u.goTo("+1"); race.Outdated(&u.World.Status) == "" {
		t.Error("a step counts as none")
	}
}
