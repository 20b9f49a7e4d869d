package page_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/internal/engine/enginetest"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

// paged is an engine that takes its steps in a page, and gets the cells back from the file that the page saves.
type paged struct {
	engine.Engine
	tab *tab
}

func (p paged) Step(steps uint64) error {
	b, path := p.tab, filepath.Join(p.tab.TempDir(), "world.html")
	must(b, save.World(b.Context(), path, p, pattern.About{}, nil))
	b.open(path, fmt.Sprint("#generation=", p.State().Generation+steps), "paused")
	file, err := pattern.Open(b.Context(), b.download("#save-world", ".html"), nil)
	must(b, err)
	s, err := start.New(start.Options{}, file)
	must(b, err)
	if s.Shape != p.Shape() || s.State.Plan.String() != p.State().Plan.String() || s.State.Seed != p.State().Seed {
		b.Errorf("the page has saved %+v under %s with seed %d", s.Shape, s.State.Plan, s.State.Seed)
	}
	must(b, s.Load(b.Context(), p, nil))
	digests, err := life.Digest(p)
	if b.digests() != digests {
		b.Errorf("the page shows %+v, and has saved %+v", b.digests(), digests)
	}
	return err
}

func TestVectors(t *testing.T) {
	vectors := enginetest.KnownRuns(t)
	for _, name := range []string{"knobs", "states", "arrangements"} {
		vectors = append(vectors, enginetest.FlagRuns(t, name)...)
	}
	shared := newTab(t)
	shared.do(chromedp.EmulateViewport(320, 320)) // pixels are slow to draw
	for _, v := range vectors {
		t.Run(v.Name, func(t *testing.T) {
			b := &tab{TB: t, ctx: shared.ctx}
			must(t, v.Check(func(shape life.Shape, state engine.State) (engine.Engine, error) {
				e, err := cpu.New(shape, state, cpu.Options{})
				return paged{e, b}, err
			}, true))
		})
	}
}
