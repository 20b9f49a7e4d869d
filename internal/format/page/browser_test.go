package page_test

import (
	"context"
	"fmt"
	"image"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	cdpage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/lifeplus/lifeplus/life"
)

// patience is long, since the shaders run on the CPU of a machine that may be busy.
const patience = 3 * time.Minute

var closeBrowser = func() {}

// chromium starts the one browser of all tests. chromedp turns its sandbox off only for root, who cannot have one.
var chromium = sync.OnceValues(func() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-gpu-watchdog", true), chromedp.StartTimeout(patience),
		// Only WebGL needs the stand-in for a GPU, which is slow at all else.
		chromedp.Flag("disable-gpu-compositing", true), chromedp.Flag("disable-gpu-rasterization", true))
	allocator, cancel := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ := chromedp.NewContext(allocator)
	closeBrowser = cancel
	return ctx, chromedp.Do(ctx)
})

func TestMain(m *testing.M) {
	defer func() { closeBrowser() }()
	m.Run()
}

// tab is a browser's tab, which a test uses as a person would.
type tab struct {
	testing.TB
	ctx   context.Context
	touch bool
	clock time.Time // of all input in a gesture, so that a slow machine cannot part a double click

	asked atomic.Int32 // the times that the page has asked whether to leave
	stays atomic.Bool  // whether the answer is no
}

// newTab fails the test on any error in the console, where the browser also reports each request that it blocks.
func newTab(t testing.TB) *tab {
	root, err := chromium()
	if err != nil {
		t.Fatalf("cannot start chromium: %v", err)
	}
	ctx, cancel := chromedp.NewContext(root)
	b := &tab{TB: t, ctx: ctx}
	b.do(chromedp.EmulateViewport(800, 480))
	var listening sync.WaitGroup
	messages := chromedp.Console(ctx)
	listening.Go(func() {
		for m, err := range messages {
			wrong := m.Type == "error" || m.Type == chromedp.ConsoleException || strings.Contains(m.Text, "INVALID_")
			if err == nil && wrong {
				t.Errorf("the console says: %s", m.Text)
			}
		}
	})
	questions := chromedp.Events(ctx, cdpage.JavascriptDialogOpening)
	listening.Go(func() {
		for _, err := range questions {
			if err == nil {
				b.asked.Add(1)
				// If this fails, the test's next action waits in vain.
				_, _ = chromedp.Call(ctx, cdpage.HandleJavaScriptDialog, cdpage.HandleJavaScriptDialogParams{Accept: !b.stays.Load()})
			}
		}
	})
	t.Cleanup(func() { cancel(); listening.Wait() })
	return b
}

func newPhone(t testing.TB) *tab {
	b := newTab(t)
	b.touch = true
	b.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch))
	return b
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	must(b, chromedp.Do(b.ctx, actions...))
}

func call[P, R any](b *tab, command cdp.Command[P, R], parameters P) {
	b.Helper()
	_, err := chromedp.Call(b.ctx, command, parameters)
	must(b, err)
}

func eval[T any](b *tab, format string, args ...any) T {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...), chromedp.EvalAwaitPromise))
	must(b, err)
	return value
}

// before runs a script ahead of each page's own.
func (b *tab) before(script string) {
	call(b, cdpage.AddScriptToEvaluateOnNewDocument, cdpage.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

func (b *tab) preferCalm() {
	calm := []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: calm})
}

func (b *tab) until(what string, holds func() bool) {
	b.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(15 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatalf("waited in vain for %s; the page says %q", what, eval[string](b, "document.body.innerText"))
		}
	}
}

func (b *tab) state() string { return eval[string](b, "document.body?.dataset.state ?? ''") }

func (b *tab) await(state string) {
	b.Helper()
	b.until("the state "+state, func() bool {
		now := b.state()
		if now == "failed" && state != now {
			b.Fatal(b.text("reason"))
		}
		return now == state
	})
}

var visits int

func fileURL(path string) string { return (&url.URL{Scheme: "file", Path: path}).String() }

// open loads a page afresh, and waits for a state.
func (b *tab) open(path, fragment, state string) {
	b.Helper()
	visits++ // a new query, or the browser would only move within the page
	b.do(chromedp.Navigate(fmt.Sprint(fileURL(path), "?", visits, fragment)))
	b.await(state)
}

// text returns an element's, or "" if it is not shown.
func (b *tab) text(id string) string {
	b.Helper()
	return eval[string](b, "[document.getElementById(%q)].map(e => e?.checkVisibility() ? e.textContent : '')[0]", id)
}

func (b *tab) expect(id, part string) {
	b.Helper()
	if got := b.text(id); !strings.Contains(got, part) {
		b.Errorf("#%s says %q, without %q", id, got, part)
	}
}

func (b *tab) generation() uint64 {
	b.Helper()
	n, err := strconv.ParseUint(b.text("generation"), 10, 64)
	must(b, err)
	return n
}

func (b *tab) runOn(steps uint64) {
	b.Helper()
	goal := b.generation() + steps
	b.until("more steps", func() bool { return b.generation() >= goal })
}

func (b *tab) digests() life.Digests {
	return life.Digests{
		Cells: b.text("digest"), Colors: b.text("color-digest"),
		Ages: b.text("age-digest"), States: b.text("state-digest"),
	}
}

// link returns the fragment, once it has caught up with a paused world.
func (b *tab) link() (fragment string) {
	b.Helper()
	b.until("the address", func() bool {
		fragment = eval[string](b, "location.hash")
		return strings.HasSuffix(fragment, fmt.Sprint("generation=", b.generation())) &&
			strings.Contains(fragment, "seed="+b.text("seed"))
	})
	return fragment
}

// box scrolls to an element, and returns its place. It must then lie on the screen, under nothing else.
func (b *tab) box(selector string) image.Rectangle {
	b.Helper()
	r := eval[[]int](b, `{
		const e = document.querySelector(%q);
		e.scrollIntoView({block: "nearest"});
		const r = e.getBoundingClientRect(), top = document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2);
		e.contains(top) && r.x >= 0 && r.right <= innerWidth ? [r.left, r.top, r.right, r.bottom].map(Math.round) : [];
	}`, selector)
	if len(r) == 0 {
		b.Fatalf("%s is out of reach", selector)
	}
	return image.Rect(r[0], r[1], r[2], r[3])
}

func (b *tab) middle(selector string) image.Point {
	b.Helper()
	box := b.box(selector)
	return box.Min.Add(box.Max).Div(2)
}

// point sends one phase of a press (0), a move (1) or a release (2), of the mouse or of some fingers.
func (b *tab) point(phase int, at ...image.Point) {
	b.Helper()
	if b.clock.IsZero() {
		b.clock = time.Now()
	}
	when := input.TimeSinceEpoch(float64(b.clock.UnixMilli()) / 1000)
	if !b.touch {
		call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: []input.DispatchMouseEventType{"mousePressed", "mouseMoved", "mouseReleased"}[phase],
			X:    float64(at[0].X), Y: float64(at[0].Y), Button: "left", ClickCount: 1, Timestamp: when,
		})
		return
	}
	fingers := []*input.TouchPoint{}
	for i := 0; i < len(at) && phase < 2; i++ {
		fingers = append(fingers, &input.TouchPoint{X: float64(at[i].X), Y: float64(at[i].Y), ID: new(float64(i))})
	}
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{
		Type: []input.DispatchTouchEventType{"touchStart", "touchMove", "touchEnd"}[phase], TouchPoints: fingers,
		Timestamp: when,
	})
}

// rest ends a gesture, and lets the page draw a frame.
func (b *tab) rest() {
	b.clock = time.Time{}
	eval[bool](b, "new Promise(done => requestAnimationFrame(() => done(true)))")
}

func (b *tab) click(at image.Point, times int) {
	b.Helper()
	for range times {
		b.point(0, at)
		b.point(2, at)
	}
	b.rest()
}

// press clicks or taps an element, and waits until it has heard of that: a tap's click comes a little later.
func (b *tab) press(selector string) {
	b.Helper()
	at := b.middle(selector)
	eval[bool](b, "window.heard = false; addEventListener('click', () => { heard = true; }, {once: true}); true")
	b.click(at, 1)
	b.until("a click on "+selector, func() bool { return eval[bool](b, "heard") })
}

func (b *tab) drag(from, to image.Point) {
	b.Helper()
	b.point(0, from)
	b.point(1, from.Add(to).Div(2))
	b.point(1, to)
	b.point(2, to)
	b.rest()
}

// slide drags a slider from one share of its length to another.
func (b *tab) slide(id string, from, to float64) {
	b.Helper()
	const thumb = 14
	box := b.box("#" + id)
	at := func(share float64) image.Point {
		return image.Pt(box.Min.X+thumb/2+int(share*float64(box.Dx()-thumb)), box.Min.Y+box.Dy()/2)
	}
	b.drag(at(from), at(to))
}

// keys types with the focus on an element.
func (b *tab) keys(selector, keys string) {
	b.Helper()
	b.do(chromedp.Focus(chromedp.CSS(selector)), chromedp.KeyEvent(keys))
}

// download presses a button, and returns the path of the file that it gives.
func (b *tab) download(selector, ending string) (path string) {
	b.Helper()
	folder := b.TempDir()
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior,
		browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	must(b, err)
	b.press(selector)
	b.until("a download", func() bool {
		files, _ := os.ReadDir(folder)
		if len(files) == 1 {
			path = filepath.Join(folder, files[0].Name())
		}
		info, err := os.Stat(path)
		return err == nil && info.Size() > 0 && strings.HasSuffix(path, ending)
	})
	return path
}
