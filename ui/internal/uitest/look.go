//go:build linux

package uitest

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/lifeplus/lifeplus/ui/internal/probe"
)

// The default is long, since a loaded machine may draw a frame a second.
var patience = flag.Duration("patience", time.Minute, "how long a window test waits for what it expects")

// Report is what the last frame showed: its widgets, and the facts given to
// widget.Report.
type Report probe.Report

// Has reports whether the frame had the widget.
func (r Report) Has(widget string) bool {
	_, ok := r.Widgets[widget]
	return ok
}

// Number returns a fact as a number, or 0 if it is none.
func (r Report) Number(fact string) float64 {
	n, _ := strconv.ParseFloat(r.Facts[fact], 64)
	return n
}

// Report returns the last frame's, which is empty before the first.
func (w *Window) Report() (r Report) {
	if data, err := os.ReadFile(w.report); err == nil {
		if err := json.Unmarshal(data, &r); err != nil {
			w.t.Fatal(err)
		}
	}
	return r
}

// Until waits for a frame that passes the test.
func (w *Window) Until(what string, test func(Report) bool) Report {
	w.t.Helper()
	for deadline := time.Now().Add(*patience); ; {
		r := w.Report()
		if test(r) {
			return r
		}
		select {
		case <-w.exited:
			w.t.Fatalf("the program ended before %s", what)
		case <-time.After(15 * time.Millisecond):
		}
		if time.Now().After(deadline) {
			w.t.Fatalf("waited in vain for %s; the facts are %q", what, r.Facts)
		}
	}
}

// Expect waits until a fact has that value.
func (w *Window) Expect(fact, value string) {
	w.t.Helper()
	w.Until(fmt.Sprintf("%s to be %q", fact, value), func(r Report) bool { return r.Facts[fact] == value })
}

// ExpectIn waits until a fact contains the text.
func (w *Window) ExpectIn(fact, text string) {
	w.t.Helper()
	w.Until(fmt.Sprintf("%s to contain %q", fact, text), func(r Report) bool { return strings.Contains(r.Facts[fact], text) })
}

// Fact waits until a fact is reported, and returns it.
func (w *Window) Fact(fact string) string {
	w.t.Helper()
	return w.Until(fact, func(r Report) bool { return r.Facts[fact] != "" }).Facts[fact]
}

// Find waits for a widget, and returns where it is in the window.
func (w *Window) Find(widget string) image.Rectangle {
	w.t.Helper()
	return w.Until("the widget "+widget, func(r Report) bool { return r.Settled && r.Has(widget) }).Widgets[widget]
}

// Middle returns the middle of a widget.
func (w *Window) Middle(widget string) image.Point {
	w.t.Helper()
	r := w.Find(widget)
	return r.Min.Add(r.Max).Div(2)
}

// Screenshot returns the window's pixels as the X server has them.
func (w *Window) Screenshot() image.Image {
	w.t.Helper()
	shot, err := png.Decode(bytes.NewReader(w.output("import", "-silent", "-screen", "-window", w.id(), "-quality", "10", "png24:-")))
	if err != nil {
		w.t.Fatal(err)
	}
	return shot
}

// ExpectColors waits until the pixels have those colors.
func (w *Window) ExpectColors(want map[image.Point]color.RGBA) {
	w.t.Helper()
	var wrong string
	defer func() {
		if wrong != "" {
			w.t.Log(wrong)
		}
	}()
	w.Until("the colors", func(Report) bool {
		shot := w.Screenshot()
		wrong = ""
		for at, c := range want {
			if got := color.RGBAModel.Convert(shot.At(at.X, at.Y)); got != c {
				wrong = fmt.Sprintf("pixel %v is %v, want %v", at, got, c)
			}
		}
		return wrong == ""
	})
}
