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

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/rule/formula"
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
}

// summarizer gathers the runs of one point at a time.
type summarizer struct {
	Summary
	first   int      // the column of the density
	columns []string // of numbers, from that one on

	key     []string // the columns up to the height
	runs    [][]float64
	regimes map[measure.Regime]int
}

// Summarize reads a finished sweep, from one file or from its shards.
func Summarize(ctx context.Context, paths []string) (*Summary, error) {
	s := summarizer{regimes: map[measure.Regime]int{}}
	if err := eachRow(ctx, paths, s.add); err != nil {
		return nil, err
	}
	s.finishPoint()
	return &s.Summary, nil
}

func (s *summarizer) begin(header, row []string) {
	s.Axes, s.first = header[:slices.Index(header, "rule")], slices.Index(header, "density")
	s.Rule, s.Steps = row[len(row)-planColumns], "means over "+row[s.first-1]+" steps after "+row[s.first-2]
	s.columns = header[s.first : len(header)-planColumns]
	if s.HasRegimes = s.columns[len(s.columns)-1] == "regime"; s.HasRegimes {
		s.columns = s.columns[:len(s.columns)-1]
	}
	s.Measures = []string{"density", "susceptibility", "binder"}
	for _, column := range s.columns[moments:] {
		if event, isTime := strings.CutSuffix(column, "_at"); isTime {
			s.Measures = append(s.Measures, event+"_share")
		}
		s.Measures = append(s.Measures, column)
	}
}

// moments is the number of columns, at the start, that hold powers of the density.
const moments = 3

func (s *summarizer) add(r *reader) (err error) {
	if r.row == 0 {
		s.ID = r.id
		s.begin(r.header, r.fields)
	}
	if key := r.fields[:len(s.Axes)+3]; !slices.Equal(key, s.key) {
		s.finishPoint()
		if err := s.beginPoint(key); err != nil {
			return r.fault("%w", err)
		}
	}
	run := make([]float64, len(s.columns))
	for c, field := range r.fields[s.first:][:len(run)] {
		if field == "" {
			run[c] = math.NaN()
		} else if run[c], err = strconv.ParseFloat(field, 64); err != nil || math.IsInf(run[c], 0) {
			return r.fault("the %s %q is not a number", s.columns[c], field)
		}
	}
	if s.runs = append(s.runs, run); s.HasRegimes {
		s.regimes[measure.Regime(r.fields[s.first+len(run)])]++
	}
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
	if p.Width, err = strconv.Atoi(key[axes+1]); err != nil {
		return err
	}
	p.Height, err = strconv.Atoi(key[axes+2])
	s.key, s.Points = key, append(s.Points, p)
	return err
}

func (s *summarizer) finishPoint() {
	if len(s.runs) == 0 {
		return
	}
	p := &s.Points[len(s.Points)-1]
	cells := float64(p.Width) * float64(p.Height)
	p.Runs = len(s.runs)
	p.Estimates = []lab.Estimate{
		lab.Jackknife(s.runs, func(m []float64) float64 { return m[0] }),
		lab.Jackknife(s.runs, func(m []float64) float64 { return cells * max(0, m[1]-m[0]*m[0]) }),
		lab.Jackknife(s.runs, func(m []float64) float64 { return 1 - m[2]/(3*m[1]*m[1]) }),
	}
	values, happened := make([]float64, p.Runs), make([]float64, p.Runs)
	for c := moments; c < len(s.columns); c++ {
		for i, run := range s.runs {
			if values[i], happened[i] = run[c], 1; math.IsNaN(run[c]) {
				happened[i] = 0
			}
		}
		if strings.HasSuffix(s.columns[c], "_at") {
			p.Estimates = append(p.Estimates, lab.Mean(happened))
		}
		p.Estimates = append(p.Estimates, lab.Mean(values))
	}
	for _, regime := range measure.AllRegimes() {
		if share := float64(s.regimes[regime]) / float64(p.Runs); share > p.RegimeShare {
			p.Regime, p.RegimeShare = regime, share
		}
	}
	s.runs = s.runs[:0]
	clear(s.regimes)
}

// WriteCSV writes the summary, with each measure followed by its standard error.
func (s *Summary) WriteCSV(out io.Writer) error {
	header := append(slices.Clone(s.Axes), "rule", "width", "height", "runs")
	for _, name := range s.Measures {
		header = append(header, name, name+"_se")
	}
	if s.HasRegimes {
		header = append(header, "regime", "regime_share")
	}
	w := csv.NewWriter(out)
	_ = w.Write(header) // a failure lasts, and Error returns it
	for _, p := range s.Points {
		var fields []string
		for _, value := range p.At {
			fields = append(fields, value.String())
		}
		fields = append(fields, p.Rule, strconv.Itoa(p.Width), strconv.Itoa(p.Height), strconv.Itoa(p.Runs))
		for _, e := range p.Estimates {
			fields = append(fields, measure.Format(e.Value), measure.Format(e.Error))
		}
		if s.HasRegimes {
			fields = append(fields, string(p.Regime), measure.Format(p.RegimeShare))
		}
		_ = w.Write(fields)
	}
	w.Flush()
	return w.Error()
}
