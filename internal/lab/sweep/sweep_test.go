package sweep

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
	"github.com/lifeplus/lifeplus/life"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newPlan(t testing.TB, rule string, axes ...string) *Plan {
	t.Helper()
	spec, err := ruletext.Parse(rule)
	must(t, err)
	p := &Plan{Fill: life.MustProb("0.5"), Runs: 2, Seed: 1, Protocol: lab.Protocol{Warmup: 30, Steps: 10, Samples: 2}}
	p.Shapes = []life.Shape{{Width: 9, Height: 7}, {Width: 40, Height: 12}}
	for _, text := range axes {
		axis, err := ParseAxis(text)
		must(t, err)
		p.Axes = append(p.Axes, axis)
	}
	must(t, p.UseRule(spec))
	must(t, p.Validate())
	p.Complete()
	return p
}

func asyncPlan(t testing.TB) *Plan { return newPlan(t, "B3=a/S23,0145678=1-a", "a=0.5:1:0.25") }

func newRunner(t testing.TB, engine string, batch int) *lab.Runner {
	r := &lab.Runner{Host: machine.NewHost(machine.Options{}), Engine: engine, Batch: batch}
	t.Cleanup(r.Host.Close)
	return r
}

// finish starts from a file with those contents, and returns the finished file's.
func finish(t testing.TB, p *Plan, shard Shard, runner *lab.Runner, contents string) (string, error) {
	t.Helper()
	path := write(t, contents)
	var job claim.Job
	defer job.Release()
	j, err := Open(&job, path, p, shard)
	if err == nil {
		err = j.Run(t.Context(), runner, func(float64) {})
	}
	after, readErr := os.ReadFile(path)
	must(t, readErr)
	return string(after), err
}

func rowsOf(t testing.TB, p *Plan, shard Shard) string {
	t.Helper()
	text, err := finish(t, p, shard, newRunner(t, engine.CPU, 0), "")
	must(t, err)
	return text
}

func write(t testing.TB, contents string) string {
	path := filepath.Join(t.TempDir(), "rows.csv")
	must(t, os.WriteFile(path, []byte(contents), 0o600))
	return path
}

func TestNamesTakeTheirValuesInDecimal(t *testing.T) {
	for _, c := range []struct{ rule, axis, last string }{
		{"B3=a/S23,0145678=1-a", "a=0.1:0.7:0.1", "B3=0.7/S23,0145678=0.3"},
		{"B1234=p/S1234=pV", "p=10%,34.457%", "B1234=0.34457/S1234=0.34457V"},
		{"B3=e, 6=1e-6/S2= 1 - e ,3:T8,8", "e=0,1", "B3,6=0.000001/S3"},
		{"mazes", "fill=0.2", "B3/S23,0145678=0.75"},
	} {
		p := newPlan(t, c.rule, c.axis)
		if got := p.job(p.Rows() - 1).rule; got != c.last {
			t.Errorf("%s with %s ends at %s, want %s", c.rule, c.axis, got, c.last)
		}
	}
}

func TestRowsDependOnNeitherEngineNorBatch(t *testing.T) {
	expectSameRows(t, newRunner(t, engine.Ref, 0), newRunner(t, engine.CPU, 1), newRunner(t, engine.CPU, 5))
}

func expectSameRows(t *testing.T, runners ...*lab.Runner) {
	soups, studies := asyncPlan(t), newPlan(t, "B3,2a=p/S23,4=0.25", "p=0,0.25")
	soups.Measures = measure.All
	studies.Measures, studies.Magnetic = measure.Motion|measure.Lifetime|measure.Avalanches, true
	studies.Shapes, studies.Start, studies.Times = studies.Shapes[1:], &lab.Start{Name: "a patch", Patch: image.Pt(6, 6)}, lab.LogTimes(40)
	for _, p := range []*Plan{soups, studies} {
		want := rowsOf(t, p, Whole())
		for _, runner := range runners {
			if got, err := finish(t, p, Whole(), runner, ""); err != nil || got != want {
				t.Errorf("%s in batches of %d: %v\n%s\nwant\n%s", runner.Engine, runner.Batch, err, got, want)
			}
		}
	}
}

func TestASweepResumesFromAnyByte(t *testing.T) {
	p, shard, runner := asyncPlan(t), Shard{2, 6}, newRunner(t, engine.CPU, 0)
	want := rowsOf(t, p, shard)
	for cut := range len(want) + 1 {
		if got, err := finish(t, p, shard, runner, want[:cut]); err != nil || got != want {
			t.Fatalf("after %q: %v\n%s", want[:cut], err, got)
		}
	}
}

func TestAnotherFileIsLeftAlone(t *testing.T) {
	p, other := asyncPlan(t), asyncPlan(t)
	other.Seed++
	lines := strings.SplitAfter(rowsOf(t, p, Whole()), "\n")
	for _, contents := range []string{"notes", "a,b\n1,2\n", rowsOf(t, other, Whole()), rowsOf(t, p, Shard{1, 2}), lines[0] + "oops\n" + lines[2]} {
		got, err := finish(t, p, Whole(), newRunner(t, engine.CPU, 0), contents)
		if _, ok := errors.AsType[claim.Refusal](err); !ok || got != contents {
			t.Errorf("%.200q gave %v and became %.200q", contents, err, got)
		}
	}
}

func merged(t *testing.T, files ...string) (string, error) {
	var paths []string
	for _, contents := range files {
		paths = append(paths, write(t, contents))
	}
	var out bytes.Buffer
	err := Merge(t.Context(), &out, paths)
	return out.String(), err
}

func TestAnyShardingMergesIntoTheWhole(t *testing.T) {
	p := newPlan(t, "B3=b/S23", "b=0.5,1", "fill=0.3,0.6")
	want := rowsOf(t, p, Whole())
	for _, count := range []uint64{1, 3, 7, p.Rows() + 2} {
		var files []string
		for number := count; number > 0; number-- {
			files = append(files, rowsOf(t, p, Shard{number, count}))
		}
		// As a spreadsheet saves it.
		last := &files[count-1]
		*last = byteOrderMark + strings.ReplaceAll(strings.TrimSpace(*last), "\n", "\r\n")
		if got, err := merged(t, files...); err != nil || got != want {
			t.Errorf("%d shards: %v\n%s", count, err, got)
		}
	}
}

func TestMergeNamesWhatIsWrong(t *testing.T) {
	p, other := asyncPlan(t), asyncPlan(t)
	other.Steps++
	one, two, three := rowsOf(t, p, Shard{1, 3}), rowsOf(t, p, Shard{2, 3}), rowsOf(t, p, Shard{3, 3})
	lastLine := func(text string) string { return text[strings.LastIndex(strings.TrimSpace(text), "\n")+1:] }
	for want, files := range map[string][]string{
		"shard 1/3 is absent":         {two, three},
		"shard 2/3 and 3/3 is absent": {one},
		"row 11 of 12 is missing":     {one, two, three[:len(three)-5]},
		"row 1 is repeated":           {one, two, three, two},
		"row 9 is repeated":           {one + lastLine(one), two, three},
		"another sweep":               {one, two, rowsOf(t, other, Shard{3, 3})},
		"does not begin with":         {one, two, three, "a,b\n"},
	} {
		if _, err := merged(t, files...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// Cells that are each alive with chance p at every step have known moments.
func TestSummaryOfIndependentCells(t *testing.T) {
	const chance, cells, runs, steps = 0.3, 16.0, 200, 100
	p := newPlan(t, "B012345678=p/S012345678=p", fmt.Sprint("p=0,", chance))
	p.Shapes, p.Runs, p.Steps = []life.Shape{{Width: 4, Height: 4}}, runs, steps
	s, err := Summarize(t.Context(), []string{write(t, rowsOf(t, p, Whole()))})
	must(t, err)
	variance := chance * (1 - chance)
	var second, fourth float64
	for n, weight := 0.0, math.Pow(1-chance, cells); n <= cells; n, weight = n+1, weight*(cells-n)/(n+1)*chance/(1-chance) {
		second, fourth = second+weight*n*n, fourth+weight*math.Pow(n, 4)
	}
	for i, want := range []float64{chance, variance, 1 - fourth/(3*second*second), 2 * variance} {
		if e := s.Points[1].Estimates[i]; !(math.Abs(e.Value-want) < 3*e.Error && e.Error < want/50) {
			t.Errorf("%s is %v, want %g", s.Measures[i], e, want)
		}
	}
	if got, want := s.Points[1].Estimates[0].Error, math.Sqrt(variance/cells/steps/runs); math.Abs(got/want-1) > 0.2 {
		t.Errorf("the density's error is %g, want about %g", got, want)
	}
	var out strings.Builder
	must(t, s.WriteCSV(&out))
	for i, want := range []string{
		"p,rule,width,height,runs,density,density_se,susceptibility,susceptibility_se,binder,binder_se,activity,activity_se," +
			"extinct_share,extinct_share_se,extinct_at,extinct_at_se,still_share,still_share_se,still_at,still_at_se,",
		"0,B/S,4,4,200,0,0,0,0,,,0,0,1,0,1,0,1,0,1,0,",
	} {
		if line := strings.Split(out.String(), "\n")[i]; !strings.HasPrefix(line, want) {
			t.Errorf("got\n%s\nwant it to begin\n%s", line, want)
		}
	}
}
