package pattern_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

const version3 = "testdata/version3.npz"

// stateCases has files with the states in their boxes, row by row.
var stateCases = map[string][]byte{
	"x = 3, y = 2, rule = 345/2/4\nA.C$2B!":                                {1, 0, 3, 2, 2, 0},
	"x = 2, y = 1, rule = /2/3\n2B!":                                       {2, 2},
	"x = 5, y = 1, rule = B2/S/G256\nX2pAqX\ny\nO!":                        {24, 25, 25, 72, 255},
	"#C lifeplus rule=B2/S/C3=0.5\nx = 2, y = 1\nAB!":                      {1, 2},
	"[M2]\n#R 345/2/4\n1 1 0 2 3\n2 1 0 0 0":                               {1, 0, 2, 3},
	"#MCell 4.20\r\n#GAME Generations\r\n#RULE /2/200\r\n#L Ab\r\n#L B$.C": {1, 50, 0, 3},
	"#MCell 2.0\n#RULE 23/3/30\n#BOARD 9X9\n#WRAP\t1\n#D a\n#L 2aA$$":      {25, 25},
}

func statesOf(t *testing.T, p *pattern.Pattern) []byte { return must(p.Patch(t.Context()))(t).States }

func TestStatesAreRead(t *testing.T) {
	for file, want := range stateCases {
		if got := statesOf(t, must(pattern.Parse("file", file))(t)); !slices.Equal(got, want) {
			t.Errorf("%q has the states %v, want %v", file, got, want)
		}
	}
}

func TestWrongStatesAreRefused(t *testing.T) {
	for file, want := range map[string]string{
		"x = 1, y = 1, rule = 345/2/4\nD!":       "state 4, and the rule has only the states 0 to 3",
		"x = 1, y = 1, rule = /2/256\nyP!":       "state 256",
		"x = 1, y = 1, rule = /2/257\nA!":        "2 to 256 states",
		"x = 1, y = 1, rule = /2/99\npo!":        "a letter from A to X",
		"[M2]\n#R /2/3\n1 1 0 0 3":               "state 3",
		"#MCell 4.20\n#RULE /2/3\n#L AC":         "line 3: a cell has state 3",
		"#MCell 4.20\n#RULE /2/3\n#L A3":         "cut short",
		"#MCell 4.20\n#RULE /2/3\n":              "cut short",
		"#MCell 4.20\n#L A\n#RULE /2/3":          "before the cells",
		"#MCell 4.20\n#BOARD 0x3\n#L A":          "300x200",
		"#MCell 4.20\n#BOARD 2x2\n#L 3A":         "does not fit",
		"#MCell 4.20\n#DIV #NOISE,act=1\n#L A":   "diversities",
		"#MCell 4.20\n#GAME Weighted Life\n#L A": "only Life and Generations",
	} {
		p, err := pattern.Parse("file", file)
		if err == nil {
			_, err = start.New(start.Options{}, p)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", file, err, want)
		}
	}
}

// fadingWorld is the one that version3 holds.
func fadingWorld(t *testing.T, rule string) engine.Engine {
	spec := must(ruletext.Parse(rule))(t)
	e := load(t, start.Options{Rule: &spec, Size: image.Pt(21, 10), Seed: new(uint64(1)), Ages: new(true)}, nil)
	check(t, e.Step(40))
	return e
}

const slowFading = "B012345678=0.03/S2345=0.8/C60=0.9"

func TestStatesComeBackFromEveryFormatThatTakesThem(t *testing.T) {
	e := fadingWorld(t, slowFading)
	for _, format := range []pattern.Format{pattern.FormatNPZ, pattern.FormatRLE, pattern.FormatRLEGzip, pattern.FormatNPY} {
		var o start.Options
		if format == pattern.FormatNPY {
			o.Rule = ruletext.Of(e.State().Rule())
		}
		again := load(t, o, must(pattern.Parse("file", encode(t, format, e, pattern.About{})))(t))
		if got, want := keptOf(t, format, again), keptOf(t, format, e); got != want {
			t.Errorf("%s holds %v, want %v", format, got, want)
		}
	}
	var text strings.Builder
	if err := pattern.Write(t.Context(), &text, pattern.FormatPlaintext, e, pattern.About{}, nil); err == nil {
		t.Error("plaintext has dropped the states")
	}
}

func TestVersion3Opens(t *testing.T) {
	got, want := openWorld(t, version3), fadingWorld(t, slowFading)
	if got, want := keptOf(t, pattern.FormatNPZ, got), keptOf(t, pattern.FormatNPZ, want); got != want {
		t.Errorf("it holds %v, want %v", got, want)
	}
}

func TestNumPysStates(t *testing.T) {
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "w.npz"), must(os.ReadFile(version3))(t), 0o600))
	python(t, dir, `
import numpy as np
a = np.array([[0, 1, 2], [3, 2, 0]])
for kind in "u1", ">i2", "i8", "f2", ">f4", "f8":
    np.save("good" + kind.strip(">"), a.astype(kind))
np.save("goodF", np.asfortranarray(a))
for name, bad in ("4", a + 1), ("-1", (a - 1).astype("i1")), ("0.5", a / 2):
    np.save("bad" + name, bad)
w = dict(np.load("w.npz"))
np.savez("bad-cells.npz", **{**w, "cells": w["cells"] * 0})
np.savez("bad-rule.npz", **{**w, "rule": "B2/S/C3"})
`)
	under := func(name string) (life.Patch, error) {
		p := must(pattern.Open(t.Context(), filepath.Join(dir, name), nil))(t)
		return p.Under(life.MustRule("B2/S/C4")).Patch(t.Context())
	}
	for _, kind := range []string{"u1", "i2", "i8", "f2", "f4", "f8", "F"} {
		all := must(under("good" + kind + ".npy"))(t)
		if got := fmt.Sprintf("%d %d", all.States, all.Cells.Count()); got != "[0 1 2 3 2 0] 1" {
			t.Errorf("%s gives %s", kind, got)
		}
	}
	for name, want := range map[string]string{
		"bad4.npy": "value 4,", "bad-1.npy": "value -1,", "bad0.5.npy": "value 0.5,",
		"bad-cells.npz": "disagree", "bad-rule.npz": "only the states 0 to 2",
	} {
		if _, err := under(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", name, err, want)
		}
	}
}

// Golly's macrocells have leaves of 2x2 states, and its board has the cells where ours has.
func TestGollysMacrocellOfAnMCellFile(t *testing.T) {
	for _, name := range []string{"Nova.mcl", "Transers.mcl", "Steeplechase.mcl"} {
		dir, path := t.TempDir(), filepath.Join(gollyPatterns, "Generations", name)
		ours := openWorld(t, path)
		check(t, ours.Step(300))
		bgolly(t, dir, "/2/3", "-q", "-q", "-m", "300", "-o", "out.mc", path)
		if must(life.Digest(openWorld(t, filepath.Join(dir, "out.mc"))))(t) != must(life.Digest(ours))(t) {
			t.Errorf("%s differs", name)
		}
	}
}
