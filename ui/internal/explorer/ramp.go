package explorer

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/sys/words"
)

const defaultLeg, longestLeg = 2000, 1_000_000_000_000

// RoundTrip is a ramp that goes from one value to another and back.
type RoundTrip struct {
	From, To decimal.Decimal
	Leg      uint64 // the steps each way
}

// tripFrom sets out at a knob's present value, since a jump may kill the world. It goes to the top
// of a range, or from there to the middle.
func tripFrom(value decimal.Decimal, span knobs.Setting) RoundTrip {
	trip := RoundTrip{value, decimal.Max(span.From, span.To), defaultLeg}
	if trip.To.Equal(value) {
		trip.To = decimal.Avg(span.From, span.To)
	}
	return trip
}

// RoundTripOf returns the round trip that is most like a ramp.
func RoundTripOf(s knobs.Setting) RoundTrip {
	first, last := s.Marks[0], s.Marks[len(s.Marks)-1]
	trip := RoundTrip{first.Value, first.Value, max(1, (last.Generation-first.Generation)/2)}
	for _, m := range s.Marks {
		if m.Value.Sub(trip.From).Abs().GreaterThan(trip.To.Sub(trip.From).Abs()) {
			trip.To = m.Value
		}
	}
	return trip
}

// Setting returns the ramp that sets out at a generation.
func (t RoundTrip) Setting(knob string, generation uint64) knobs.Setting {
	return knobs.Setting{Knob: knob, Kind: knobs.Ramp, Marks: []knobs.Mark{
		{Value: t.From, Generation: generation},
		{Value: t.To, Generation: generation + t.Leg},
		{Value: t.From, Generation: generation + 2*t.Leg},
	}}
}

// ParseLeg reads a typed number of steps.
func ParseLeg(text string) (uint64, error) {
	steps, err := strconv.ParseUint(strings.ReplaceAll(strings.TrimSpace(text), ",", ""), 10, 64)
	if err != nil || steps < 1 || steps > longestLeg {
		return 0, fmt.Errorf("%.40q is not a whole number of steps from 1 to %s", text, words.Count(longestLeg))
	}
	return steps, nil
}

// caughtUp moves new ramps that set out at the generation which the user saw to
// the one that the world has reached since. A fast one may be past their end.
func caughtUp(asked, old knobs.Recipe, seen, now uint64) knobs.Recipe {
	var added knobs.Recipe
	for _, s := range asked.Settings {
		if before, _ := old.Setting(s.Knob); s.Kind == knobs.Ramp && before.Text() != s.Text() {
			added.Settings = append(added.Settings, s)
		}
	}
	if first, _, _ := added.Ramps(); first != seen {
		return asked
	}
	return asked.With(added.From(now).Settings...)
}

// RampAgain starts all ramps anew from the present generation, and runs.
func (k *Knobs) RampAgain() {
	k.rule.SetRecipe(k.rule.Recipe().From(k.generation()))
	k.player.SetRunning(true)
}

// RampToFilm returns the generations of the ramps that the history can still show
// or that are yet to come. It reports false if there are none.
func (t *Timeline) RampToFilm() (first, last uint64, found bool) {
	status := &t.world.Status
	first, last, found = t.rule.Recipe().Ramps()
	first = max(min(first, status.Generation), status.Timeline.First)
	return first, last, found && first < last
}

// FilmRamp goes back to where the ramps began, and films them to their end.
func (x *Explorer) FilmRamp(path string, shoot Shoot) {
	first, last, found := x.Timeline.RampToFilm()
	if !found {
		x.Notices.Say("There is no ramp left to film.")
		return
	}
	x.Timeline.Seek(first)
	shoot.Until = last
	x.Recorder.Start(path, shoot)
	x.Player.runThrough(last - first)
}
