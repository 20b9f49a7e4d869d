package gesture

import (
	"image"
	"testing"
	"time"
)

func TestGestures(t *testing.T) {
	tracker, start := Tracker{Slop: 4}, time.Now()
	for _, g := range []struct {
		name           string
		ms             int
		from, via, end int
		want           Kind
	}{
		{"a shaky click", 0, 10, 13, 12, Click},
		{"a second one soon", 200, 11, 11, 11, DoubleClick},
		{"a third starts anew", 300, 11, 11, 11, Click},
		{"a late one", 900, 11, 11, 11, Click},
		{"a quick one elsewhere", 1000, 50, 50, 50, Click},
		{"there and back", 1100, 50, 90, 50, Drag},
		{"a click after a drag", 1200, 50, 50, 50, Click},
		{"a jump seen only at the release", 1300, 50, 50, 90, Drag},
	} {
		tracker.Press(image.Pt(g.from, 0), start.Add(time.Duration(g.ms)*time.Millisecond))
		tracker.Move(image.Pt(g.via, 0))
		if got := tracker.Release(image.Pt(g.end, 0)); got != g.want {
			t.Errorf("%s: kind %d, want %d", g.name, got, g.want)
		}
	}
}
