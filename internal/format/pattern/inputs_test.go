package pattern_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

func TestFormsThatOtherProgramsWrite(t *testing.T) {
	for _, c := range []struct{ text, format, rule, cells string }{
		{"! a ship\n2k1h@!\n.O\n2.O\n3O\n", "dblife", "", glider},
		{"! a blinker\n1.3O", "dblife", "", "xxx"},
		{"!\nO.\n.1O", "dblife", "", "x./.x"},
		{"!\n3O\n\n10.2O\n", "dblife", "", "xxx........./............/..........xx"},
		{"#Life 1.05\r\n#P 0 0\r\n**\r\n\x1a\x00\x00rest of the sector", "Life 1.05", "", "xx"},
		{"0 0\r\n1 0\x1a", "Life 1.06", "", "xx"},
		{"x = 2, y = 1, h = -1, v = 0\n2o!", "RLE", "", "xx"},
		{"x = 2, y = 1, h = 4, v = 0, rule = B2/S:T9,9\n2o!", "RLE", "B2/S:T9,9", "xx"},
		{"x = 2, y = 1, rule = B2/S:T9,9, h = 4, v = 0\n2o!", "RLE", "B2/S:T9,9", "xx"},
		{"x = 4, y = 1, rule = HighLifeSuper\nABCG!", "RLE", "HighLifeSuper", "x.xx"},
		{"xq4_153\n", "apgcode", "", "xxx/..x/.x."},
		{"xp2_7", "apgcode", "", "x/x/x"},
		{"xs4_1w1x1y01", "apgcode", "", "x..x...x....x"},
		{"xs2_gz01", "apgcode", "", "x./.x"},
		{"xs2_1yz1", "apgcode", "", "x" + strings.Repeat(".", 39) + "x"},
		{"https://example.org/object/xs4_33/b36s23", "apgcode", "b36s23", "xx/xx"},
	} {
		p := must(pattern.Parse("file", c.text))(t)
		if got := drawing(t, p); got != c.cells || p.Format != c.format || p.Rule != c.rule || len(p.Notes) > 0 {
			t.Errorf("%q: got %s as %s in %q, with notes %q", c.text, got, p.Format, p.Rule, p.Notes)
		}
	}
}

func TestNearMissesAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"xs5_33":                     "5 cells and holds 4",
		"xq4_15y":                    "cut short",
		"xq4_15A":                    "unexpected 'A'",
		"xp2_7_1":                    "more than two states",
		"yl144_1_16_afb5f3db909e605": "holds no cells",
		"xs4_33\nxp2_7":              "line 2: there is more",
		"!\nO.\n.0.":                 "line 3: 0 is no cell",
		"!\n.1.\n..1\n111":           "line 3: unexpected '1'",
		"!\nO.\n3k@!":                "line 3: unexpected",
		"!\n99999999999999999999O":   "above the limit",
	} {
		if err := refusal(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestWhatWouldRunOtherwiseNeedsARule(t *testing.T) {
	for text, want := range map[string]string{
		"x = 2, y = 1, rule = LifeHistory\nAF!":                    "walls",
		"x = 2, y = 1, rule = B36/S23Super\nAF!":                   "walls",
		"[M2]\n#R LifeHistory\n1 1 6 0 0":                          "walls",
		"#C [[ RLE a 3o! PASTE a 0 0 ]]\nx = 1, y = 1\no!":         "script",
		"#C [[\n#C THEME 2\n#C RANDOMIZE ]]\nx = 1, y = 1\no!":     "script",
		"x = 1, y = 1\no!\n[[ PASTE 2o! 3 3 ]]":                    "script",
		"x = 1, y = 1\no! [[ PASTE 2o! 3 3 ]]":                     "script",
		"x = 1, y = 1, rule = B03/S23:P9,9\no!":                    "beyond a plane",
		"!lifeplus rule=B3/S23\n! [[ RANDOMIZE ]]\nO":              "",
		"#C [[ KILLGLIDERS ]]\nx = 1, y = 1\no!":                   "",
		"x = 2, y = 1, rule = LifeHistory\nAD!":                    "",
		"#C [[ ZOOM 4 LABEL 0 0 4 \"PASTE\" ]] PASTE\nx=1,y=1\no!": "",
	} {
		p := must(pattern.Parse("file", text))(t)
		_, err := start.New(start.Options{}, p)
		if (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
		if got := population(t, start.Options{Rule: new(must(ruletext.Parse("Life"))(t))}, p); got != 1 {
			t.Errorf("%q: with a rule it has %d cells", text, got)
		}
	}
}

func population(t *testing.T, o start.Options, p *pattern.Pattern) uint64 {
	return must(load(t, o, p).Population())(t)
}

func TestGollysInvertedPatterns(t *testing.T) {
	o := start.Options{Size: image.Pt(13, 10)}
	for text, want := range map[string]uint64{
		"x = 3, y = 3, rule = B0123478/S01234678\nbo$2bo$3o!":  125,
		"x = 3, y = 3, rule = AntiLife\nbo$2bo$3o!":            125,
		"x = 0, y = 0, rule = AntiLife\n!":                     130,
		"x = 2, y = 1, rule = B0/S4V\n2o!":                     128,
		"[M2]\n#R B0/S8\n**$":                                  128,
		"#CXRLE Gen=3\nx = 2, y = 1, rule = B03/S23\n2o!":      128,
		"#CXRLE Gen=4\nx = 2, y = 1, rule = B03/S23\n2o!":      2,
		"x = 2, y = 1, rule = B0=0.9/S8\n2o!":                  2,
		"#C lifeplus rule=B0/S8\nx=2, y=1, rule = B0/S8\n2o!":  2,
		"#C lifeplus rule=B3/S23\nx=2, y=1, rule = B0/S8\n2o!": 128,
	} {
		p := must(pattern.Parse("file", text))(t)
		noted := strings.Contains(strings.Join(p.Notes, ""), "inverted")
		if got := population(t, o, p); got != want || noted != (want > 2) {
			t.Errorf("%q: got %d cells and notes %q, want %d", text, got, p.Notes, want)
		}
		check(t, p.Invert())
		if got := population(t, o, p); got != 130-want {
			t.Errorf("%q: inverted it has %d cells, want %d", text, got, 130-want)
		}
	}
}

// Golly steps our file, from an even and from an odd generation, and we read its result.
func TestB0WorldsGoThroughGollyAndBack(t *testing.T) {
	for _, rule := range []string{"AntiLife", "B03/S23", "B013/S24V", "B012/S356H"} {
		for _, span := range [][2]uint64{{0, 10}, {0, 7}, {3, 8}} {
			spec, dir := must(ruletext.Parse(rule+":T32,32"))(t), t.TempDir()
			e := load(t, start.Options{Rule: &spec, Seed: new(uint64(1)), Generation: &span[0]}, nil)
			check(t, os.WriteFile(filepath.Join(dir, "in.rle"), []byte(encode(t, pattern.FormatRLE, e, pattern.About{})), 0o600))
			bgolly(t, dir, "B0", "-q", "-q", "-m", fmt.Sprint(span[1]), "-o", "out.rle", "in.rle")
			// bgolly leaves out the line that Golly's window writes.
			out := fmt.Sprintf("#CXRLE Gen=%d\n%s", span[1], must(os.ReadFile(filepath.Join(dir, "out.rle")))(t))
			check(t, e.Step(span[1]-span[0]))
			theirs := must(pattern.Parse("theirs", out))(t)
			if got, want := population(t, start.Options{}, theirs), must(e.Population())(t); got != want {
				t.Errorf("%s %v: Golly's file has %d cells, want %d", rule, span, got, want)
			}
			ours := must(pattern.Parse("ours", encode(t, pattern.FormatRLE, e, pattern.About{})))(t)
			if cropped(t, ours) != cropped(t, theirs) {
				t.Errorf("%s %v: the cells differ", rule, span)
			}
		}
	}
}

func TestInvertedPatchGoesThroughTheClipboard(t *testing.T) {
	patch := must(must(pattern.Parse("file", "x = 5, y = 2\nb2o!"))(t).Patch(t.Context()))(t)
	for _, rule := range []string{"B0/S8", "B0=0.9/S8"} {
		text := pattern.RLE(patch, life.MustRule(rule))
		if got := drawing(t, must(pattern.Parse("clipboard", text))(t)); got != "xx" || !strings.HasSuffix(text, "o2b2o$5o!\n") {
			t.Errorf("%q reads as %s", text, got)
		}
	}
}

func TestDarkCellsInAPicture(t *testing.T) {
	open := func(ground color.Color) *pattern.Pattern {
		picture := image.NewRGBA(image.Rect(0, 0, 7, 7))
		draw.Draw(picture, picture.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
		draw.Draw(picture, image.Rect(2, 3, 5, 4), image.Black, image.Point{}, draw.Src)
		var file strings.Builder
		check(t, png.Encode(&file, picture))
		return must(pattern.Parse("file", file.String()))(t)
	}
	p, larger := open(color.White), start.Options{Size: image.Pt(20, 20)}
	if got := population(t, larger, p); got != 46 || len(p.Notes) != 1 || !strings.Contains(p.Notes[0], "--invert takes its 3") {
		t.Errorf("on white: %d cells, and notes %q", got, p.Notes)
	}
	check(t, p.Invert())
	if got := population(t, larger, p); got != 3 || len(p.Notes) > 0 {
		t.Errorf("inverted: %d cells, and notes %q", got, p.Notes)
	}
	if p = open(color.Transparent); drawing(t, p) != "xxx" || len(p.Notes) > 0 {
		t.Errorf("on a clear ground: %s, and notes %q", drawing(t, p), p.Notes)
	}
}

func TestNoSizeIsAdvisedThatCannotFit(t *testing.T) {
	for _, c := range []struct {
		side int
		size image.Point
		want string
	}{
		{300_000, image.Point{}, "give --size 300512x300512"},
		{300_000, image.Pt(64, 64), "needs --size 300000x300000"},
		{900_000_000, image.Point{}, "cannot fit at any --size"},
		{900_000_000, image.Pt(64, 64), "cannot fit at any --size"},
	} {
		p := must(pattern.Parse("file", fmt.Sprintf("0 0\n%d %[1]d", c.side-1)))(t)
		if _, err := start.New(start.Options{Size: c.size}, p); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestABookmarkIsAnArrayLikeAnyOther(t *testing.T) {
	var file strings.Builder
	world := pattern.Bookmarked{World: load(t, start.Options{Size: image.Pt(8, 8)}, nil), Bookmark: []byte{1, 2, 3}}
	check(t, pattern.Write(t.Context(), &file, pattern.FormatNPZ, world, pattern.About{}, nil))
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "ours.npz"), []byte(file.String()), 0o600))
	command(t, dir, "/usr/bin/python3", "-c", "import numpy; numpy.savez('again.npz', **numpy.load('ours.npz'))")
	p := must(pattern.Open(t.Context(), filepath.Join(dir, "again.npz"), nil))(t)
	if got := must(p.Bookmark())(t); string(got) != "\x01\x02\x03" {
		t.Errorf("got %v", got)
	}
}
