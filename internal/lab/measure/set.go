package measure

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/picture"
)

// Set is a choice among the measures that need a world's cells.
type Set uint16

// The measures, in the order of their columns.
const (
	Frozen Set = 1 << iota
	Stripes
	Islands
	Ages
	Structure
	Damage
	Freezing
	named // the regime's own column
	decay // the column that Structure has gained since the first release
	Motion
	Lifetime
	Avalanches
	// Classified is the regime as a Film names it, and the column of the period, which marks such tables.
	Classified

	None Set = 0
	// Surveyed are those that a GPU can count by itself.
	Surveyed = named | Frozen | Stripes | Islands
	Regimes  = Surveyed | Classified
	// All leaves out the studies of one pattern, and of avalanches.
	All = firstRelease | decay | Classified
	// Sampled are those that a Tracker takes. Only a sweep has the rest.
	Sampled = All | Motion
	InSweep = Sampled | Lifetime | Avalanches

	firstRelease = decay - 1
)

var (
	setNames = []string{
		"none", "frozen", "stripes", "islands", "regime", "ages", "structure", "damage", "freezing", "all",
		"motion", "lifetime", "avalanches",
	}
	sets = []Set{
		None, Frozen, Stripes, Islands, Regimes, Ages, Structure | decay, Damage, Freezing, All,
		Motion, Lifetime, Avalanches,
	}
)

// Names returns the words that ParseSet takes for parts of the set.
func (s Set) Names() (names []string) {
	for i, part := range sets {
		if s.Has(part) {
			names = append(names, setNames[i])
		}
	}
	return names
}

// ParseSet reads a comma list of Names. Density and activity, which are always
// measured, may be named too.
func ParseSet(text string) (set Set, err error) {
	for name := range strings.SplitSeq(strings.ToLower(text), ",") {
		name = strings.TrimSpace(name)
		if i := slices.Index(setNames, name); i >= 0 {
			set |= sets[i]
		} else if name != "density" && name != "activity" {
			return 0, fmt.Errorf("unknown measure %q: use %s", name, strings.Join(setNames, ", "))
		}
	}
	return set, nil
}

// Has reports whether all of part is in the set.
func (s Set) Has(part Set) bool { return s&part == part }

// AsFirstReleased returns what the same words asked of the first release, whose
// files go on with the columns that they have.
func (s Set) AsFirstReleased() Set { return s &^ (decay | Classified) }

// Lookback returns how many of the steps before a sample a Tracker must see.
func (s Set) Lookback() uint64 {
	switch {
	case s&(Freezing|Motion) != 0:
		return math.MaxUint64
	case s.Has(Ages):
		return 1<<planes.AgeBits - 1
	case s.needsFrozen():
		return Window
	}
	return 0
}

func (s Set) needsFrozen() bool { return s&(Frozen|Islands) != 0 }

// Column is one number of a Sample.
type Column struct {
	Name string
	Of   func(*Sample) float64
	set  Set
}

// Final reports whether a run gives the column's last value, and not its mean.
func (c Column) Final() bool { return c.set == Motion || c.set == Classified }

// Columns returns the numbers that can be averaged over samples.
func (s Set) Columns() []Column {
	all := []Column{
		{"frozen", func(s *Sample) float64 { return s.Frozen }, Frozen},
		{"stripes", func(s *Sample) float64 { return s.Stripes }, Stripes},
		{"islands", func(s *Sample) float64 { return s.Islands.Count }, Islands},
		{"island_cover", func(s *Sample) float64 { return s.Islands.Cover }, Islands},
		{"island_mean", func(s *Sample) float64 { return s.Islands.Mean }, Islands},
		{"island_largest", func(s *Sample) float64 { return s.Islands.Largest }, Islands},
	}
	for class, lowest := range picture.FirstAges() {
		all = append(all, Column{"age_" + lowest, func(s *Sample) float64 { return s.Ages[class] }, Ages})
	}
	all = append(all, Column{"correlation_length", func(s *Sample) float64 { return s.Spectrum.Length }, Structure})
	for ring := range Rings {
		all = append(all, Column{"structure_" + strconv.Itoa(ring), func(s *Sample) float64 { return s.Spectrum.Rings[ring] }, Structure})
	}
	all = append(all, Column{"damage", func(s *Sample) float64 { return s.Damage }, Damage},
		Column{"decay_length", func(s *Sample) float64 { return s.Spectrum.Decay }, decay},
		Column{"centroid_x", func(s *Sample) float64 { return s.Motion.Centroid[0] }, Motion},
		Column{"centroid_y", func(s *Sample) float64 { return s.Motion.Centroid[1] }, Motion},
		Column{"gyration", func(s *Sample) float64 { return s.Motion.Gyration }, Motion},
		Column{"speed", func(s *Sample) float64 { return s.Motion.Speed }, Motion},
		Column{"period", (*Sample).period, Classified})
	return slices.DeleteFunc(all, func(c Column) bool { return !s.Has(c.set) })
}

func (s *Sample) period() float64 {
	if s.Period == 0 {
		return math.NaN()
	}
	return float64(s.Period)
}

// Header returns the names of the set's columns in a CSV file.
func (s Set) Header() (names []string) {
	if s.Has(Freezing) {
		names = append(names, "frozen_at")
	}
	for _, column := range s.Columns() {
		names = append(names, column.Name)
	}
	if s.Has(named) {
		names = slices.Insert(names, len(names)-s.afterRegime(), "regime")
	}
	return names
}

// afterRegime counts the columns that are newer than the regime's, and so follow it.
func (s Set) afterRegime() (columns int) {
	if s.Has(decay) {
		columns++
	}
	if s.Has(Motion) {
		columns += 4
	}
	if s.Has(Classified) {
		columns++
	}
	return columns
}

// AppendFields adds the fields that Header names. values are those of Columns.
func (s Set) AppendFields(fields []string, frozenAt string, values []float64, regime Regime) []string {
	if s.Has(Freezing) {
		fields = append(fields, frozenAt)
	}
	for _, value := range values {
		fields = append(fields, Format(value))
	}
	if s.Has(named) {
		fields = slices.Insert(fields, len(fields)-s.afterRegime(), string(regime))
	}
	return fields
}

// Format writes a measure for a CSV file: six digits, or nothing if it is undefined.
func Format(value float64) string {
	if math.IsNaN(value) {
		return ""
	}
	return strconv.FormatFloat(value, 'g', 6, 64)
}

// NextLook returns the steps until a tracker must next see the world, when the
// next sample is so many steps away, at least 1.
func (s Set) NextLook(untilSample uint64) uint64 {
	return max(1, untilSample-min(untilSample, s.Lookback()))
}
