// Package glsl joins the parts of a shader and fits them to a world and a rule.
package glsl

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"math/bits"
	"strings"

	"github.com/lifeplus/lifeplus/internal/engine/circuit"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/shaders"
)

// Kernel names the file that holds a shader's main work.
type Kernel string

// The kernels.
const (
	Cover    Kernel = "cover"  // the vertex shader of all fragment kernels
	Step     Kernel = "step"   // fragment only
	Stream   Kernel = "stream" // compute only
	Tile     Kernel = "tile"   // compute only
	Batch    Kernel = "batch"  // compute only
	Survey   Kernel = "survey" // compute only
	Seams    Kernel = "seams"  // compute only
	Move     Kernel = "move"   // compute only
	Age      Kernel = "age"
	Fill     Kernel = "fill"
	Copy     Kernel = "copy"
	Tally    Kernel = "tally"
	Census   Kernel = "census"
	View     Kernel = "view"     // fragment only
	Baseline Kernel = "baseline" // fragment only
)

// Sizes that the GLSL and its callers share.
const (
	TileWords     = 1024             // OpenGL 4.3 guarantees groups of this many threads
	MostGroups    = life.Entries + 2 // room for each count and the fading cells; even, as a buffer's layout needs
	CensusOutputs = MostGroups / 4   // four counts to a layer
)

// Spec is everything that a shader's text depends on.
type Spec struct {
	Kernel    Kernel
	Buffers   bool // the compute path, which keeps worlds in buffers
	Edge      life.Edge
	Aligned   bool // rows are whole texels; for Batch, whole words
	Banded    bool // the world has several bands
	TwoColors bool
	Ages      bool
	Fading    int // as in a life.Shape

	Threads  int  // of a group
	Words    int  // for each thread of Tile and Batch
	Depth    int  // generations a pass of Stream
	Ahead    int  // rows that Stream loads ahead
	Eager    int  // random blocks that are drawn without asking whether any cell needs them
	InPlace  bool // Stream overwrites its source
	Watching bool // Batch remembers which cells keep period 1 or 2

	Structure  rule.Structure
	Thresholds [MostGroups]uint32 // of its groups, to be built in
	General    bool               // they are not, and are set when the shader runs
	PlotSide   int                // with General: each plot of this side has its own thresholds; 0 for none
}

// Compute reports whether this is a compute shader, and not a fragment shader.
func (s Spec) Compute() bool { return s.Buffers && s.Kernel != View }

// Source returns the shader's text.
func (s Spec) Source() string {
	var out strings.Builder
	if s.Buffers {
		out.WriteString("#version 430 core\n")
	} else {
		out.WriteString("#version 410 core\n")
	}
	s.write(&out, "each")
	return out.String()
}

// write writes all that follows the version. entry is the part that has main, where the kernel has none.
func (s Spec) write(out *strings.Builder, entry string) {
	define(out, "TORUS", int(life.Torus))
	define(out, "DEAD", int(life.Dead))
	define(out, "MIRROR", int(life.Mirror))
	define(out, "ENTRIES", life.Entries)
	define(out, "MOST_GROUPS", MostGroups)
	define(out, "STATES", 2+s.Fading)
	define(out, "LAYERS", s.Layers())
	define(out, "EDGE", int(s.Edge))
	define(out, "BUFFERS", flag(s.Buffers))
	define(out, "ALIGNED", flag(s.Aligned))
	define(out, "BANDED", flag(s.Banded))
	define(out, "COLORS", flag(s.TwoColors))
	define(out, "AGES", flag(s.Ages))
	define(out, "DEPTH", s.Depth)
	define(out, "IN_PLACE", flag(s.InPlace))
	define(out, "THREADS", s.Threads)
	define(out, "AHEAD", s.Ahead)
	define(out, "EAGER", s.Eager)
	define(out, "PLOT_SIDE", s.PlotSide)
	define(out, "WORDS", s.Words)
	define(out, "BATCH", flag(s.Kernel == Batch))
	define(out, "WATCHING", flag(s.Watching))
	define(out, "OUTPUTS", s.Outputs())
	if s.Compute() {
		include(out, "group")
	}
	for _, part := range append(parts[s.Kernel], string(s.Kernel)) {
		if part == "core" {
			s.writeRule(out)
		}
		if part == "each" {
			part = entry
		}
		include(out, part)
	}
}

// parts lists the files that each kernel builds on.
var parts = map[Kernel][]string{
	Step:     {"world", "word", "band", "noise", "core", "line", "each"},
	Stream:   {"world", "word", "band", "noise", "core", "line"},
	Tile:     {"world", "word", "band", "noise", "core", "shared", "aging"},
	Batch:    {"world", "word", "noise", "core", "shared", "soup"},
	Survey:   {"world"},
	Seams:    {"world", "band"},
	Move:     {},
	Age:      {"world", "word", "band", "live", "aging", "each"},
	Fill:     {"world", "word", "band", "noise", "soup", "each"},
	Copy:     {"world", "band", "each"},
	Tally:    {"world", "word", "band", "live", "each"},
	Census:   {"world", "word", "band", "noise", "core", "line", "each"},
	View:     {"world", "word", "band", "live"},
	Baseline: {"world", "noise"},
}

// Outputs returns the number of layers that the kernel writes.
func (s Spec) Outputs() int {
	switch s.Kernel {
	case Age:
		return 8
	case Tally:
		return 1
	case Census:
		return CensusOutputs
	}
	return s.Layers()
}

// Layers returns the number that the cells take, without their ages.
func (s Spec) Layers() int { return bits.Len(uint(1+s.Fading)) + flag(s.TwoColors) }

// Generalized returns the shader that serves every rule with this neighborhood, or
// every rule by arrangement.
func (s Spec) Generalized() Spec {
	if s.Structure.Arranged() {
		s.PlotSide = max(s.PlotSide, 32)
	}
	s.Structure = s.Structure.Generalized()
	s.General, s.Thresholds = true, [MostGroups]uint32{}
	s.Eager, s.Ahead = 0, 1
	return s
}

// looksUp reports whether there are too many groups for a word each, so that each cell looks up its threshold.
func (s Spec) looksUp() bool { return s.Structure.Intricate() }

// CanGoDeep reports whether Stream may have a depth above 1. The cells beside a
// strip are then stepped too, which cannot follow a mirror or plots or draw for a tie,
// and can draw for a step only where they lie in whole words.
func (s Spec) CanGoDeep() bool {
	ties := s.TwoColors && circuit.MayTie(s.Structure)
	mayDraw := s.Aligned || s.Edge == life.Dead
	return s.Edge != life.Mirror && s.PlotSide == 0 && !ties && (s.Structure.Groups == 0 || mayDraw)
}

// Fingerprint changes whenever the text of a part does.
func Fingerprint() []byte {
	var all strings.Builder
	names, _ := fs.Glob(shaders.Files, "*.glsl") // fails only on a bad pattern
	for _, name := range names {
		include(&all, strings.TrimSuffix(name, ".glsl"))
	}
	sum := sha256.Sum256([]byte(all.String()))
	return sum[:]
}

func include(out *strings.Builder, name string) {
	text, err := shaders.Files.ReadFile(name + ".glsl")
	if err != nil {
		panic(err) // the files are embedded
	}
	out.Write(text)
}

func define(out *strings.Builder, name string, value int) {
	fmt.Fprintf(out, "#define %s %d\n", name, value)
}

func flag(on bool) int {
	if on {
		return 1
	}
	return 0
}

// For fits the shader to a plan. It serves all the plan's plots and stages.
func (s Spec) For(plan *knobs.Plan) Spec {
	grouping := plan.Grouping()
	s.Structure, s.Fading = grouping.Structure, grouping.Fading
	// A shader for letters is slow to compile, so it is kept through the drag of a slider.
	if constants, all := grouping.Constants(); all && !grouping.Arranged() {
		copy(s.Thresholds[:], constants)
		return s
	}
	if s.General = true; plan.Landscape() {
		s.PlotSide = plan.Side()
	}
	if s.looksUp() {
		return s.Generalized()
	}
	return s
}
