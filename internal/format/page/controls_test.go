package page_test

import (
	"image"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/sim"
)

func onBoth(t *testing.T, test func(b *tab)) {
	t.Run("desktop", func(t *testing.T) { test(newTab(t)) })
	t.Run("phone", func(t *testing.T) { test(newPhone(t)) })
}

func (b *tab) pause() {
	b.Helper()
	b.press("#play")
	b.await("paused")
}

// liveCells returns those of the page's world.
func (b *tab) liveCells() (cells []image.Point) {
	b.Helper()
	w := b.saved()
	all := life.Shape{}.NewPatch(w.Shape().Width, w.Shape().Height)
	must(b, w.Read(all, image.Point{}))
	for y := range all.Cells.Height {
		for x := range all.Cells.Width {
			if all.Cells.At(x, y) {
				cells = append(cells, image.Pt(x, y))
			}
		}
	}
	return cells
}

func TestRunningPausingAndClicking(t *testing.T) {
	onBoth(t, func(b *tab) {
		w := soup(b, "async")
		path := pageOf(b, w)
		b.open(path, "", "running")
		b.expect("title", "async")
		b.expect("sentence", "70% of the time")
		b.runOn(3)
		b.pause()
		paused := b.generation()
		b.press("#step")
		if b.shows(w); b.generation() != paused+1 {
			b.Errorf("a step from %d led to %d", paused, b.generation())
		}

		field := b.middle("#field")
		b.press("#play")
		b.click(field, 1)
		b.pause()
		b.counts(0)
		b.press("#undo")
		b.shows(w)

		b.press("#play")
		b.click(field, 2)
		b.pause()
		seed := b.text("seed")
		link, refilled := b.link(), b.digests()
		b.press("#undo")
		if b.shows(w); seed == "1" {
			b.Error("a double click has kept the seed")
		}
		if b.open(path, link, "paused"); b.digests() != refilled {
			b.Errorf("%s gives another world", link)
		}

		b.press("#clear")
		b.counts(0)
		b.press("#refill")
		if b.text("seed") == seed || b.text("unlinked") != "" || strings.HasPrefix(b.text("population"), "0 ") {
			b.Error("Refill gave no new soup that a link can hold")
		}
		b.slide("speed", 5.0/11, 1)
		b.expect("speed-value", "fastest")
		b.press("#play")
		b.runOn(100)
	})
}

func TestSlidersAndKnobsReachTheLinkAndTheFile(t *testing.T) {
	onBoth(t, func(b *tab) {
		w := soup(b, "B3=(1-(1-p)^2)/S23,4=(p*q)", sim.Knobs(knobAt("p", "0.6"), knobAt("q", "0.8")))
		path := pageOf(b, w)
		b.open(path, "#generation=3", "paused")
		b.shows(w)
		follow := func(rule string, knobs ...sim.Knob) {
			b.Helper()
			must(b, w.SetRule(rule, knobs...))
			b.press("#step")
			b.shows(w)
		}
		b.slide("B6", 0, 1)
		follow("B6,3=(1-(1-p)^2)/S23,4=(p*q)")
		b.slide("S4", 0.48, 0)
		follow("B6,3=(1-(1-p)^2)/S23")
		b.slide("knob_q", 0.8, 1) // takes S4 back
		follow("B6,3=(1-(1-p)^2)/S23,4=(p*q)", knobAt("q", "1"))
		b.keys("#S2", kb.ArrowLeft)
		follow("B6,3=(1-(1-p)^2)/S3,2=0.99,4=(p*q)")
		b.expect("family", "B6,3=(1-(1-p)^2)/S3,2=0.99,4=(p*q) --set p=0.6 --set q=1")

		b.open(path, b.link(), "paused")
		b.shows(w)
		b.slide("S4", 0.6, 1) // leaves q without a use
		must(b, w.SetRule("B6,3=(1-(1-p)^2)/S34,2=0.99"))
		file := b.download("#save-world", ".html")
		b.open(file, "#generation=20", "paused")
		if b.shows(w); digestsAt(b, world(b, sim.File(file)), 20) != b.digests() {
			b.Error("Life+ gives the saved file another future")
		}
	})
}

func TestEverySliderSetsItsOwnChance(t *testing.T) {
	b := newTab(t)
	w := soup(t, "B/S/C3")
	b.open(pageOf(t, w), "#generation=0", "paused")
	for e := range life.Entry(life.Entries) {
		b.keys("#"+e.Name(), strings.Repeat(kb.PageUp, 1+int(e)%4))
	}
	b.keys("#C", kb.PageDown)
	must(t, w.SetRule("B048=0.1,15=0.2,26=0.3,37=0.4/S048=0.2,15=0.3,26=0.4,37=0.1/C3=0.9"))
	b.keys("#field", "....")
	b.shows(w)
	unlabeled := "[...document.querySelectorAll('input, button')].filter(e => e.checkVisibility() && " +
		"!(e.ariaLabel || e.textContent || e.labels[0]?.textContent)).map(e => e.id)"
	if ids := eval[[]string](b, "%s", unlabeled); len(ids) > 0 {
		t.Errorf("%v have no label", ids)
	}
}

func TestDrawingPanningAndZooming(t *testing.T) {
	onBoth(t, func(b *tab) {
		path := pageOf(b, soup(b, "Life", sim.Size(65, 65), sim.Fill("0")))
		b.open(path, "#generation=0", "paused")
		field := b.middle("#field")
		cell := float64(min(b.box("#field").Dx(), b.box("#field").Dy())) / 65
		cells := func(x, y float64) image.Point { return field.Add(image.Pt(int(x*cell), int(y*cell))) }
		expect := func(what string, first, last image.Point) {
			b.Helper()
			if live := b.liveCells(); len(live) == 0 || live[0] != first || live[len(live)-1] != last {
				b.Errorf("after %s the cells are %v, and not %v to %v", what, live, first, last)
			}
		}
		// probe clicks, to learn what cell lies at a place.
		probe := func(what string, at, want image.Point) {
			b.Helper()
			b.click(at, 1)
			expect(what, want, want)
			b.press("#undo")
		}
		b.drag(field, cells(10, -5))
		probe("a drag", field, image.Pt(22, 37))
		b.press("#fit")
		b.press("#zoom-in")
		b.press("#zoom-in")
		b.press("#zoom-out")
		probe("the buttons", cells(15, 0), image.Pt(42, 32))
		b.press("#fit")
		if b.touch {
			b.point(0, cells(-10, 0), cells(10, 0))
			b.point(1, cells(-20, 0), cells(20, 0))
			b.point(2)
			b.rest()
		} else {
			wheel := input.DispatchMouseEventParams{Type: "mouseWheel", DeltaX: 1, DeltaY: -300}
			wheel.X, wheel.Y = float64(field.X), float64(field.Y)
			call(b, input.DispatchMouseEvent, wheel)
		}
		probe("a pinch or the wheel", cells(0, 20), image.Pt(32, 42))

		b.press("#fit")
		b.press("#draw")
		b.drag(cells(-10, 3), cells(20, 3))
		expect("a stroke", image.Pt(22, 35), image.Pt(52, 35))
		b.expect("unlinked", "cannot hold your edits")
		b.press("#copy")
		b.expect("notice", "Save world")
		b.press("#notice-close")
		b.press("#erase")
		b.drag(cells(-20, 3), cells(25, 3))
		b.counts(0)
		b.press("#undo")
		b.counts(31)
		b.until("the address", func() bool { return strings.Contains(b.link(), "edited") })
		b.open(path, b.link(), "paused")
		b.expect("notice", "was edited")
	})
}

func TestKeysWorkTheField(t *testing.T) {
	b := newTab(t)
	b.open(pageOf(t, soup(t, "B/S012345678", sim.Size(65, 65), sim.Fill("0"))), "#generation=0", "paused")
	b.keys("#field", "\r"+kb.ArrowRight+"\rz"+strings.Repeat("+", 9)+kb.ArrowLeft+"f"+"\r\r")
	b.keys("#field", strings.Repeat("]", 9)+kb.ArrowDown+kb.ArrowDown+"\r.")
	if live := b.liveCells(); len(live) != 2 || live[0] != image.Pt(32, 32) || live[1] != image.Pt(32, 34) {
		t.Errorf("the keys made %v", live)
	}
	b.keys("#field", " ")
	b.await("running")
}

func TestAFingerThatScrollsMovesNoSlider(t *testing.T) {
	b := newPhone(t)
	b.open(pageOf(t, soup(t, "async")), "#generation=0", "paused")
	rule, speed := b.text("family"), b.text("speed-value")
	nearEnd := func(id string) image.Point { return image.Pt(b.box(id).Max.X-3, b.middle(id).Y) }
	for _, id := range []string{"#speed", "#knob_a", "#B2"} {
		from := nearEnd(id)
		b.drag(from, from.Add(image.Pt(-6, -60)))
	}
	if b.text("family") != rule || b.text("speed-value") != speed {
		t.Errorf("the rule is now %s, at %s", b.text("family"), b.text("speed-value"))
	}
	b.until("the panel to rest", func() bool { at := nearEnd("#B2"); b.rest(); b.rest(); return at == nearEnd("#B2") })
	b.click(nearEnd("#B2"), 1)
	b.until("a tap to count", func() bool { return strings.HasPrefix(b.text("family"), "B2,3=") })
}

func TestADrawingIsNotLostWithoutAQuestion(t *testing.T) {
	b := newTab(t)
	path := pageOf(t, soup(t, "Life", sim.Fill("0")))
	expectAsked := func(times int32) {
		t.Helper()
		if b.until("a question", func() bool { return b.asked.Load() >= times }); b.asked.Load() > times {
			t.Fatalf("the page has asked %d times, and not %d", b.asked.Load(), times)
		}
	}
	b.open(path, "#generation=0", "paused")
	b.click(b.middle("#field"), 1)
	b.stays.Store(true)
	for i, leave := range []string{"location.hash = 'generation=5'", "location.reload()"} {
		eval[int](b, "setTimeout(() => { %s })", leave)
		expectAsked(int32(i + 1))
		b.counts(1)
	}
	b.saved()
	b.open(path, "#generation=0", "paused")
	b.click(b.middle("#field"), 1)
	b.press("#undo")
	b.open(path, "#generation=0", "paused")
	expectAsked(2)
}
