package measure

import (
	"image/color"
	"math"
)

// Regime is the kind of behavior that a world shows.
type Regime string

// The regimes. Unknown is that of a world seen for fewer than Window steps.
const (
	Unknown        Regime = ""
	Extinct        Regime = "extinct"
	Full           Regime = "full"
	Ash            Regime = "frozen ash"
	Labyrinth      Regime = "labyrinth"
	IslandsInChaos Regime = "islands in chaos"
	Chaos          Regime = "chaos"
	Ordered        Regime = "ordered"
)

// AllRegimes returns those that have a name.
func AllRegimes() []Regime {
	return []Regime{Extinct, Full, Ash, Labyrinth, IslandsInChaos, Chaos, Ordered}
}

// The borders between regimes are conventions, which docs/measures.md explains.
const (
	fullDensity   = 0.995
	mazeStripes   = 0.15
	ashFrozen     = 0.95
	islandsCover  = 0.05
	orderedExcess = 0.5
	orderedAlike  = 0.75
)

// Regime classifies a sample taken with the measures Regimes.
func (s *Sample) Regime() Regime {
	switch {
	case s.Density == 0:
		return Extinct
	case s.Density >= fullDensity:
		return Full
	case math.IsNaN(s.Frozen):
		return Unknown
	case s.Stripes >= mazeStripes:
		return Labyrinth
	case s.Frozen >= ashFrozen:
		return Ash
	case s.symmetric && (math.Abs(2*s.Density-1) >= orderedExcess || s.domains):
		return Ordered
	case s.Islands.Cover >= islandsCover && s.huddled:
		return IslandsInChaos
	}
	return Chaos
}

// The colors are from Okabe and Ito's set, which color-blind people can tell apart.
var looks = map[Regime]struct {
	color color.RGBA
	about string
}{
	Unknown:        {color.RGBA{150, 150, 150, 255}, "Too few steps have been seen."},
	Extinct:        {color.RGBA{70, 70, 80, 255}, "No cell is alive."},
	Full:           {color.RGBA{204, 121, 167, 255}, "Almost every cell is alive."},
	Ash:            {color.RGBA{86, 180, 233, 255}, "Almost all cells are still or blinking, and form no stripes."},
	Labyrinth:      {color.RGBA{0, 158, 115, 255}, "Stripes one cell wide fill the world, at rest or with moving defects."},
	IslandsInChaos: {color.RGBA{240, 228, 66, 255}, "Frozen patches last amid cells that keep changing."},
	Chaos:          {color.RGBA{213, 94, 0, 255}, "Next to nothing lasts, or only by luck."},
	Ordered:        {color.RGBA{0, 114, 178, 255}, "One of two equal phases prevails, at least in large domains."},
}

// Color returns the regime's color in plots and in the atlas.
func (r Regime) Color() color.RGBA { return looks[r].color }

// About describes the regime in a sentence.
func (r Regime) About() string { return looks[r].about }
