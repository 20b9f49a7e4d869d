package pace

import (
	"math"
	"testing"
	"time"
)

// simulate runs a made-up engine on a made-up clock. It returns the steps a
// second and the longest batch.
func simulate(p *Pacer, now *time.Time, speed Speed, perStep, overhead time.Duration) (rate float64, longest time.Duration) {
	var total uint64
	start := *now
	for now.Sub(start) < time.Minute {
		steps, wait := p.Next(*now, speed)
		if steps == 0 {
			*now = now.Add(wait)
			continue
		}
		took := time.Duration(steps) * perStep
		p.Took(steps, took, overhead)
		*now = now.Add(took + overhead)
		total, longest = total+steps, max(longest, took)
	}
	return float64(total) / now.Sub(start).Seconds(), longest
}

func TestTheRateIsTheSpeedWhateverAFrameCosts(t *testing.T) {
	for _, speed := range []Speed{1, 7, 60, 100, 3000, 1e5} {
		for _, overhead := range []time.Duration{0, 5 * time.Millisecond, 70 * time.Millisecond} {
			rate, _ := simulate(new(Pacer), new(time.Now()), speed, time.Microsecond, overhead)
			if math.Abs(rate/float64(speed)-1) > 0.02 {
				t.Errorf("speed %v with frames of %v ran at %v", speed, overhead, rate)
			}
		}
	}
}

func TestASlowEngineBuildsNoBacklog(t *testing.T) {
	var p Pacer
	now := time.Now()
	for _, speed := range []Speed{1e6, Unlimited} {
		if rate, longest := simulate(&p, &now, speed, time.Millisecond, 0); rate < 990 || longest > 3*Frame {
			t.Errorf("at speed %v: rate %v, longest batch %v", speed, rate, longest)
		}
		if rate, _ := simulate(&p, &now, 10, time.Millisecond, 0); rate > 10.1 {
			t.Errorf("after speed %v, speed 10 ran at %v", speed, rate)
		}
	}
}

func TestMeter(t *testing.T) {
	var m Meter
	start := time.Now()
	for i := range 20 {
		m.Add(start.Add(time.Duration(i)*100*time.Millisecond), 5)
	}
	if m.Rate() != 50 {
		t.Errorf("rate %v, want 50", m.Rate())
	}
}

func TestFasterAndSlower(t *testing.T) {
	for _, c := range [][3]Speed{{0, 0, 1}, {20, 30, 40}, {20, 25, 30}, {1e6, Unlimited, Unlimited}} {
		if slower, faster := c[1].Slower(), c[1].Faster(); slower != c[0] || faster != c[2] {
			t.Errorf("around %v are %v and %v", c[1], slower, faster)
		}
	}
}
