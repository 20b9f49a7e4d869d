package explorer

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/rule"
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
			if u.HasSelection() {
				action()
			}
		}
	}
	return []func(){
		u.Step, u.Clear, u.Refill, u.AnotherFuture, u.SelectAll, drag,
		func() { u.click(number(47), number(39)) },
		func() { u.SetTool([]Tool{Click, Draw, Erase, Spray, Select}[number(4)]); drag() },
		func() { u.Ink = edit.Ink(number(1)) },
		func() { u.Turn(edit.Turn(number(3))) },
		func() { u.Paste("bo$2bo$3o!") },
		ifSelected(u.ClearOutside), ifSelected(u.ShrinkSelection), ifSelected(u.ClearSelection), ifSelected(u.FillSelection), ifSelected(u.InvertSelection), ifSelected(u.RandomizeSelection),
		ifSelected(func() { u.Copy(true, u.Paste) }),
		func() {
			for range 3 {
				u.SlideRule(rule.Survival(number(8)).Moved(u.Rule(), percent.Whole(number(100))))
			}
			u.EndSlide()
		},
		func() {
			u.Resize(life.Shape{Width: 4 + number(60), Height: 4 + number(60), TwoColors: number(1) == 1, Ages: true})
		},
		func() { u.NewWorld(start.Options{Size: image.Pt(30, 30), Ages: new(true)}) },
		func() { u.OpenText("#N box\nx = 2, y = 2, rule = B3/S23:T20,20\n2o$2o!") },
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
		last, name := u.contents(), u.Status.About.Name
		for ; u.Status.Undo != ""; u.settle() {
			u.Undo()
		}
		if u.contents() != first || u.Status.About.Name != "" {
			t.Fatalf("undoing everything led elsewhere")
		}
		for ; u.Status.Redo != ""; u.settle() {
			u.Redo()
		}
		if u.contents() != last || u.Status.About.Name != name {
			t.Fatalf("redoing everything led elsewhere")
		}
	})
}

// expectPopulation checks the figure that edits keep up without counting.
func (u *user) expectPopulation() {
	var counted uint64
	u.Inspect(func(e engine.Engine) (err error) {
		counted, err = e.Population()
		return err
	})
	if u.settle(); counted != u.Status.Population {
		u.t.Fatalf("the population shows as %d, but is %d", u.Status.Population, counted)
	}
}

func TestAStrokeAndASlideAreEachOneUndo(t *testing.T) {
	u := newUser(t, soup(async), 0)
	before := u.contents()
	u.SetTool(Draw)
	u.pointAt(0, 0)
	u.Press(u.now)
	for x := range 9 {
		u.pointAt(4*x, x)
	}
	u.Release()
	if u.Undo(); u.contents() != before {
		t.Error("part of the stroke is left")
	}
	for n := range 9 {
		moved := rule.Birth(2).Moved(u.Rule(), percent.Whole(n+1))
		if u.SlideRule(moved); u.Rule() != moved {
			t.Error("the slider sprang back")
		}
		u.settle()
	}
	u.EndSlide()
	if u.Undo(); u.contents() != before {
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
		u.Step()
	}
	for _, want := range slices.Backward(past) {
		if u.StepBack(); u.contents() != want {
			t.Fatalf("generation %d came back changed", want.Generation)
		}
	}
	for _, want := range past[1:] {
		if u.Step(); u.contents() != want {
			t.Fatalf("generation %d was not repeated", want.Generation)
		}
		u.expectPopulation()
	}
	u.Seek(4)
	u.AnotherFuture()
	if u.Step(); u.contents().Digests.Cells == past[5].Digests.Cells || u.Status.Generation != 5 {
		t.Error("another future is the same")
	}
}

func TestAWorldTooBigForHistoryStillRuns(t *testing.T) {
	u := newUser(t, soup(async), 4096)
	u.Step()
	u.StepBack()
	if u.settle(); !u.Status.TooBig || u.CanGoBack() || u.Status.Generation != 1 {
		t.Errorf("too big %v, at generation %d", u.Status.TooBig, u.Status.Generation)
	}
	u.SetHistoryMiB(1)
	u.Step()
	u.StepBack()
	if u.settle(); u.Status.TooBig || u.Status.Timeline.Last != 2 || u.Status.Generation != 1 {
		t.Errorf("with more memory: too big %v, and the timeline is %+v", u.Status.TooBig, u.Status.Timeline)
	}
}

func TestAWorldsNameAndViewFollowItThroughTheHistory(t *testing.T) {
	u := newUser(t, soup(async), 0)
	u.Step()
	u.Step()
	u.settle()
	view := u.Camera
	u.OpenText("#CXRLE Gen=2\n#N box\nx = 2, y = 2, rule = B3/S23:T48,40\n2o$2o!")
	u.settle()
	u.Camera.ZoomMiddle(3)
	for i, move := range []struct {
		do   func()
		name string
	}{{u.StepBack, ""}, {u.Step, "box"}, {u.StepBack, ""}, {u.Undo, ""}, {u.Redo, ""}, {u.Redo, "box"}, {u.Undo, ""}} {
		move.do()
		if u.settle(); u.Status.About.Name != move.name || (u.Camera == view) != (move.name == "") {
			t.Fatalf("after move %d the world is called %q, and the camera is %+v", i, u.Status.About.Name, u.Camera)
		}
	}
}
