package pattern_test

import (
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

// soupUnder writes a soup on a torus as RLE, and returns the file and the world.
func soupUnder(t *testing.T, family life.Rule) (string, engine.Engine) {
	e := load(t, start.Options{Rule: ruletext.Of(family), Size: image.Pt(64, 64), Seed: new(uint64(1))}, nil)
	path := filepath.Join(t.TempDir(), "soup.rle")
	check(t, os.WriteFile(path, []byte(encode(t, pattern.FormatRLE, e, pattern.About{})), 0o600))
	return path, e
}

func TestEachArrangementIsGollys(t *testing.T) {
	for _, birth := range life.EntriesOf(life.Neighborhood{})[1:9] {
		for i, a := range birth.Arrangements() {
			survival := life.Survival(a.Count()).Arrangements()[i]
			family := life.Rule{}.With(a, life.Certain()).With(survival, life.Certain())
			t.Run(family.String(), func(t *testing.T) {
				path, e := soupUnder(t, family)
				stepsAgree(t, path, family.String(), e, 1)
				if must(e.Population())(t) == 0 {
					t.Error("the soup lacks this arrangement")
				}
			})
		}
	}
}

func TestLettersPrintAsGollysDo(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 1))
	for range 40 {
		family, share := life.Rule{}, dice.Float64()
		for a := life.Entry(life.Entries + 1); a < life.AllEntries; a++ {
			if dice.Float64() < share {
				family = family.With(a, life.Certain())
			}
		}
		path, _ := soupUnder(t, family)
		bgolly(t, filepath.Dir(path), family.String(), "-m", "0", "-o", "out.rle", path)
		theirs := must(pattern.Open(t.Context(), filepath.Join(filepath.Dir(path), "out.rle"), nil))(t)
		if name, _ := ruletext.Split(theirs.Rule); name != family.String() {
			t.Errorf("Golly prints %s as %s", family, name)
		}
	}
}

func TestLettersSurviveFiles(t *testing.T) {
	for _, text := range []string{"B2-a/S12", "B3-nq,2a=0.05,3nq=0.5/S23,4it=0.75", "B02-a/S12", "B012e/S1c8", "B3,2a=0.01/S23"} {
		for _, format := range []pattern.Format{pattern.FormatRLE, pattern.FormatNPZ, pattern.FormatPlaintext} {
			_, saved := soupUnder(t, life.MustRule(text))
			check(t, saved.Step(3))
			p := must(pattern.Parse("saved"+string(format), encode(t, format, saved, pattern.About{})))(t)
			opened := load(t, start.Options{}, p)
			check(t, saved.Step(5))
			check(t, opened.Step(5))
			got := opened.State().Rule().String()
			if got != text || must(life.Digest(opened))(t).Cells != must(life.Digest(saved))(t).Cells {
				t.Errorf("%s as %s goes on otherwise, under %s", text, format, got)
			}
		}
	}
}
