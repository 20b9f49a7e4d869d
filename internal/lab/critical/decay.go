package critical

import (
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/chart"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/life"
)

// decay finds an absorbing transition as the value at which activity falls as a
// power of time. A sample is the last density, and then for each octave of time the
// mean share of cells that differ from two steps before, which passes over blinkers.
type decay struct {
	name            string // of the class, which follows from the dimension
	delta, nu, beta float64
	// byDensity counts live cells in place of changes. On a line so many are alive that changes lag behind them.
	byDensity bool
	// sparse starts from few cases. An epidemic that strikes everywhere at once leaves nobody to infect.
	sparse bool
}

func decayIn(line, restsOnlyEmpty bool) decay {
	if line {
		return decay{"directed percolation in 1+1 dimensions", 0.15946, 1.7338, 0.2765, restsOnlyEmpty, false}
	}
	return decay{"directed percolation in 2+1 dimensions", 0.4505, 1.295, 0.583, false, false}
}

const (
	firstOctave = 16 // the generation at which it begins
	looks       = 8  // in each octave
)

func (decay) kind() Kind         { return Absorbing }
func (d decay) class() string    { return d.name }
func (decay) suits(bracket) bool { return true }

func (d decay) fill() life.Prob {
	if d.sparse {
		return life.MustProb("0.002")
	}
	return life.MustProb("0.5")
}

func (d decay) tag() (tag string) {
	if d.byDensity {
		tag = " density"
	}
	if d.sparse {
		tag += " sparse"
	}
	return tag
}

// starved reports whether the active run of a bracket all but died before it grew. Luck then sets the place.
func starved(m method, br bracket) bool {
	_, byDecay := m.(decay)
	active := br[0].sample
	if br[0].disorder >= 0 {
		active = br[1].sample
	}
	return byDecay && 20*slices.Min(active[1:]) < active[len(active)-1]
}

func (d decay) about(level int) string {
	t := d.trials(level)[0]
	return fmt.Sprintf("the curvature of the decay on %dx%[1]d over %d steps", t.side, t.steps)
}

func (decay) scout(level int) trial { return trial{512, 2048 << level} }

// trials keeps the side several times the correlation length, which grows as t^0.57.
func (decay) trials(level int) []trial {
	steps := uint64(2048) << level
	return []trial{{256 * int(math.Ceil(math.Pow(float64(steps), 0.566)/64)), steps}}
}

func (decay) numbers(t trial) int { return bits.Len64(t.steps / firstOctave) }

func (d decay) observe(b *bench, t trial, worlds []batch.World) ([]sample, error) {
	return lab.AgainIfLost(func() ([]sample, error) { return d.follow(b, t, worlds) })
}

func (d decay) follow(b *bench, t trial, worlds []batch.World) ([]sample, error) {
	shape := life.Shape{Width: t.side, Height: t.side}
	running, err := b.Runner.Host.OpenBatch(b.Runner.Engine, shape, worlds)
	if err != nil {
		return nil, err
	}
	defer running.Close()
	loop, generation := run.Loop{Batch: running.Skip}, uint64(0)
	readAt := func(time uint64) (*life.Grid, error) {
		if err := loop.Run(b.ctx, time-generation); err != nil {
			return nil, err
		}
		generation = time
		return running.Read()
	}
	samples, cells := make([]sample, len(worlds)), float64(shape.Cells())
	for i := range samples {
		samples[i] = make(sample, d.numbers(t))
	}
	for look := range uint64(looks * (d.numbers(t) - 1)) {
		octave := look / looks
		time := (firstOctave << octave) * (looks + 1 + look%looks) / looks
		before, err := readAt(time - 2)
		if err != nil {
			return nil, err
		}
		now, err := readAt(time)
		if err != nil {
			return nil, err
		}
		for i, s := range samples {
			world := lab.Part(now, shape, i)
			s[0] = float64(world.Count()) / cells
			active := world.Count()
			if !d.byDensity {
				active = lab.Differences(world, lab.Part(before, shape, i))
			}
			s[1+octave] += float64(active) / cells / looks
		}
	}
	return samples, nil
}

// logActivity is that of the octave so many before the last.
func logActivity(s sample, back int) float64 { return math.Log(max(s[len(s)-1-back], 1e-12)) }

// fall is the local exponent over the two octaves that end there.
func fall(s sample, back int) float64 {
	return (logActivity(s, back+2) - logActivity(s, back)) / math.Log(4)
}

// disorder uses directed percolation's exponent, but only to come near.
func (d decay) disorder(s sample) float64 {
	if s[len(s)-1] == 0 {
		return 4
	}
	return min(4, (fall(s, 0)-d.delta)/(0.33/0.4505*d.delta))
}

// sudden looks for a plateau before the fall.
func (d decay) sudden(s sample) bool { return fall(s, 3) < 0.22*d.delta }

func (decay) gaps(s sample) (fine, coarse float64) {
	return fall(s, 0) - fall(s, 2), fall(s, 2) - fall(s, 4)
}

func (d decay) offClass(s sample) float64 { return fall(s, 0) - d.delta }

// The coarse gap is 4^(1/ν∥) times less steep, and a third of the shift between the roots is taken to remain.
func (d decay) scaling() scaling {
	return scaling{
		reach: d.delta / 3, narrowing: math.Pow(2, 1/d.nu), remainder: math.Pow(4, 1/d.nu) / 3, slack: d.delta / 9,
	}
}

func delta(s sample) float64 { return (fall(s, 0) + fall(s, 2)) / 2 }

func (d decay) exponents(r *round) []Exponent {
	deltaAt := func(m means, back int) float64 {
		early := func(s sample) float64 { return delta(s[:len(s)-2*back]) }
		return r.atRoot(m, early)
	}
	nu := func(m means, back int) float64 {
		response := func(back int) float64 {
			return r.slopeAtRoot(m, func(s sample) float64 { return logActivity(s, back) })
		}
		return math.Log(8) / math.Log(response(2*back)/response(2*back+3))
	}
	beta := func(m means, back int) float64 { return deltaAt(m, back) * nu(m, back) }
	return []Exponent{
		{"delta", r.exponent(deltaAt), d.delta},
		{"nu_parallel", r.exponent(nu), d.nu},
		{"beta", r.exponent(beta), d.beta},
	}
}

func (decay) graphs(r *round) []chart.Graph {
	exponent := r.critical(delta).Value
	plain := chart.Graph{Title: "Activity", X: "generation", LogX: true, LogY: true}
	level := chart.Graph{Title: fmt.Sprintf("Activity × t^%.3f", exponent), X: "generation", LogX: true}
	for place := range r.samples {
		var falling, flat lab.Curve
		for octave := 1; octave < len(r.samples[place][0]); octave++ {
			time := 0.76 * math.Ldexp(firstOctave, octave) // about the looks' geometric mean
			e, factor := r.estimate(func(m means) float64 { return m[place][octave] }), math.Pow(time, exponent)
			falling.X, falling.Y = append(falling.X, time), append(falling.Y, e)
			flat.X, flat.Y = falling.X, append(flat.Y, lab.Estimate{Value: e.Value * factor, Error: e.Error * factor})
		}
		label := fmt.Sprint("at ", r.values()[place])
		plain.Lines = append(plain.Lines, chart.Line{Label: label, Curve: falling})
		level.Lines = append(level.Lines, chart.Line{Label: label, Curve: flat})
	}
	steps := r.method.trials(r.level)[0].steps
	return []chart.Graph{plain, level, {Title: "Curvature: rise of the local exponent", Lines: []chart.Line{
		r.line(fmt.Sprintf("to %d steps", steps), r.fine), r.line(fmt.Sprintf("to %d steps", steps/4), r.coarse),
	}}}
}
