//go:build cgo && !nogui && linux

package ui_test

import (
	"bytes"
	"image"
	"image/draw"
	"regexp"
	"testing"

	"github.com/lifeplus/lifeplus/ui/internal/uitest"
)

func (w window) fieldPixels() []byte {
	pixels := image.NewRGBA(w.Find("field"))
	draw.Draw(pixels, pixels.Rect, w.Screenshot(), pixels.Rect.Min, draw.Src)
	return pixels.Pix
}

func TestSwitchingEnginesLeavesTheWorldAndItsPictureAsTheyAre(t *testing.T) {
	t.Parallel()
	world := []string{"--size", "2000x900", "--rule", "async", "--seed", "3", "--colors", "2"}
	w := open(t, append(world, "--speed", "0", "--engine", "cpu")...)
	w.Key("f")
	for _, engine := range []string{"gpu-fragment", "gpu-compute", "cpu"} {
		w.Key("Tab")
		w.Fact("digest")
		before := w.fieldPixels()
		w.Send(append(w.MoveArgs(w.Middle("Speed")), "click", "--repeat", "3", "5")...) // scrolls the sidebar
		w.Click("Engine", engine)
		w.Move(w.Middle("File menu")) // or a tooltip may reach over the field
		w.Expect("engine", engine)
		w.Fact("digest")
		w.Until("the same picture on "+engine, func(uitest.Report) bool { return bytes.Equal(w.fieldPixels(), before) })
	}
	w.Expect("digest", headless(t, append(world, "--steps", "3")...))
}

func TestGPUAgainstCPU(t *testing.T) {
	t.Parallel()
	w := open(t, "--size", "256", "--rule", "slider", "--speed", "0")
	w.Menu("Window", "GPU vs CPU")
	w.Click("Run both")
	w.Expect("cells that differ", "0")
	w.Expect("race outdated", "")
	if sides := w.Fact("race"); !regexp.MustCompile(`^gpu-(fragment|compute \(\w+\)) against cpu \(.+\)$`).MatchString(sides) {
		t.Errorf("the race was %s", sides)
	}
	w.Key("Tab")
	w.Expect("race outdated", "The world has changed since.")
	w.Click("Empty → Alive 5")
	w.Expect("race outdated", "The rule has changed since. This was B3=0.5/S23,4=0.75.")
}

func TestTheOverlayAnswersWhileTheEngineCannotKeepUp(t *testing.T) {
	t.Parallel()
	w := open(t, "--engine", "ref", "--size", "1500", "--rule", "async", "--speed", "max")
	w.Click("Pause")
	w.Expect("moving", "false")
	paused := w.Report().Number("generation")
	w.Fact("digest")
	if backlog := w.Report().Number("generation") - paused; backlog > 2 {
		t.Errorf("%v more steps were taken after the pause", backlog)
	}
}
