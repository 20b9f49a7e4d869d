package start

import (
	"context"
	"errors"
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/reference"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

const glider = "bo$2bo$3o!"

// decide starts from a pattern's text, or from a soup if there is none.
func decide(o Options, text string) (*Start, error) {
	if text == "" {
		return New(o, nil)
	}
	p, err := pattern.Parse("file", text)
	if err != nil {
		return nil, err
	}
	return New(o, p)
}

func ruleOf(t *testing.T, text string) *ruletext.Spec {
	t.Helper()
	spec, err := ruletext.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return &spec
}

func TestLayout(t *testing.T) {
	small := Options{Size: image.Pt(9, 8)}
	for _, c := range []struct {
		name       string
		options    Options
		text, want string
	}{
		{"soup", Options{}, "", "1024x1024 torus at (0,0)"},
		{"patch", Options{Size: small.Size, Patch: image.Pt(3, 3)}, "", "9x8 torus at (3,3)"},
		{"suffix", Options{Rule: ruleOf(t, "Life:P30,20")}, "", "30x20 dead at (0,0)"},
		{"flags beat the suffix", Options{Rule: ruleOf(t, "Life:P30,20"), Size: small.Size, Edge: new(life.Mirror)}, "", "9x8 mirror at (0,0)"},
		{"pattern", Options{}, glider, "1024x1024 dead at (511,511), watched"},
		{"wide pattern", Options{}, "1001o!", "1513x1024 dead at (256,512), watched"},
		{"header's box", small, "x = 6, y = 5\n" + glider, "9x8 dead at (1,2), watched"},
		{"header too small", small, "x = 1, y = 1\n$3b2o!", "9x8 dead at (3,4), watched"},
		{"only the empty part of the box is outside", small, "x = 11, y = 1\n5bo!", "9x8 dead at (-1,4), watched"},
		{"position", small, "#CXRLE Pos=-4,1\n" + glider, "9x8 dead at (0,5), watched"},
		{"position far away", Options{}, "#CXRLE Pos=9999,0\n" + glider, "1024x1024 dead at (511,511), watched"},
		{"birth from nothing", Options{}, "rule = B0/S\n" + glider, "1024x1024 torus at (511,511)"},
		{"file's grid", Options{}, "rule = 23/3:T30,20\n" + glider, "30x20 torus at (14,9)"},
		{"another rule keeps the grid", Options{Rule: ruleOf(t, "slider")}, "rule = B2a/S:T30,20\n" + glider, "30x20 torus at (14,9)"},
		{"unbounded side", Options{}, "rule = Life:T0,20\n" + glider, "1024x20 torus at (511,9)"},
		{"unbounded side under chance", Options{}, "rule = mazes:T0,20\n" + glider, "1024x20 torus at (511,9), noted"},
		{"Klein bottle with an edge", Options{Edge: new(life.Dead)}, "rule = Life:K30*,20\n" + glider, "30x20 dead at (14,9)"},
		{"grid changed in Golly", Options{}, "#C lifeplus rule=B3/S23 size=9x9 edge=mirror\nrule = B3/S23:T30,20\n" + glider, "30x20 torus at (14,9)"},
	} {
		s, err := decide(c.options, c.text)
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
			continue
		}
		got := fmt.Sprintf("%dx%d %s at %v", s.Shape.Width, s.Shape.Height, s.Shape.Edge, s.Area.Min)
		if s.Wall == NewWall {
			got += ", watched"
		}
		if len(s.Notes) > 0 {
			got += ", noted"
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestFlagsOverrideTheFile(t *testing.T) {
	const text = "#CXRLE Gen=7\n#C lifeplus rule=B3=0.5/S23H seed=8\nrule = Immigration\nAB!"
	flags := Options{Survive: &[9]life.Prob{1: life.Certain()}, Seed: new(uint64), Generation: new(uint64), Colors: 1}
	for want, o := range map[string]Options{"{B3=0.5/S23H 8 7 } true": {}, "{B3=0.5/S1H 0 0 } false": flags} {
		s, err := decide(o, text)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(s.State, s.Shape.TwoColors); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		options    Options
		text, want string
	}{
		{Options{Size: image.Pt(2, 8)}, glider, "needs --size 3x3"},
		{Options{Size: image.Pt(9, 9)}, "#CXRLE Pos=-5,3\n" + glider, "needs --size 10x11"},
		{Options{Fill: new(life.Prob)}, glider, "cannot go with a file"},
		{Options{Patch: image.Pt(2000, 1)}, "", "does not fit"},
		{Options{Generation: new(uint64(1 << 56))}, "", "last generation"},
		{Options{}, "#C\nrule = B2q/S\n" + glider, "line 2: rule \"B2q/S\": B2 has no letter"},
		{Options{}, "rule = Life:S9\n" + glider, "give --edge"},
	} {
		if _, err := decide(c.options, c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error with %q", err, c.want)
		}
	}
}

// loaded returns a world that was full before the start was loaded into it.
func loaded(ctx context.Context, o Options, text string) (engine.Engine, error) {
	s, err := decide(o, text)
	if err != nil {
		return nil, err
	}
	e, err := reference.New(s.Shape, engine.Plain(life.Rule{}, 0))
	if err != nil {
		return nil, err
	}
	return e, errors.Join(e.Fill(life.Certain()), s.Load(ctx, e, nil))
}

func TestLoadReplacesAllCells(t *testing.T) {
	for text, o := range map[string]Options{
		glider: {Size: image.Pt(20, 20)},
		"":     {Size: image.Pt(20, 20), Patch: image.Pt(5, 1), Fill: new(life.Certain())},
	} {
		e, err := loaded(t.Context(), o, text)
		if err != nil {
			t.Fatal(err)
		}
		if n, err := e.Population(); n != 5 || err != nil {
			t.Errorf("%q: got %d cells, %v", text, n, err)
		}
	}
}

func TestLoadStopsWhenCanceled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := loaded(ctx, Options{Size: image.Pt(9, 9)}, glider); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
