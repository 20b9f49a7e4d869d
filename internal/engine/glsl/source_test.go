package glsl

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// variants returns each kernel with every switch of its text both on and off.
func variants() (all []Spec) {
	rules := []string{"B3/S23", "B/S", "B3=0.5/S23,4=0.75", "B26=0.7/S23,0145=0.3H", "B3/S23,01=0.123/W0.11,0.97,0.5,0,0.33,1,0.64,0.08"}
	for kernel := range parts {
		for i := range 48 {
			s := Spec{
				Kernel: kernel, Edge: life.Edge(i % 3), Depth: 1 + i%7%4, Threads: 128, Words: 1 + i%2, Ahead: 2, Eager: i % 5 % 3,
				Aligned: i&1 != 0, Banded: i&2 != 0, TwoColors: i&4 != 0, Ages: i&8 != 0, Buffers: i&16 != 0,
			}.For(knobs.Plain(life.MustRule(rules[i%5])))
			if !s.TwoColors && i%3 > 0 {
				r, _ := life.MustRule(rules[i%5]).WithStates([]int{3, 4, 7, 40, 256}[i/3%5])
				s = s.For(knobs.Plain(r))
			}
			switch kernel {
			case Step, Baseline:
				s.Buffers = false
			case Stream, Tile, Batch, Survey, Move, Seams:
				s.Watching = kernel == Batch && i%5 < 2
				s.Buffers, s.InPlace = true, kernel == Stream && s.Depth == 1 && !s.Banded
			}
			if kernel == Census || kernel == Batch || i%7 == 0 {
				s = s.Generalized()
			}
			all = append(all, s)
			if (kernel == Step || kernel == Stream || kernel == Tile) && i%4 == 0 {
				s.General, s.PlotSide, s.Depth = true, 32*(1+i%3), 1
				all = append(all, s)
				s.Structure = rule.StructureOf(life.MustRule("B2-a,3q=0.5/S12"))
				s.Structure.Fading = s.Fading
				all = append(all, s, s.Generalized())
			}
		}
	}
	return all
}

// Drivers accept more than the language allows, each in its own way.
func TestShadersPassTheReferenceValidator(t *testing.T) {
	folder := t.TempDir()
	texts := map[string]string{Spec{Kernel: Cover}.Source(): "cover.vert"}
	for i, s := range variants() {
		texts[s.Source()] = fmt.Sprintf("%s-%d.%s", s.Kernel, i, map[bool]string{false: "frag", true: "comp"}[s.Compute()])
		if !s.Buffers && slices.Contains([]Kernel{Step, Fill, Age, View}, s.Kernel) && !s.Banded {
			texts[s.WebSource()] = fmt.Sprintf("%s-%d-web.frag", s.Kernel, i)
		}
	}
	arguments := []string{"--quiet", "../../../ui/internal/field/field.vert", "../../../ui/internal/field/field.frag"}
	for text, name := range texts {
		arguments = append(arguments, filepath.Join(folder, name))
		if err := os.WriteFile(arguments[len(arguments)-1], []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if output, err := exec.Command("glslangValidator", arguments...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%.4000s", err, output)
	}
}
