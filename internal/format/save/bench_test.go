package save

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

// open makes a world on the CPU engine from a file, or from the options alone.
func open(b *testing.B, path string, o start.Options) (engine.Engine, error) {
	var p *pattern.Pattern
	var err error
	if path != "" {
		if p, err = pattern.Open(b.Context(), path, nil); err != nil {
			return nil, err
		}
	}
	s, err := start.New(o, p)
	if err != nil {
		return nil, err
	}
	e, err := machine.NewHost(machine.Options{}).Open(engine.CPU, s.Shape, s.State)
	if err != nil {
		return nil, err
	}
	return e, s.Load(b.Context(), e, nil)
}

func soup(b *testing.B, side int) engine.Engine {
	e, err := open(b, "", start.Options{Size: image.Pt(side, side), Seed: new(uint64(1))})
	check(b, err)
	b.Cleanup(e.Close)
	return e
}

// timer adds up the time of work by name.
type timer map[string]time.Duration

func (t timer) run(b *testing.B, name string, work func() error) {
	began := time.Now()
	check(b, work())
	t[name] += time.Since(began)
}

func (t timer) load(b *testing.B, path string) {
	var e engine.Engine
	t.run(b, "load", func() (err error) {
		e, err = open(b, path, start.Options{})
		return err
	})
	e.Close()
}

func (t timer) report(b *testing.B, peer string) {
	b.ReportMetric(0, "ns/op")
	for name, spent := range t {
		if b.ReportMetric(spent.Seconds()/float64(b.N), name+"-s"); name != peer {
			b.ReportMetric(float64(spent)/float64(t[peer]), name+"/"+peer)
		}
	}
}

// BenchmarkLoadRLE loads a 4096² soup, on the unbounded plane where Golly is fastest.
func BenchmarkLoadRLE(b *testing.B) {
	const side = 4096
	cells, path := life.Shape{}.NewPatch(side, side), filepath.Join(b.TempDir(), "soup.rle")
	check(b, soup(b, side).Read(cells, image.Point{}))
	check(b, os.WriteFile(path, []byte(pattern.RLE(cells, life.Conway())), 0o600))
	times := timer{}
	for b.Loop() {
		times.load(b, path)
		times.run(b, "bgolly", exec.Command("bgolly", "-a", "QuickLife", "-q", "-q", "-m", "0", path).Run)
	}
	times.report(b, "bgolly")
}

// BenchmarkSaveAndLoad sets a 65,536² world beside a copy of its 512 MiB file.
// A save waits until the data is on the disk, and cp does not, so the time that
// the copy then takes to get there is given as flush.
func BenchmarkSaveAndLoad(b *testing.B) {
	e, dir := soup(b, 1<<16), b.TempDir()
	path, duplicate := filepath.Join(dir, "world.npz"), filepath.Join(dir, "copy.npz")
	times := timer{}
	for b.Loop() {
		times.run(b, "save", func() error { return World(b.Context(), path, e, pattern.About{}, nil) })
		times.run(b, "cp", exec.Command("cp", "--reflink=never", path, duplicate).Run)
		times.run(b, "flush", exec.Command("sync", duplicate).Run)
		times.load(b, path)
		check(b, cmp.Or(os.Remove(path), os.Remove(duplicate)))
	}
	times.report(b, "cp")
}

// BenchmarkPNG sets pictures of 4096² pixels beside image/png, in time and in size.
func BenchmarkPNG(b *testing.B) {
	for _, c := range []struct {
		name, rule  string
		side, patch int
		ages        bool
	}{
		{"soup", "B3=0.7/S23,0145678=0.3", 4096, 4096, false},
		{"ages", "B3=0.7/S23,0145678=0.3", 4096, 4096, true},
		{"ash", "B3/S23", 4096, 4096, true},
		{"patch", "B3/S23", 4096, 256, true},
		{"magnified", "B3/S23,0145678=0.75", 512, 512, true},
		{"shrunk", "B3/S23,0145678=0.61", 8192, 8192, true},
	} {
		b.Run(c.name, func(b *testing.B) {
			e, err := open(b, "", start.Options{
				Size: image.Pt(c.side, c.side), Patch: image.Pt(c.patch, c.patch), Seed: new(uint64(1)),
				Rule: ruletext.Of(life.MustRule(c.rule)), Ages: &c.ages,
			})
			check(b, err)
			defer e.Close()
			check(b, e.Step(100))
			frame := Fit(e.Shape().Bounds(), 4096, picture.Rainbow())
			frame.Zoom = max(1, 4096/c.side)
			pixels, err := frame.Of(e)
			check(b, err)
			var ours, theirs bytes.Buffer
			times := timer{}
			for b.Loop() {
				times.run(b, "ours", func() error { return writePNG(&ours, frame.Size(), inOneStrip(pixels)) })
				times.run(b, "png", func() error { return png.Encode(&theirs, pixels) })
			}
			times.report(b, "png")
			b.ReportMetric(float64(ours.Len())/float64(theirs.Len()), "size/png")
		})
	}
}
