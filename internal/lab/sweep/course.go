package sweep

import (
	"encoding/csv"
	"io"
	"math"
	"slices"
	"strconv"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
)

// CourseMeasures returns the names of the curves that each point has through time.
func (s *Summary) CourseMeasures() []string {
	names := []string{"density", "activity", "population", "survival", "radius", "intact"}
	return slices.DeleteFunc(names, func(name string) bool { return s.Points[0].Course[name].X == nil })
}

func timesOf(columns []string) (times []float64) {
	for _, column := range columns {
		if m := momentColumn.FindStringSubmatch(column); m != nil && m[1] == "population" {
			time, _ := strconv.ParseFloat(m[2], 64) // the pattern has checked it
			times = append(times, time)
		}
	}
	return times
}

func timeText(time float64) string { return strconv.FormatFloat(time, 'f', 0, 64) }

// course averages the runs at each time.
func (r *runs) course(times []float64) map[string]lab.Curve {
	at := func(run []float64, column string, time float64) float64 { return r.of(run, column+"_"+timeText(time)) }
	mean := func(of func(run []float64, time float64) float64) lab.Curve {
		return r.ratioCurve(times, 1, func(run []float64, time float64) (float64, float64) { return of(run, time), 1 })
	}
	curves := map[string]lab.Curve{
		"density":    mean(func(run []float64, t float64) float64 { return at(run, "population", t) / r.cells }),
		"activity":   mean(func(run []float64, t float64) float64 { return at(run, "changed", t) / r.cells }),
		"population": mean(func(run []float64, t float64) float64 { return at(run, "population", t) }),
		"survival":   mean(func(run []float64, t float64) float64 { return oneIf(r.stop(run) > t) }),
	}
	if _, found := r.index["spread_"+timeText(times[0])]; found {
		curves["radius"] = r.ratioCurve(times, 0.5, func(run []float64, t float64) (float64, float64) {
			if population := at(run, "population", t); population > 0 {
				return population * at(run, "spread", t), population
			}
			return 0, 0
		})
	}
	if _, found := r.index["lost_at"]; found {
		curves["intact"] = mean(func(run []float64, t float64) float64 { return oneIf(orNever(r.of(run, "lost_at")) > t) })
	}
	return curves
}

// ratioCurve estimates a power of the ratio of two sums over the runs, at each time.
func (r *runs) ratioCurve(times []float64, power float64, terms func([]float64, float64) (float64, float64)) lab.Curve {
	const mostBlocks = 64
	c := lab.Curve{X: times, Without: make([][]float64, min(mostBlocks, len(r.rows)))}
	for _, time := range times {
		sums, total := make([][2]float64, len(c.Without)), [2]float64{}
		for i, run := range r.rows {
			above, below := terms(run, time)
			block := &sums[i%len(sums)]
			block[0], block[1], total[0], total[1] = block[0]+above, block[1]+below, total[0]+above, total[1]+below
		}
		without := make([]float64, len(sums))
		for b, block := range sums {
			without[b] = math.Pow((total[0]-block[0])/(total[1]-block[1]), power)
			c.Without[b] = append(c.Without[b], without[b])
		}
		c.Y = append(c.Y, lab.Estimate{Value: math.Pow(total[0]/total[1], power), Error: lab.JackknifeError(without)})
	}
	return c
}

// crampedCaution says from when on something that spreads feels the size of its world. Clusters are
// ragged, so the largest reach round it long before their mean radius is near half of the side.
func (s *Summary) crampedCaution() []string {
	const radiiASide = 5
	first := math.Inf(1)
	for _, p := range s.Points {
		cramped := func(radius lab.Estimate) bool { return radiiASide*radius.Value > float64(min(p.Width, p.Height)) }
		if i := slices.IndexFunc(p.Course["radius"].Y, cramped); i > 0 {
			first = min(first, s.Times[i])
		}
	}
	if math.IsInf(first, 1) {
		return nil
	}
	return []string{"from generation " + timeText(first) +
		" the radius is over a fifth of the world's side, which holds the spreading back: raise --size"}
}

// WriteCourses writes a line for each point and time.
func (s *Summary) WriteCourses(out io.Writer) error {
	names, header := s.CourseMeasures(), append(s.pointHeader(), "generation")
	if s.Ramp != "" {
		header = append(header, "knob_"+s.Ramp)
	}
	for _, name := range names {
		header = append(header, name, name+"_se")
	}
	w := csv.NewWriter(out)
	_ = w.Write(header) // a failure lasts, and Error returns it
	for _, p := range s.Points {
		for i, time := range s.Times {
			fields := append(p.fields(), timeText(time))
			if s.Ramp != "" {
				fields = append(fields, precise(s.RampValues[i]))
			}
			for _, name := range names {
				e := p.Course[name].Y[i]
				fields = append(fields, measure.Format(e.Value), measure.Format(e.Error))
			}
			_ = w.Write(fields)
		}
	}
	w.Flush()
	return w.Error()
}
