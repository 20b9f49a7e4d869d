package pattern_test

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

// Where Debian's golly package puts its files.
const (
	gollyPatterns = "/usr/share/golly/Patterns"
	gollyRules    = "/usr/share/golly/Rules/"
)

// bgolly runs Golly on a file in that rule, with the algorithm that the rule needs.
func bgolly(t *testing.T, dir, rule string, args ...string) string {
	t.Helper()
	algorithm := []string{"-a", "HashLife"}
	spec, _ := ruletext.Parse(rule)
	switch name, _ := ruletext.Split(rule); {
	case spec.Rule.States() > 2:
		algorithm = []string{"-a", "Generations"}
	case strings.HasPrefix(name, "B0"):
		algorithm = []string{"-a", "QuickLife"}
	case name == "LifeHistory":
		algorithm = []string{"-a", "RuleLoader", "-s", gollyRules}
	case name == ruletext.Immigration:
		algorithm = []string{"-a", "RuleLoader", "-s", must(filepath.Abs("../../../docs"))(t) + "/"}
	}
	return command(t, dir, "bgolly", append(algorithm, args...)...)
}

var gollyNumbers = regexp.MustCompile(`(?m)^\d+: (\d+)\nBounding box (\S+) (\S+) \.\. (\S+) (\S+)$`)

// gollyExtent returns the extent of a file in Golly's coordinates.
func gollyExtent(t *testing.T, path, rule string) (e pattern.Extent) {
	t.Helper()
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "script"), []byte("show\nedges\n"), 0o600))
	out := strings.ReplaceAll(bgolly(t, dir, rule, "--exec", "script", path), ",", "")
	m := gollyNumbers.FindStringSubmatch(out)
	if m == nil {
		t.Fatal(out)
	}
	must(fmt.Sscan(strings.Join(m[1:], " "), &e.Population, &e.Live.Min.X, &e.Live.Min.Y, &e.Live.Max.X, &e.Live.Max.Y))(t)
	e.Live.Max = e.Live.Max.Add(image.Pt(1, 1))
	return e
}

// stepsAgree steps a file in Golly and its world here, and compares the cells.
func stepsAgree(t *testing.T, path, rule string, e engine.Engine, steps uint64) {
	t.Helper()
	dir := t.TempDir()
	check(t, e.Step(steps))
	bgolly(t, dir, rule, "-q", "-q", "-m", fmt.Sprint(e.State().Generation), "-o", "out.rle", path)
	theirs := must(pattern.Open(t.Context(), filepath.Join(dir, "out.rle"), nil))(t)
	ours := must(pattern.Parse("ours", encode(t, pattern.FormatRLE, e, pattern.About{})))(t)
	if cropped(t, ours) != cropped(t, theirs) {
		t.Errorf("the cells differ after %d steps", steps)
	}
}

func cropped(t *testing.T, p *pattern.Pattern) string {
	all := must(p.Patch(t.Context()))(t)
	live := planes.LiveBounds(planes.Occupied(all))
	cells := life.Shape{TwoColors: p.TwoColors, Fading: p.Fading}.NewPatch(live.Dx(), live.Dy())
	for y := 0; y < live.Dy() && p.Fading > 0; y++ {
		copy(cells.States[y*live.Dx():], all.States[(live.Min.Y+y)*p.Box.X:][live.Min.X:live.Max.X])
	}
	if cells.Cells.Copy(image.Point{}, all.Cells, live); p.TwoColors {
		cells.Colors.Copy(image.Point{}, all.Colors, live)
	}
	return pattern.RLE(cells, life.Conway())
}

var refusedByName = regexp.MustCompile(`rule ".+": .*supported|grid ".+": a .+ is not supported|MCell.s family|zip archive|\.lua: .*no pattern`)

func TestGollysPatterns(t *testing.T) {
	var opened, stepped, withStates, refused int
	check(t, filepath.WalkDir(gollyPatterns, func(path string, file fs.DirEntry, err error) error {
		if err != nil || file.IsDir() {
			return err
		}
		p, err := pattern.Open(t.Context(), path, nil)
		if err == nil {
			_, _, err = start.Given(start.Options{}, p)
		}
		if err != nil {
			if _, ok := errors.AsType[*pattern.Error](err); !ok || !refusedByName.MatchString(err.Error()) {
				t.Error(err)
			}
			refused++
			return nil
		}
		opened++
		t.Run(file.Name(), func(t *testing.T) {
			if checkAgainstGolly(t, path, p) {
				stepped++
				withStates += min(1, p.Fading)
			}
		})
		return nil
	}))
	t.Logf("opened %d, stepped %d, refused %d", opened, stepped, refused)
	if opened < 200 || stepped < 190 || withStates < 17 {
		t.Error("too few patterns were checked")
	}
}

func checkAgainstGolly(t *testing.T, path string, p *pattern.Pattern) (stepped bool) {
	ours, theirs := must(p.Measure(t.Context(), nil))(t), gollyExtent(t, path, p.Rule)
	// Golly counts LifeHistory's marks as cells, so there only the steps are compared.
	if !strings.HasPrefix(p.Rule, "LifeHistory") && (ours.Population+ours.Fading != theirs.Population || ours.Live.Size() != theirs.Live.Size()) {
		t.Errorf("we find %+v, and Golly %+v", ours, theirs)
	}
	if len(p.Notes) > 0 {
		t.Errorf("a sound file has the notes %q", p.Notes)
	}
	if p.Box.X*p.Box.Y > 1<<28 {
		return false
	}
	// An even number, since Golly stores the odd generations of B0 rules inverted.
	stepsAgree(t, path, p.Rule, load(t, start.Options{}, p), 30)
	return true
}

func TestGollyOpensAndStepsWhatWeWrite(t *testing.T) {
	for _, c := range []struct {
		rule   string
		format pattern.Format
		steps  uint64 // none where Golly cannot follow
	}{
		{"B3/S23:T61,40", pattern.FormatRLE, 100},
		{"B36/S23:P40,61", pattern.FormatRLEGzip, 100},
		{"B2/S34H:T61,40", pattern.FormatRLE, 20},
		{"B245/S3H:P61,40", pattern.FormatRLE, 20},
		{"B13/S012V:T40,61", pattern.FormatRLE, 20},
		{"B2/S013V:P40,61", pattern.FormatRLE, 20},
		{"Immigration:T61,40", pattern.FormatRLE, 100},
		{"Immigration:P61,40", pattern.FormatRLE, 100},
		{"B2/S345/C4:T61,40", pattern.FormatRLE, 50},
		{"B2-a3/S12/C30:P61,40", pattern.FormatRLE, 40},
		{"B2/S34/C5H:T61,40", pattern.FormatRLE, 20},
		{"B1/S/C256V:T61,40", pattern.FormatRLE, 20},
		{"B02=0.9/S2/C4=0.1:T61,40", pattern.FormatRLE, 0},
		{"B2-a/S12:T61,40", pattern.FormatRLE, 50},
		{"B3-nq,2a=0.05,3nq=0.5/S23,4it=0.75:T61,40", pattern.FormatRLE, 0},
		{"slider:T61,40", pattern.FormatRLE, 0},
		{"B3=0.1/S2=0.1/W0.7,1,0.7,1,1,0.7,1,0.7:T61,40", pattern.FormatRLE, 0},
		{"B3/S23:T61,40", pattern.FormatPlaintext, 0},
	} {
		t.Run(c.rule+string(c.format), func(t *testing.T) {
			spec := must(ruletext.Parse(c.rule))(t)
			e := load(t, start.Options{Rule: &spec, Patch: image.Pt(37, 30), Seed: new(uint64(1)), Generation: new(uint64(6))}, nil)
			path := filepath.Join(t.TempDir(), "ours"+string(c.format))
			check(t, os.WriteFile(path, []byte(encode(t, c.format, e, pattern.About{Name: "A name", Comments: []string{"", "a comment"}})), 0o600))
			got := gollyExtent(t, path, c.rule)
			if c.format == pattern.FormatPlaintext { // which has no position for Golly
				got.Live = got.Live.Sub(got.Live.Min).Add(image.Pt(-18, -15))
			}
			if want := (pattern.Extent{Population: must(e.Population())(t), Live: image.Rect(-18, -15, 19, 15)}); got != want {
				t.Errorf("Golly finds %+v, want %+v", got, want)
			}
			if c.steps > 0 {
				stepsAgree(t, path, c.rule, e, c.steps)
			}
		})
	}
}

// On a bounded grid the place of the cells decides their future.
func TestMacrocellKeepsItsPlaceOnAGrid(t *testing.T) {
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "in.rle"), []byte("#CXRLE Pos=5,-9\nx = 3, y = 3, rule = B3/S23:P31,20\nbo$2bo$3o!\n"), 0o600))
	bgolly(t, dir, "", "-m", "0", "-o", "out.mc", "in.rle")
	p := must(pattern.Open(t.Context(), filepath.Join(dir, "out.mc"), nil))(t)
	if s := must(start.New(start.Options{}, p))(t); s.Area != image.Rect(20, 1, 23, 4) {
		t.Errorf("the cells go to %v", s.Area)
	}
}
