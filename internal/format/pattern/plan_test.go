package pattern_test

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/enginetest"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

// The sample is plannedWorld, and must never be written again.
const version2 = "testdata/version2.npz"

// plannedWorld has every kind of knob and two paints, and is part of the way up its ramp.
func plannedWorld(t *testing.T) engine.Engine {
	o := start.Options{Size: image.Pt(70, 33), Seed: new(uint64(2))}
	o.Rule = new(must(ruletext.Parse("B3=(a*s)/S23,4=b,5=1-q"))(t))
	for i, text := range []string{"s=0.9", "a=0.5:1", "b=0:0.8", "q=1@5,0.3@40"} {
		o.Knobs = append(o.Knobs, must(knobs.ParseSetting(knobs.Kinds()[i], text))(t))
	}
	e := load(t, o, nil)
	plan := must(e.State().Plan.Paint(image.Rect(0, 0, 1, 1), life.MustRule("B3/S23,0145678=0.75")))(t)
	check(t, enginetest.SetPlan(e, must(plan.Paint(image.Rect(64, 0, 70, 33), life.Conway()))(t)))
	check(t, e.Step(17))
	return e
}

// future describes a world and its plan, after steps that pass the end of that ramp.
func future(t *testing.T, e engine.Engine) string {
	check(t, e.Step(30))
	rules, marks := e.State().Plan.AllPaint()
	return fmt.Sprint(e.State().Plan, rules, marks, e.State(), must(life.Digest(e))(t))
}

func TestVersion2OpensAndResumes(t *testing.T) {
	if got, want := future(t, openWorld(t, version2)), future(t, plannedWorld(t)); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestNumPyReadsAndChangesAPlan(t *testing.T) {
	dir, e := t.TempDir(), plannedWorld(t)
	write := func(name string) {
		file := encode(t, pattern.FormatNPZ, e, pattern.About{})
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(file), 0o600))
	}
	write("w.npz")
	want := future(t, e)
	set := must(knobs.ParseSetting(knobs.Set, "a=0.5"))(t)
	check(t, enginetest.SetPlan(e, must(knobs.Recipe{Rule: life.MustRule("B3=a/S23")}.With(set).Plan(e.State().Plan.Size()))(t)))
	write("set.npz")
	got := python(t, dir, `
w, s = np.load("w.npz"), np.load("set.npz")
print(w["version"], w["family"], str(w["knobs"]).split("\n"), str(w["paint_rules"]).split("\n"), w["paint"].tolist())
print(s["version"], s["rule"], s["family"], s["knobs"])
np.savez_compressed("again.npz", **{**w, "knobs": str(w["knobs"]).replace("\n", "\r\n") + "\n"})
np.savez("other-rule.npz", **{**s, "rule": "B36/S23"})
for name in "family", "knobs", "paint_rules", "paint":
    np.savez("bad-no-" + name, **{other: w[other] for other in w if other != name})
np.savez("bad-mark", **{**w, "paint": w["paint"] + 1})
np.savez("bad-shape", **{**w, "paint": w["paint"][:1]})
np.savez("bad-chance", **{**w, "knobs": str(w["knobs"]).replace("s=0.9", "s=9")})`)
	if want := "2 B3=(a*s)/S23,4=b,5=1-q ['across a=0.5:1', 'set s=0.9', 'up b=0:0.8', 'ramp q=1@5,0.3@40'] " +
		"['B3/S23,0145678=0.75', 'B3/S23'] [[1, 0, 2], [0, 0, 2]]\n2 B3=0.5/S23 B3=a/S23 set a=0.5\n"; got != want {
		t.Errorf("got  %swant %s", got, want)
	}
	if got := future(t, openWorld(t, filepath.Join(dir, "again.npz"))); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	e = openWorld(t, filepath.Join(dir, "other-rule.npz"))
	if e.State().Plan.String() != "B36/S23" {
		t.Errorf("a changed rule gave %v and %s", e.State().Plan, e.State().Rule())
	}
	bad := must(filepath.Glob(filepath.Join(dir, "bad-*")))(t)
	for _, path := range bad {
		_, err := pattern.Open(t.Context(), path, nil)
		if err == nil || !strings.Contains(err.Error(), "damaged") || len(bad) != 7 {
			t.Errorf("%s, of %d: got %v", filepath.Base(path), len(bad), err)
		}
	}
}

func TestDamageNeverChangesAPlan(t *testing.T) {
	file, want := must(os.ReadFile(version2))(t), future(t, plannedWorld(t))
	for i := range file {
		damaged := bytes.Clone(file)
		if damaged[i] ^= 1 << (i % 8); refusal(string(damaged)) != nil {
			continue
		}
		if got := future(t, load(t, start.Options{}, must(pattern.Parse("file", string(damaged)))(t))); got != want {
			t.Fatalf("byte %d: got %s\nwant %s", i, got, want)
		}
	}
}
