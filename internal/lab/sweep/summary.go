package sweep

import (
	"context"
	"encoding/csv"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/formula"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
)

// Summary has a line for each size and point of a sweep.
type Summary struct {
	ID         string // the plan's
	Rule       string // with the names
	Steps      string // the warmup and the steps, in words
	Axes       []string
	Measures   []string // the names of each point's estimates
	HasRegimes bool
	Points     []Point
	Times      []float64 // the generations of each point's Course
	Ramp       string    // the first knob that has one, or ""
	RampValues []float64 // its values at the Times
	Cautions   []string  // why some numbers are not to be trusted

	firstMeasures int // how many of Measures come before the regime in a file
}

// Point is what the runs with one size, rule and fill have in common.
type Point struct {
	At            []decimal.Decimal // the value on each axis
	Rule          string
	Width, Height int
	Runs          int
	Estimates     []lab.Estimate
	Regime        measure.Regime // the commonest
	RegimeShare   float64
	Course        map[string]lab.Curve // by the names of CourseMeasures
}

// Estimate returns one of a point's measures, which is NaN if the sweep lacks it.
func (s *Summary) Estimate(p Point, name string) lab.Estimate {
	if i := slices.Index(s.Measures, name); i >= 0 {
		return p.Estimates[i]
	}
	return lab.Unknown()
}

// Has reports whether the sweep has a measure.
func (s *Summary) Has(name string) bool { return slices.Contains(s.Measures, name) }

// Gist returns the few measures that say most about this sweep, and none that mislead.
func (s *Summary) Gist() []string {
	switch {
	case s.Has("lifetime"):
		return []string{"lost_share", "lifetime"}
	case s.Has("speed"):
		return []string{"surviving_share", "speed", "gyration"}
	case s.Has("avalanches"):
		return []string{"density", "avalanches"}
	case s.Has("fading"):
		return []string{"density", "fading", "activity", "surviving_share"}
	case s.Has("magnetization"):
		return []string{"magnetization", "activity", "magnetization_susceptibility", "magnetization_binder"}
	case slices.ContainsFunc(s.Points, func(p Point) bool { return s.Estimate(p, "surviving_share").Value < 1 }):
		return []string{"density", "activity", "surviving_share", "survivor_density", "survivor_moment_ratio"}
	}
	return []string{"density", "activity", "susceptibility", "binder"}
}

// summarizer gathers the runs of one point at a time.
type summarizer struct {
	Summary
	first  int // the column of the density
	regime int // its column, or -1
	doubts doubts
	warmup string // of the first row

	key     []string // the columns up to the height
	runs    runs
	regimes map[measure.Regime]int
}

// Summarize reads a finished sweep, from one file or from its shards.
func Summarize(ctx context.Context, paths []string) (*Summary, error) {
	s := summarizer{regimes: map[measure.Regime]int{}}
	if err := eachRow(ctx, paths, s.add); err != nil {
		return nil, err
	}
	s.finishPoint()
	// Those who follow worlds through time, or from a pattern, expect no steady state.
	if len(s.Times) == 0 && !strings.Contains(s.Rule, startMark) && !s.Has("avalanches") {
		s.Cautions = append(s.Cautions, s.doubts.words(len(s.Points))...)
	}
	s.Cautions = append(s.Cautions, s.crampedCaution()...)
	return &s.Summary, nil
}

func (s *summarizer) begin(r *reader) (err error) {
	header, row := r.header, r.fields
	s.ID, s.Axes, s.first = r.id, header[:slices.Index(header, "rule")], slices.Index(header, "density")
	s.Rule, s.Steps = row[len(row)-planColumns], "means over "+row[s.first-1]+" steps after "+row[s.first-2]
	s.regime = slices.Index(header, "regime")
	s.HasRegimes = s.regime >= 0
	if r.lostRegime {
		s.Cautions = append(s.Cautions, "the regimes are left out, since an earlier release named those of some "+
			"shards by other limits: run the shards without a column period again")
	}
	s.runs.columns = append(slices.Clone(header[s.first:len(header)-planColumns]), "warmup")
	s.runs.index = map[string]int{}
	for c, name := range s.runs.columns {
		s.runs.index[name] = c
	}
	s.Times = timesOf(s.runs.columns)
	s.warmup = row[s.first-2]
	if s.runs.steps, err = strconv.ParseFloat(row[s.first-1], 64); err != nil {
		return r.fault("its steps are not a number")
	}
	if ramp, found := r.recipe.First(knobs.Ramp); found {
		s.Ramp = ramp.Knob
		for _, time := range s.Times {
			s.RampValues = append(s.RampValues, r.recipe.Values(uint64(time))[ramp.Knob].InexactFloat64())
		}
	}
	return nil
}

func (s *summarizer) add(r *reader) (err error) {
	if r.row == 0 {
		if err := s.begin(r); err != nil {
			return err
		}
	}
	if key := r.fields[:len(s.Axes)+3]; !slices.Equal(key, s.key) {
		s.finishPoint()
		if err := s.beginPoint(key); err != nil {
			return r.fault("%w", err)
		}
	}
	run := make([]float64, len(s.runs.columns))
	warmup := r.fields[s.first-2]
	if warmup != s.warmup {
		s.Steps = "means over " + r.fields[s.first-1] + " steps after each run has settled"
	}
	for c, field := range append(slices.Clone(r.fields[s.first:][:len(run)-1]), warmup) {
		if s.first+c == s.regime {
			s.regimes[measure.Regime(field)]++
		} else if field == "" {
			run[c] = math.NaN()
		} else if run[c], err = strconv.ParseFloat(field, 64); err != nil || math.IsInf(run[c], 0) {
			return r.fault("the %s %q is not a number", s.runs.columns[c], field)
		}
	}
	s.runs.rows = append(s.runs.rows, run)
	return nil
}

func (s *summarizer) beginPoint(key []string) (err error) {
	axes := len(s.Axes)
	p := Point{At: make([]decimal.Decimal, axes), Rule: key[axes]}
	for a := range p.At {
		if p.At[a], err = formula.ParseNumber(key[a]); err != nil {
			return err
		}
	}
	rule, err := ruletext.ParsePlain(p.Rule)
	if err != nil {
		return err
	}
	s.runs.under(rule)
	if p.Width, err = strconv.Atoi(key[axes+1]); err != nil {
		return err
	}
	p.Height, err = strconv.Atoi(key[axes+2])
	s.key, s.Points = key, append(s.Points, p)
	return err
}

func (s *summarizer) finishPoint() {
	if len(s.runs.rows) == 0 {
		return
	}
	p := &s.Points[len(s.Points)-1]
	s.runs.cells = float64(p.Width) * float64(p.Height)
	e := estimator{runs: &s.runs, names: s.Measures[:0], estimates: make([]lab.Estimate, 0, len(s.Measures))}
	e.addFirstMeasures()
	s.firstMeasures = len(e.names)
	e.addLaterMeasures()
	if e.withhold() {
		s.doubts.unsettled++
	} else {
		s.doubts.note(&e)
	}
	s.Measures, p.Estimates, p.Runs = e.names, e.estimates, len(s.runs.rows)
	if len(s.Times) > 0 {
		p.Course = s.runs.course(s.Times)
	}
	for _, regime := range measure.AllRegimes() {
		if share := float64(s.regimes[regime]) / float64(p.Runs); share > p.RegimeShare {
			p.Regime, p.RegimeShare = regime, share
		}
	}
	s.runs.rows = s.runs.rows[:0]
	clear(s.regimes)
}

// WriteCSV writes the summary, with each measure followed by its standard error.
func (s *Summary) WriteCSV(out io.Writer) error {
	header := s.pointHeader()
	regimeAt := len(header) + 2*s.firstMeasures
	for _, name := range s.Measures {
		header = append(header, name, name+"_se")
	}
	if s.HasRegimes {
		header = slices.Insert(header, regimeAt, "regime", "regime_share")
	}
	w := csv.NewWriter(out)
	_ = w.Write(header) // a failure lasts, and Error returns it
	for _, p := range s.Points {
		fields := p.fields()
		for _, e := range p.Estimates {
			fields = append(fields, measure.Format(e.Value), measure.Format(e.Error))
		}
		if s.HasRegimes {
			fields = slices.Insert(fields, regimeAt, string(p.Regime), measure.Format(p.RegimeShare))
		}
		_ = w.Write(fields)
	}
	w.Flush()
	return w.Error()
}

func (s *Summary) pointHeader() []string {
	return append(slices.Clone(s.Axes), "rule", "width", "height", "runs")
}

func (p Point) fields() (fields []string) {
	for _, value := range p.At {
		fields = append(fields, value.String())
	}
	return append(fields, p.Rule, strconv.Itoa(p.Width), strconv.Itoa(p.Height), strconv.Itoa(p.Runs))
}
