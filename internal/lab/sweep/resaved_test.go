package sweep

import (
	"encoding/csv"
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
)

const byteOrderMark = "\ufeff"

// resave writes rows as a spreadsheet does: long numbers rounded, an empty column
// and an empty line at the end, and decimal commas if commas do not separate.
func resave(t *testing.T, text string, comma rune) string {
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	must(t, err)
	var out strings.Builder
	w := csv.NewWriter(&out)
	w.Comma, w.UseCRLF = comma, true
	for _, row := range append(rows, make([]string, len(rows[0]))) {
		for i, field := range row {
			x, err := strconv.ParseFloat(field, 64)
			if x > 1e11 {
				row[i] = strconv.FormatFloat(x, 'E', 5, 64)
			}
			if err == nil && comma != ',' {
				row[i] = strings.Replace(row[i], ".", ",", 1)
			}
		}
		must(t, w.Write(append(row, "")))
	}
	w.Flush()
	return byteOrderMark + out.String()
}

func TestResavedRowsMergeAndResume(t *testing.T) {
	for _, p := range []*Plan{asyncPlan(t), newPlan(t, "B3=b/S23", "fill=0.3,0.6", "b=0.5,1")} {
		want := rowsOf(t, p, Whole())
		beginning := strings.Join(strings.SplitAfter(want, "\n")[:5], "")
		for name, save := range map[string]func(string) string{
			"commas":     func(text string) string { return resave(t, text, ',') },
			"semicolons": func(text string) string { return resave(t, text, ';') },
			"tabs":       func(text string) string { return resave(t, text, '\t') },
			"UTF-16": func(text string) string {
				wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
				must(t, err)
				return wide
			},
			"bare CRs": func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
		} {
			if got, err := merged(t, save(want)); err != nil || got != want {
				t.Errorf("merged with %s: %v\n%s", name, err, got)
			}
			if got, err := finish(t, p, Whole(), newRunner(t, engine.CPU, 0), save(beginning)); err != nil || got != want {
				t.Errorf("resumed with %s: %v\n%s", name, err, got)
			}
		}
	}
}

func TestASeedMayHaveItsDigitsInGroups(t *testing.T) {
	p := asyncPlan(t)
	want, seed := rowsOf(t, p, Whole()), whole(p.job(0).world.State.Seed)
	grouped := `"` + seed[:2] + "," + seed[2:5] + "," + seed[5:] + `"`
	if got, err := merged(t, strings.Replace(want, seed, grouped, 1)); err != nil || got != want {
		t.Errorf("%v\n%s", err, got)
	}
}

func TestWhatCannotBeMendedIsNamed(t *testing.T) {
	p := asyncPlan(t)
	p.Seed = 12345678901234567
	rows := rowsOf(t, p, Whole())
	sorted := strings.SplitAfter(rows, "\n")
	slices.Reverse(sorted[1:])
	for want, contents := range map[string]string{
		`sweep_seed "1.23457E+16" is not`: resave(t, rows, ','),
		"does not follow from the row":    strings.ReplaceAll(rows, "12345678901234567", "12345678901234600"),
		"sort it by the column row":       strings.Join(sorted, ""),
		`its warmup, "1.000"`:             strings.ReplaceAll(rows, ",30,10,", ",1.000,10,"),
		"moved, renamed":                  strings.ToUpper(rows),
		"its columns have been":           strings.ReplaceAll(rows, "\n", ",note\n"),
	} {
		if _, err := merged(t, contents); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if got, err := finish(t, p, Whole(), newRunner(t, engine.CPU, 0), contents); err == nil || got != contents {
			t.Errorf("%s: resuming gave %v and\n%s", want, err, got)
		}
	}
}

func TestARoundedKnobIsRefused(t *testing.T) {
	p := newPlan(t, "B3=(a^2)/S23,4=b", "a=0.9025", "b=0.25,0.5")
	rows := rowsOf(t, p, Whole())
	for _, change := range [][2]string{{"\n0.9025,", "\n0.9,"}, {"\n0.9025,0.25,", "\n0.9025,0.3,"}} {
		rounded := strings.ReplaceAll(rows, change[0], change[1])
		_, mergeErr := merged(t, rounded)
		got, err := finish(t, p, Whole(), newRunner(t, engine.CPU, 0), rounded)
		if mergeErr == nil || err == nil || !strings.Contains(err.Error(), "line 2: its rule") || got != rounded {
			t.Errorf("%q: merging gave %v, and resuming %v", change, mergeErr, err)
		}
	}
	if got, err := merged(t, strings.ReplaceAll(rows, "\n0.9025,0.5,", "\n90.25%,0.500,")); err != nil || got != rows {
		t.Errorf("another spelling gave %v\n%s", err, got)
	}
}

func TestADeletedColumnIsRefused(t *testing.T) {
	p := asyncPlan(t)
	p.Measures, p.Magnetic = measure.Regimes|measure.Ages|measure.Motion|measure.Avalanches, true
	p.Shapes, p.Start, p.Times = p.Shapes[1:], &lab.Start{Name: "a patch", Patch: image.Pt(6, 6)}, []uint64{1, 5}
	rows, err := csv.NewReader(strings.NewReader(rowsOf(t, p, Whole()))).ReadAll()
	must(t, err)
	for c, name := range rows[0] {
		var out strings.Builder
		w := csv.NewWriter(&out)
		for _, row := range rows {
			must(t, w.Write(slices.Delete(slices.Clone(row), c, c+1)))
		}
		w.Flush()
		// Without the period, these are the very columns of an earlier release.
		if _, err := merged(t, out.String()); (err == nil) != (name == periodColumn) {
			t.Errorf("without %s: %v", name, err)
		}
	}
}

func TestOnlyWhatASweepWritesIsMerged(t *testing.T) {
	rows := rowsOf(t, asyncPlan(t), Whole())
	for _, c := range []struct{ contents, want string }{
		{"=1+" + rows, "no name that sweep writes"},
		{strings.Replace(rows, "still_at", "<b>\x1b[31m", 1), "no name that sweep writes"},
		{strings.ReplaceAll(rows, ",torus,", ",=A1,"), "nothing that sweep writes"},
		{strings.ReplaceAll(rows, ",torus,", ",to\x1brus,"), "nothing that sweep writes"},
		{strings.Repeat("a", 2*maxRowBytes), "limit of 1 MiB"},
		{rows + `"` + strings.Repeat("a\n", maxRowBytes), "limit of 1 MiB"},
		{rows + strings.Repeat(",", 2*maxRowBytes), "limit of 1 MiB"},
	} {
		if _, err := merged(t, c.contents); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.30q: got %v, want %q", c.contents, err, c.want)
		}
	}
}
