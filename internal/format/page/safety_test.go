package page_test

import (
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/lifeplus/lifeplus/sim"
)

func TestLinks(t *testing.T) {
	b := newTab(t)
	path := pageOf(t, soup(t, "mazes", sim.Fill("0.37"), sim.Patch(40, 30), sim.Generation(5)))
	b.open(path, "#generation=9&seed=18446744073709551615&knob_q=.5@7&B3=0.90", "paused")
	w := soup(t, "B3=0.9/S23,0145678=0.75", sim.Fill("0.37"), sim.Patch(40, 30), sim.Generation(5), sim.Seed(1<<64-1))
	digestsAt(t, w, 7)
	must(t, w.SetRule("B3=0.9/S23,0145678=0.5"))
	b.shows(w)

	for fragment, want := range map[string]string{
		"generation=-1":                   "whole number",
		"generation=1e3":                  "whole number",
		"generation=72057594037927936":    "72057594037927935",
		"generation=4":                    "begins at generation 5",
		"seed=18446744073709551616":       "the seed must be",
		"B3=1.5":                          "from 0 to 1",
		"B9=1":                            "no slider or knob “B9”",
		"B3=0.5@x":                        "whole number",
		"knob_q=0.123":                    "no stop",
		"world=other":                     "no world",
		"%3Cimg%20src=x%20onerror=a()%3E": "“<img src”",
		"%E0%A4%A":                        "is not seed",
	} {
		eval[string](b, "location.hash = %q", fragment)
		b.until(fragment, func() bool { return strings.Contains(b.text("notice"), want) })
		if b.expect("notice", "This link is damaged"); b.generation() != 5 || b.state() != "paused" {
			t.Errorf("#%s has not left the page's own world", fragment)
		}
		b.press("#notice-close")
	}
}

func TestALongWayCanBeStopped(t *testing.T) {
	b, w := newTab(t), soup(t, "slider", sim.Ages(true))
	b.open(pageOf(t, w), "#generation=1000000000000", "traveling")
	b.until("progress", func() bool { return eval[float64](b, "document.querySelector('progress').value") > 0 })
	b.press("#stop")
	b.shows(w)
}

func TestKnobStopsWhereAFormulaGivesNoChance(t *testing.T) {
	b := newTab(t)
	w := soup(t, "B3=(a+b+0.1)/S23", sim.Knobs(knobAt("a", "0.1"), knobAt("b", "0.1")))
	b.open(pageOf(t, w), "#generation=0", "paused")
	b.slide("knob_a", 0.5, 1)
	b.slide("knob_b", 0.5, 1)
	b.expect("notice", "no chance")
	b.press("#step")
	if saved := b.saved(); saved.Generation() != 1 {
		t.Errorf("the file is of generation %d", saved.Generation())
	}
}

func TestPatternStopsAtTheWall(t *testing.T) {
	file := filepath.Join(t.TempDir(), "ship.rle")
	must(t, os.WriteFile(file, []byte("x = 2, y = 4, rule = B2/S\no$bo$bo$o!"), 0o600)) // flies a cell a step
	b, w := newTab(t), world(t, sim.File(file))
	path := pageOf(t, w)
	b.open(path, "#generation=100", "paused")
	b.shows(w)
	b.open(path, "#generation=5000", "paused")
	b.expect("notice", "At generation 1023 the pattern has reached the wall")
	b.expect("world", "2048 × 2048")
	b.counts(4)
	if !b.saved().Grows() {
		t.Error("the saved world would not grow")
	}
	b.press("#notice-action")
	b.runOn(1)
}

func TestRoomForAPatternChangesNothing(t *testing.T) {
	b := newTab(t)
	for _, rule := range []string{"B0123478/S01234678", "B013/S23", "B3/S23:T0,9"} {
		file := filepath.Join(t.TempDir(), "glider.rle")
		must(t, os.WriteFile(file, []byte("x = 3, y = 3, rule = "+rule+"\nbo$2bo$3o!"), 0o600))
		w := world(t, sim.File(file))
		if digestsAt(t, w, 1); !w.Grows() {
			t.Errorf("%s does not grow", rule)
		}
		b.open(pageOf(t, w), "#generation=30", "paused")
		b.shows(w)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const name = `</script><!--<script>document.title="x"</script> & "ü"`
	file := filepath.Join(t.TempDir(), "evil.rle")
	must(t, os.WriteFile(file, fmt.Appendf(nil, "#N %s\n#O %[1]s\n#C <img src=x>.\nx = 3, y = 1\n3o!", name), 0o600))
	b, path := newTab(t), pageOf(t, world(t, sim.File(file), sim.Size(32, 32)))
	for range 2 { // and again in the page's own copy
		b.open(path, "#generation=0", "paused")
		if b.text("title") != name || eval[string](b, "document.title") != name ||
			b.text("sentence") != "<img src=x>." {
			t.Errorf("the page is named %q, and says %q", b.text("title"), b.text("sentence"))
		}
		path = b.download("#save-world", ".html")
	}
}

func TestRunsInAFrameAndAsksForNothing(t *testing.T) {
	text, err := os.ReadFile(pageOf(t, soup(t, "Life")))
	must(t, err)
	// The frames tell of their progress, since a sandbox cannot be looked into.
	const tell = `addEventListener("load", () => new MutationObserver(() =>
		document.getElementById("generation")?.textContent > 2 && parent.postMessage(name, "*"),
	).observe(document.body, {subtree: true, childList: true}))`
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if requests.Add(1); r.URL.Path == "/world.html" {
			fmt.Fprint(w, string(text))
			return
		}
		fmt.Fprintf(w, `<!DOCTYPE html><link rel=icon href="data:,">
			<script>heard = {}; onmessage = e => heard[e.data] = true</script>
			<iframe name=a src=world.html></iframe><iframe name=b srcdoc="%s"></iframe>`,
			html.EscapeString(string(text)))
	}))
	defer server.Close()
	b := newTab(t)
	b.before("if (parent !== window) " + tell)
	b.do(chromedp.Navigate(server.URL))
	b.until("both frames", func() bool { return eval[bool](b, "!!(heard.a && heard.b)") })
	if n := requests.Load(); n != 2 {
		t.Errorf("there were %d requests for two files", n)
	}
	if !strings.Contains(string(text), `content="default-src 'none'; `) {
		t.Error("the page has no policy")
	}
}

func TestFlashingIsSteadied(t *testing.T) {
	b := newTab(t)
	b.open(pageOf(t, soup(t, "B0/S", sim.Fill("0"))), "", "running")
	b.expect("steadied", "flashes")
	eval[bool](b, `shown = []; new MutationObserver(() => shown.push(Number(generation.textContent)))
		.observe(generation, {childList: true}); true`)
	b.runOn(12)
	if shown := eval[[]int](b, "shown.filter(n => n %% 2)"); len(shown) > 0 {
		t.Errorf("the generations %v were shown", shown)
	}
	b.press("#flash")
	b.until("an odd generation", func() bool { return eval[bool](b, "shown.some(n => n %% 2)") })
	b.slide("B0", 1, 0)
	if b.text("steadied") != "" {
		t.Error("B/S is said to flash")
	}
}

func TestRestsWhenAskedOrHidden(t *testing.T) {
	b := newTab(t)
	b.preferCalm()
	b.open(pageOf(t, soup(t, "Life")), "", "paused")
	b.expect("notice", "less motion")
	b.press("#play")
	b.runOn(2)
	// Frames still come here, so this is stricter than a tab that is really hidden.
	const hide = `Object.defineProperty(document, "hidden", {value: %t, configurable: true});
		document.dispatchEvent(new Event("visibilitychange"))`
	eval[bool](b, hide, true)
	before := b.generation()
	for range 10 {
		b.rest()
	}
	if b.generation() != before {
		t.Error("a hidden page runs on")
	}
	eval[bool](b, hide, false)
	b.runOn(2)
}

func TestSurvivesALostContext(t *testing.T) {
	b := newTab(t)
	b.open(pageOf(t, soup(t, "slider", sim.Ages(true))), "#generation=4", "paused")
	b.click(b.middle("#field"), 1)
	w := b.saved()
	b.press("#play")
	b.runOn(3)
	eval[bool](b, "loser = field.getContext('webgl2').getExtension('WEBGL_lose_context'); loser.loseContext(); true")
	b.until("the notice", func() bool { return strings.Contains(b.text("notice"), "graphics") })
	lostAt := b.generation()
	eval[bool](b, "loser.restoreContext(); true")
	b.until("the run", func() bool { return b.state() == "running" && b.generation() > lostAt })
	b.pause()
	b.shows(w)
}

func TestShowsAPictureWhereItCannotRun(t *testing.T) {
	path := pageOf(t, soup(t, "slider"))
	for reason, fault := range map[string]string{
		"no WebGL 2": "HTMLCanvasElement.prototype.getContext = () => null",
		"wrong answer": `const gl = WebGL2RenderingContext.prototype, real = gl.shaderSource;
			gl.shaderSource = function (shader, text) { real.call(this, shader, text.replace("i < 7", "i < 6")); }`,
	} {
		t.Run(reason, func(t *testing.T) {
			b := newTab(t)
			b.before(fault)
			b.open(path, "", "failed")
			b.expect("reason", reason)
			if !eval[bool](b, "poster.decode().then(() => poster.checkVisibility() && poster.naturalWidth === 96)") {
				t.Error("there is no picture")
			}
		})
	}
}
