package atlas

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// Side is the cells along a tile, which is a torus.
const Side = 64

// Setup is all that decides a mosaic.
type Setup struct {
	Plane
	Base knobs.Recipe // its knobs are all set
	Seed uint64
}

func (s Setup) equal(t Setup) bool {
	alike := func(a, b knobs.Setting) bool { return a.From.Equal(b.From) }
	return s.Plane == t.Plane && s.Seed == t.Seed && s.Base.Rule == t.Base.Rule &&
		slices.EqualFunc(s.Base.Settings, t.Base.Settings, alike)
}

// mosaic is the worlds of a setup.
type mosaic struct {
	Setup
	batch      batch.Batch
	trackers   []*measure.Tracker
	samples    []measure.Sample
	generation uint64
	sampled    uint64 // the generation of the samples
}

// newMosaic runs on the CPU. Tiles are read at every step, which is no work for
// a GPU, and a moving slider would keep it compiling.
func newMosaic(host *machine.Host, s Setup) (m *mosaic, err error) {
	m, shape := &mosaic{Setup: s}, life.Shape{Width: Side, Height: Side}
	var worlds []batch.World
	for i, tile := range s.All() {
		recipe := s.Recipe(s.Base, tile)
		rule, err := recipe.At(0)
		if err != nil {
			return nil, err
		}
		soup := batch.World{State: engine.Plain(rule, s.Seed+uint64(i)), Fill: life.MustProb("0.5")}
		worlds = append(worlds, soup)
		m.trackers = append(m.trackers, measure.NewTracker(measure.Regimes|measure.Ages, shape))
		m.trackers[i].Rule = rule
	}
	if m.batch, err = host.OpenBatch(engine.CPU, shape, worlds); err != nil {
		return nil, err
	}
	if err := m.look(); err != nil {
		m.close()
		return nil, err
	}
	return m, nil
}

func (m *mosaic) step() error {
	if _, err := m.batch.Step(1); err != nil {
		return err
	}
	m.generation++
	return m.look()
}

func (m *mosaic) look() error {
	cells, err := m.batch.Read()
	if err != nil {
		return err
	}
	for i, t := range m.trackers {
		t.See(cells, i*Side)
	}
	return nil
}

// advance takes a frame's steps, as many as leave most of a core to the big
// world. New worlds, paused or not, first run until they have a regime. It
// ends at an even generation, so that no tile flashes.
func (m *mosaic) advance(paused bool) error {
	const mostSteps, mostTime = 16, 15 * time.Millisecond
	began := time.Now()
	for n := 0; m.generation < measure.Window || m.generation%2 == 1 ||
		!paused && n < mostSteps && time.Since(began) < mostTime; n++ {
		if err := m.step(); err != nil {
			return err
		}
	}
	if m.samples == nil || m.generation-m.sampled >= 2*measure.Window {
		m.samples, m.sampled = make([]measure.Sample, len(m.trackers)), m.generation
		for i, t := range m.trackers {
			m.samples[i] = t.Sample()
		}
	}
	return nil
}

func (m *mosaic) close() {
	if m != nil {
		m.batch.Close()
	}
}

// Frame is a mosaic at one moment. It never changes.
type Frame struct {
	Setup
	Generation uint64
	Picture    *image.RGBA // tile (x, y) has its corner at (x·Side, y·Side)
	samples    []measure.Sample
}

// Sample returns a tile's latest measures.
func (f *Frame) Sample(tile image.Point) *measure.Sample { return &f.samples[f.index(tile)] }

func (m *mosaic) frame(tinted bool) *Frame {
	f := &Frame{m.Setup, m.generation, image.NewRGBA(image.Rect(0, 0, m.Tiles*Side, m.Tiles*Side)), m.samples}
	for i, tile := range m.All() {
		empty, live := color.RGBA{A: 255}, picture.Rainbow().X
		if tinted {
			empty, live = tint(f.Sample(tile).Regime.Color())
		}
		corner := tile.Mul(Side)
		draw.Draw(f.Picture, image.Rect(0, 0, Side, Side).Add(corner), image.NewUniform(empty), image.Point{}, draw.Src)
		for cell, age := range m.trackers[i].Live {
			f.Picture.SetRGBA(corner.X+cell.X, corner.Y+cell.Y, live[picture.AgeClass(age)])
		}
	}
	return f
}

// tint returns shades of one color: dark for empty cells, and lighter with age.
func tint(c color.RGBA) (empty color.RGBA, live [picture.AgeClasses]color.RGBA) {
	toward := func(gray, share float64) color.RGBA {
		mix := func(channel uint8) uint8 { return uint8(float64(channel) + share*(gray-float64(channel))) }
		return color.RGBA{mix(c.R), mix(c.G), mix(c.B), 255}
	}
	for class := range live {
		live[class] = toward(255, 0.06*float64(class))
	}
	return toward(0, 0.68), live
}
