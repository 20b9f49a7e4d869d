package cpu

import (
	"image"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/shirou/gopsutil/v4/process"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/engine/enginetest"
	"github.com/lifeplus/lifeplus/life"
)

func TestQuietWorlds(t *testing.T) {
	enginetest.Quiet(t, opener(Options{keepTiled: true}), 2, 3)
	plain := opener(Options{EveryCell: true})
	for i, path := range vector.Paths() {
		for name, options := range map[string]Options{"as it comes": {Path: path}, "always tiled": {Path: path, keepTiled: true}} {
			t.Run(string(path)+"/"+name, func(t *testing.T) {
				enginetest.QuietBeside(t, opener(options), plain, uint64(3+i), 24, 100_000)
			})
		}
	}
}

func TestBusyWorldsInTiles(t *testing.T) {
	open := opener(Options{keepTiled: true, Workers: 3})
	enginetest.Random(t, open, 5, 30)
	enginetest.RandomKnobs(t, open, 2, 12)
}

func digestAfter(t *testing.T, shape life.Shape, r string, options Options, batches ...uint64) (life.Digests, *Engine) {
	e, err := New(shape.Under(life.MustRule(r)), engine.Plain(life.MustRule(r), 1), options)
	must(t, err)
	t.Cleanup(e.Close)
	must(t, e.Fill(life.MustProb("0.3")))
	for _, steps := range batches {
		must(t, e.Step(steps))
	}
	d, err := life.Digest(e)
	must(t, err)
	return d, e
}

// These soups go from all rows to tiles on several cores, and on to one core.
func TestASoupThatSettles(t *testing.T) {
	for r, shape := range map[string]life.Shape{
		"B3/S23":                   {Width: 2100, Height: 1500},
		"B3=0.5/S23,4=0.75":        {Width: 2048, Height: 1203, Edge: life.Mirror, Ages: true, TwoColors: true},
		"B3=0.95/S23,0145678=0.05": {Width: 3000, Height: 700, Edge: life.Dead, Ages: true},
	} {
		want, _ := digestAfter(t, shape, r, Options{EveryCell: true}, 6001)
		if got, e := digestAfter(t, shape, r, Options{Workers: 3}, 700, 1, 300, 5000); got != want || !e.tiled {
			t.Errorf("%s gives %v, want %v; tiled: %v", r, got, want, e.tiled)
		}
	}
}

func TestAWorldAtRestJumpsToItsLastStep(t *testing.T) {
	for _, shape := range []life.Shape{{Width: 40, Height: 40, Ages: true}, {Width: 600, Height: 20, Edge: life.Mirror, Ages: true, TwoColors: true}} {
		for _, r := range []string{"B3/S23", "B3=0.5/S23,4=0.75", "B0/S", "B3/S23/C5=0"} {
			// Ties under B0 are drawn for ever, and states allow no colors.
			shape.TwoColors = shape.TwoColors && r != "B0/S"
			want, _ := digestAfter(t, shape, r, Options{EveryCell: true}, 9001)
			_, e := digestAfter(t, shape, r, Options{}, 5000)
			if !e.Settled() {
				t.Fatalf("%s on %+v has not settled", r, shape)
			}
			must(t, e.Step(1e15+1))
			if got, err := life.Digest(e); got != want || err != nil {
				t.Errorf("%s on %+v gives %v, want %v; error %v", r, shape, got, want, err)
			}
		}
	}
}

func TestEmptyAreasTakeNoMemory(t *testing.T) {
	resident := func() uint64 {
		used, err := (&process.Process{Pid: int32(os.Getpid())}).MemoryInfo()
		must(t, err)
		return used.RSS
	}
	before := resident()
	e, err := New(life.Shape{Width: 1 << 16, Height: 1 << 16}, engine.Plain(life.Conway(), 0), Options{})
	must(t, err)
	defer e.Close()
	must(t, e.Fill(life.Prob{}))
	acorn := life.Patch{Cells: &life.Grid{Width: 7, Height: 3, Stride: 1, Bits: []byte{0b10, 0b1000, 0b1110011}}}
	must(t, e.Write(acorn, image.Pt(1<<15, 1<<15)))
	must(t, e.Step(5206))
	population, err := e.Population()
	must(t, err)
	if grown := (max(resident(), before) - before) >> 20; population != 633 || grown > 100 {
		t.Errorf("%d cells take %d MiB", population, grown)
	}
}

func TestPackersKeepTheOrderOfEveryLine(t *testing.T) {
	const stride, count = 1024, 3
	random := rand.New(rand.NewPCG(1, 2))
	for _, path := range vector.Paths() {
		for share := 0; share <= 10 && packers[path] != nil; share++ {
			bytes := vector.Aligned(count * stride)
			words, want := wordsOf(bytes), [count][]uint32{}
			for i := range 240 {
				for line := range count {
					words[line*stride/4+i] = random.Uint32() | 1
				}
				if random.IntN(10) >= share {
					words[i] = 0
					continue
				}
				for line := range count {
					want[line] = append(want[line], words[line*stride/4+i])
				}
			}
			packed := packers[path](bytes, 960, count, stride)
			for line := range count {
				if got := wordsOf(bytes[line*stride:][:packed]); !slices.Equal(got, want[line]) {
					t.Fatalf("%s packs line %d as %v, want %v", path, line, got, want[line])
				}
			}
		}
	}
}
