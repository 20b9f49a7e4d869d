package series

// Leg is samples in a row in which a ramped knob only rises or only falls.
type Leg struct {
	Rising  bool
	Samples []Sample
	Values  []float64 // the knob's, one for each
}

// Legs cuts the samples in which a knob was ramped where it turns. A leg begins
// with the sample that ended the last, so that their lines meet.
func Legs(samples []Sample, knob string) (legs []Leg) {
	var open *Leg
	for _, s := range samples {
		value, ramped := s.Knobs[knob]
		switch {
		case !ramped:
			open = nil
			continue
		case open == nil:
			legs = append(legs, Leg{Rising: true})
		case value == open.last():
		case open.Values[0] == open.last():
			open.Rising = value > open.last()
		case open.Rising != (value > open.last()):
			legs = append(legs, Leg{!open.Rising, []Sample{open.Samples[len(open.Samples)-1]}, []float64{open.last()}})
		}
		open = &legs[len(legs)-1]
		open.Samples, open.Values = append(open.Samples, s), append(open.Values, value)
	}
	return legs
}

func (l *Leg) last() float64 { return l.Values[len(l.Values)-1] }
