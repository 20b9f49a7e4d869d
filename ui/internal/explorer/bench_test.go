package explorer

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/ui/internal/pace"
)

// BenchmarkEdit times a dab of the brush, from the click until the world has
// published it, history included. It should follow the brush, not the world.
func BenchmarkEdit(b *testing.B) {
	for _, side := range []int{1024, 4096, 16384} {
		u := newUser(b, start.Options{Size: image.Pt(side, side)}, 0)
		u.Tools.Choose(Draw)
		for _, brush := range []int{10, 100} {
			b.Run(fmt.Sprintf("world=%d/brush=%d", side, brush), func(b *testing.B) {
				*u.Tools.BrushSize() = brush
				for i := 0; b.Loop(); i++ {
					u.click(side/2+i%50, side/2)
				}
			})
		}
		u.Close()
	}
}

// BenchmarkStepBack times one step back in a run of 1024², from the key until
// the world has published it.
func BenchmarkStepBack(b *testing.B) {
	options := soup(async)
	options.Size = image.Pt(1024, 1024)
	u := newUser(b, options, 0)
	u.Player.SetSpeed(pace.Unlimited)
	u.until("a long run", func() bool { return u.World.Status.Generation > 5000 })
	for b.Loop() {
		u.Timeline.StepBack()
		u.settle()
	}
}

// BenchmarkTopSpeed runs a world at top speed as the window does, with history,
// counts and plots, but without pictures.
func BenchmarkTopSpeed(b *testing.B) {
	for _, ages := range []bool{false, true} {
		b.Run(fmt.Sprint("ages=", ages), func(b *testing.B) {
			options := soup(async)
			options.Size, options.Ages = image.Pt(1024, 1024), &ages
			u := newUser(b, options, 0)
			u.Player.SetSpeed(pace.Unlimited)
			for b.Loop() {
				target := u.World.Status.Generation + 1000
				u.until("steps", func() bool { return u.World.Status.Generation >= target })
			}
			b.ReportMetric(float64(u.World.Status.Generation)/b.Elapsed().Seconds(), "steps/s")
		})
	}
}

// BenchmarkGallery reports the longest that an entry takes from its click to the generation of its picture.
func BenchmarkGallery(b *testing.B) {
	u := newUser(b, soup(async), 0)
	var longest time.Duration
	for b.Loop() {
		for _, e := range u.Gallery.Entries() {
			began := time.Now()
			u.show(e.Name)
			if longest = max(longest, time.Since(began)); u.World.Status.Generation < e.Steps {
				b.Errorf("%s has opened at generation %d of %d", e.Name, u.World.Status.Generation, e.Steps)
			}
		}
	}
	b.ReportMetric(longest.Seconds(), "s/slowest")
}
