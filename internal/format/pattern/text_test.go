package pattern_test

import (
	"context"
	"errors"
	"image"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

const glider = ".x./..x/xxx"

// gliders has the same pattern, rule and comment in every text format.
var gliders = map[string]string{
	"RLE":       "#C café\nx = 3, y = 3, rule = B36/S23\nbo$2b\no$3o!\n",
	"plaintext": "!café\n!lifeplus rule=B36/S23\n.O\n..O\nOOO\n",
	"Life 1.05": "#Life 1.05\n#D café\n#R B36/S23\n#P -1 -1\n.*\n..*\n#P -1 1\n***\n",
	"Life 1.06": "#Life 1.06\n#D café\n#R B36/S23\n0 -1\n1 0\n-1 1\n0 1\n1 1\n",
	"macrocell": "[M2] (golly 3.3)\n#R B36/S23\n#C café\n$$$$$$$.......*$\n$......**$\n*$*$\n4 1 0 2 3\n",
}

func TestTextAsPeopleSaveIt(t *testing.T) {
	ends := func(end string) func(string) string {
		return func(s string) string { return strings.ReplaceAll(s, "\n", end) }
	}
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(s string) string { return must(unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(s))(t) }
	}
	forms := map[string]func(string) string{
		"LF": ends("\n"), "CRLF": ends("\r\n"), "CR": ends("\r"), "trailing spaces": ends(" \t\n"),
		"no last line end": strings.TrimSpace,
		"UTF-8 mark":       func(s string) string { return "\ufeff" + s },
		"UTF-16 LE":        utf16(unicode.LittleEndian),
		"UTF-16 BE":        utf16(unicode.BigEndian),
		"from a forum":     func(s string) string { return "\n \n    " + ends("\n\u00a0 \u00a0 ")(s) },
		"gzip":             gzipped,
	}
	for format, text := range gliders {
		for name, form := range forms {
			t.Run(format+"/"+name, func(t *testing.T) {
				p := must(pattern.Parse("file", form(text)))(t)
				got := append([]string{p.Format, drawing(t, p), p.Rule}, p.Comments...)
				if diff := cmp.Diff([]string{format, glider, "B36/S23", "café"}, got); diff != "" {
					t.Error(diff)
				}
			})
		}
	}
}

func TestAStrayByteInACommentDoesNoHarm(t *testing.T) {
	for format, text := range gliders {
		p := must(pattern.Parse("file", strings.Replace(text, "é", "\xe9", 1)))(t)
		if drawing(t, p) != glider || p.Rule != "B36/S23" || p.Comments[0] != "caf\ufffd" {
			t.Errorf("%s: got %s under %s, with %q", format, drawing(t, p), p.Rule, p.Comments)
		}
	}
}

var cellCases = map[string]string{
	"bo$2bo$3o": glider,
	"X=1 ,Y = 99,RULE=b3/s23\nbo$2bo$3o! o$o":    glider,
	"x = 3, y = 3\nbo$\n#C between\n2bo$ 3o!":    glider,
	"#P 5 5\n#R -1 -1\nx = 3, y = 3\n.A$2.A$3A!": glider,
	"x = 0, y = 0\n1\n2o2$o!":                    "xxxxxxxxxxxx/............/x...........",
	"x = 5, y = 1, rule = LifeHistory\nABCDE!":   "x.x.x",
	"x = 3, y = 1, rule = Immigration\nA.B!":     "x.o",
	"x = 3, y = 1, rule = 345/2/4\nABA!":         "x.x",
	"x = 3, y = 1, rule = Codd\nAGpA!":           "xxx",
	"x = 3, y = 1\noxz!":                         "xxx",
	"x = 0, y = 0\n!":                            "",
	"O\n\n\n.*":                                  "x./../../.x",
	"O\n!no row\n\nO":                            "x/./x",
	"oo\noo":                                     "xx/xx",
	"oo\no$o!":                                   "xxx/x..",
	"#Life 1.05\n#P\n*\n\n.*\n#P 1 1\n**":        "x../.xx",
	"5 5\n5 5\n7 5":                              "x.x",
	"#Life 1.06\n":                               "",
	"[M2]\n#R Immigration\n1 1 0 0 2\n2 1 0 0 0": "x./.o",
	"[M2]\n#R LifeHistory\n1 1 2 4 3\n2 0 0 0 1": "x./.x",
	"[M2]\n": "",
	"[M2]\n#FRAMES 2 0 2^0\n*$\n#FRAME 0 1\n**$\n#FRAME 1 2": "xx",
	"x = 3, y = 3\nbo$2bo$3o":                                glider,
	"!lifeplus rule=B3/S23 box=3x2\nOOO\nO\n":                "xxx/x..",
}

func TestCells(t *testing.T) {
	for text, want := range cellCases {
		p, err := pattern.Parse("file", text)
		if err != nil {
			t.Errorf("%q: %v", text, err)
			continue
		}
		extent := must(p.Measure(t.Context(), nil))(t)
		if got := drawing(t, p); got != want || int(extent.Population) != strings.Count(want, "x")+strings.Count(want, "o") {
			t.Errorf("%q: got %q with %d cells, want %q", text, got, extent.Population, want)
		}
	}
}

func TestLinesLongerThanTheBuffer(t *testing.T) {
	const n = 100_000
	want := strings.Repeat("x.", n) + "x"
	for _, text := range []string{
		"#C " + strings.Repeat("o", n) + "\n" + strings.Repeat("ob", n) + "o!",
		"!" + strings.Repeat("O", n) + "\n" + strings.Repeat("O.", n) + "O",
		"#Life 1.05\n" + strings.Repeat("*.", n) + "*",
	} {
		if drawing(t, must(pattern.Parse("file", text))(t)) != want {
			t.Errorf("%.20q… is misread", text)
		}
	}
}

func TestHeading(t *testing.T) {
	p := must(pattern.Parse("file", "#CXRLE Pos=-7,3 Gen=5000000000\n#N Name\n#O Finder\n#C  two\x1b[2J\n#r 23/36\nx = 1, y = 1\n$bo!"))(t)
	if diff := cmp.Diff(pattern.About{Name: "Name", Author: "Finder", Comments: []string{" two[2J"}}, p.About, cmp.AllowUnexported(picture.Look{})); diff != "" {
		t.Error(diff)
	}
	if p.Rule != "23/36" || p.Generation != 5e9 || *p.Pos != image.Pt(-6, 4) {
		t.Errorf("got rule %s, generation %d, position %v", p.Rule, p.Generation, p.Pos)
	}
	for text, want := range map[string]string{
		"#r 23/36\nx = 1, y = 1, rule = B2/S\no!":                                "B2/S",
		"#Life 1.05\n#N\n*":                                                      "B3/S23",
		"#C lifeplus rule=B3=0.5/S23\nx = 1, y = 1, rule = B3/S23:T9,9\no!":      "B3=0.5/S23:T9,9",
		"#C lifeplus rule=B3=0.5/S23\nx = 1, y = 1, rule = B36/S23\no!":          "B36/S23",
		"#C lifeplus rule=B3=0.5/S23\nx = 1, y = 1, rule = Immigration:P9,9\nA!": "B3=0.5/S23:P9,9",
	} {
		if got := must(pattern.Parse("file", text))(t).Rule; got != want {
			t.Errorf("%q: got rule %s, want %s", text, got, want)
		}
	}
}

func TestNoCutOfAFileOfOursOpensAsAnotherPattern(t *testing.T) {
	e := load(t, start.Options{Size: image.Pt(9, 7), Seed: new(uint64(1))}, nil)
	for _, format := range []pattern.Format{pattern.FormatRLE, pattern.FormatPlaintext} {
		file := encode(t, format, e, pattern.About{Name: "A soup"})
		want := drawing(t, must(pattern.Parse("whole", file))(t))
		for length := range len(file) {
			p, err := pattern.Parse("cut", file[:length])
			if err == nil && drawing(t, p) != want {
				t.Errorf("%q opens as %s", file[:length], drawing(t, p))
			}
		}
	}
}

var refusalCases = map[string]string{
	"":                                    "file: it is empty",
	" \n\n":                               "no pattern",
	"# only a comment":                    "no pattern",
	"Dear Bob, look at this.":             "no pattern",
	"HELLO":                               "no pattern",
	"bob is no cell":                      "no pattern",
	"100$":                                "no pattern",
	"12345":                               "no pattern",
	"1,2\n3,4":                            "no pattern",
	"<html>o!</html>":                     "no pattern",
	"\x7fELF\x00":                         "no pattern",
	"#MCell 4.20\n#GAME Margolus\n#L A":   "MCell",
	"x = 3, y = 1\n2o\xa0o!":              "line 2: unexpected byte 0xa0",
	"x = 9, y = 9\n2o$2o3$6b2o$6b":        "cut short: it has no closing ! and only 6 of its 9 rows",
	"x = 3, y = 3\nbo$2bo$":               "only 2 of its 3 rows",
	"#CXRLE Pos=0,0\nx = 3, y = 1\n2o":    "cut short",
	"[M2]\n*$\n**$":                       "cut short",
	"!lifeplus rule=B3/S23\n.O.\nO.":      "cut short",
	"x = three\no!":                       "file: line 1: the header",
	"x = 3, y = 3\r\n\r\nbo$\r\n2b?!":     "file: line 4: unexpected '?'",
	"x = 3, y = 3\nbo$2":                  "cut short",
	"x = 2, y = 1, rule = B3/S23\nAB!":    "line 2: a cell has state 2",
	"x = 1, y = 1\n99999999999999999999o": "line 2: a count or coordinate is above the limit",
	"#CXRLE Pos=a,b\no!":                  "line 1: \"Pos=a,b\"",
	"!name\n.O\n.X":                       "line 3: unexpected 'X'",
	" O\n  O\nOOO":                        "write dots",
	"#Life 1.06\n1 2\n3":                  "line 3: expected two whole numbers",
	"#Life 1.06\n1 2.5":                   "line 2: \"2.5\" is not a whole number",
	"[M2]\n*********$":                    "line 2: a leaf is larger",
	"[M2]\n4 1 0 0 0":                     "line 2: node 1 is used before",
	"[M2]\n*$\n5 1 0 0 0":                 "line 3: a node of level 5 has a child of level 3",
	"[M2]\n99 0 0 0 0":                    "outside the limits",
	gzipped("o!")[:20]:                    "damaged",
}

func TestRefusals(t *testing.T) {
	for text, want := range refusalCases {
		err := refusal(text)
		if _, ok := errors.AsType[*pattern.Error](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", text, err, want)
		}
	}
}

func TestPatchAsRLE(t *testing.T) {
	const text = "#C lifeplus rule=B3=0.5/S23\nx = 5, y = 4, rule = Immigration\n.2AB2$B!\n"
	p := must(pattern.Parse("clipboard", text))(t)
	if got := pattern.RLE(must(p.Patch(t.Context()))(t), life.MustRule(p.Rule)); got != text {
		t.Errorf("got %q, want %q", got, text)
	}
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	text := strings.Repeat("ob$\n", 100_000)
	var last float64
	_, err := pattern.Read(ctx, "file", strings.NewReader(text), func(done float64) {
		if last = done; done > 0.3 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || last > 0.6 {
		t.Errorf("got %v after %.0f%%", err, 100*last)
	}
}
