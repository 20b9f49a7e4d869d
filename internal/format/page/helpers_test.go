package page_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/sim"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func world(t testing.TB, options ...sim.Option) *sim.World {
	t.Helper()
	w, err := sim.Open(t.Context(), append(options, sim.Engine("cpu"))...)
	must(t, err)
	t.Cleanup(w.Close)
	return w
}

// soup returns a small world of seed 1.
func soup(t testing.TB, rule string, options ...sim.Option) *sim.World {
	t.Helper()
	return world(t, append([]sim.Option{sim.Rule(rule), sim.Size(96, 64), sim.Seed(1)}, options...)...)
}

func pageOf(t testing.TB, w *sim.World) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a world.html")
	must(t, w.Save(t.Context(), path))
	return path
}

// digestsAt steps a world on to a generation.
func digestsAt(t testing.TB, w *sim.World, generation uint64) life.Digests {
	t.Helper()
	must(t, w.Step(t.Context(), generation-w.Generation()))
	d, err := w.Digest()
	must(t, err)
	return d
}

// shows checks that a paused page has the cells that a world has at that generation.
func (b *tab) shows(w *sim.World) {
	b.Helper()
	b.await("paused")
	if got, want := b.digests(), digestsAt(b, w, b.generation()); got != want {
		b.Errorf("at generation %d the page has %+v, and Life+ %+v", b.generation(), got, want)
	}
}

func (b *tab) counts(population int) {
	b.Helper()
	if got := b.text("population"); !strings.HasPrefix(got, fmt.Sprint(population, " ")) {
		b.Errorf("the population is %s, and not %d", got, population)
	}
}

// saved returns the world of the page's Save world.
func (b *tab) saved() *sim.World {
	b.Helper()
	return world(b, sim.File(b.download("#save-world", ".html")))
}

func knobAt(name, value string) sim.Knob { return sim.Knob{Name: name, Setting: value} }
