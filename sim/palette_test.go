package sim_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/lifeplus/lifeplus/sim"
)

func TestAPictureOfThePastIsTheSameHoweverTheWorldGotThere(t *testing.T) {
	draw := func(palette string, legs []uint64, options ...sim.Option) []byte {
		options = append(options, sim.Pattern("acorn"), sim.Seed(1), sim.Engine("cpu"), sim.Ages(true))
		w, err := sim.Open(t.Context(), options...)
		if err != nil {
			t.Fatal(err)
		}
		defer w.Close()
		path := filepath.Join(t.TempDir(), "a.png")
		for _, steps := range legs {
			if err := errors.Join(w.Step(t.Context(), steps), w.Draw(t.Context(), path, sim.Drawing{Palette: palette})); err != nil {
				t.Fatal(err)
			}
		}
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return file
	}
	for _, palette := range []string{"ember+trails", "restless"} {
		want := draw("", []uint64{300}, sim.Palette(palette))
		if !bytes.Equal(draw(palette, []uint64{300}), want) ||
			!bytes.Equal(draw("", []uint64{270, 1, 29}, sim.Palette(palette)), want) {
			t.Errorf("the pictures in %s differ", palette)
		}
		if bytes.Equal(draw("ember", []uint64{300}), want) {
			t.Errorf("%s shows no past", palette)
		}
	}
}
