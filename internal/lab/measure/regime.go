package measure

import (
	"image/color"
	"slices"

	"github.com/lifeplus/lifeplus/life"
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
	Oscillating    Regime = "oscillating"
	Lattice        Regime = "lattice"
	Domains        Regime = "domains"
	Movers         Regime = "movers"
	Waves          Regime = "waves"
	Colony         Regime = "colony"
)

// AllRegimes returns those that have a name.
func AllRegimes() []Regime {
	return []Regime{
		Extinct, Full, Ash, Labyrinth, IslandsInChaos, Chaos, Ordered,
		Oscillating, Lattice, Domains, Movers, Waves, Colony,
	}
}

// The borders between regimes are conventions, which docs/measures.md explains.
const (
	fullDensity  = 9950
	fewRestless  = One / 20
	faintStripes = 1500
	orderedAlike = 5500
)

// Regime is the one classifier. period is the world's, or 0 if none is known.
func (f Film) Regime(rule life.Rule, period int) Regime {
	now, before := f.Last(), f[len(f)-2]
	live, restless, changing := now.Count(), f.Restless().Count(), f.breaking(1).Count()
	switch {
	case live == 0 && (changing == 0 || rule.Prob(life.Birth(0)).Threshold() == 0):
		return Extinct
	case min(now.Share(), before.Share()) >= fullDensity:
		return Full
	}
	t := f.Traits(rule)
	kind := t.Kind()
	twoPhases := kind != Labyrinth && restless > 0 && Symmetric(rule)
	// Ships come back too, when they have gone round a torus at a cell in 1, 2 or 4 steps.
	lapping := t.Motion > 0 && period > 0 && (4*now.width%period == 0 || 4*now.height%period == 0)
	switch {
	case period > 2 && 3*restless >= live && kind != Waves && !lapping:
		return Oscillating
	case t.Motion > 0 && kind == Unknown && t.Restless < fewRestless && restless >= 2*live: // ships in empty space
		return Movers
	case twoPhases && f.ordered():
		return Ordered
	case twoPhases && kind == Lattice: // the two colors of a checkerboard, each in disorder
		return Chaos
	case kind != Unknown:
		return kind
	case t.maze() >= faintStripes:
		return Labyrinth
	case t.Restless >= fewRestless && t.huddled():
		return IslandsInChaos
	case t.Restless >= fewRestless:
		return Chaos
	case t.Activity >= One/2 || period == 2 && changing >= live:
		return Oscillating
	case restless >= 2*live && f.Restless().torus().axialCorrelation(1) >= One/4:
		return Colony
	}
	return Ash
}

// huddled reports whether most cells are frozen and the others keep together, though too loosely for a patchy score.
// Of the variance that whole blocks would give, cells that ignore each other have a 64th.
func (t Traits) huddled() bool {
	return t.Restless <= One/2 && 10*t.Patchiness*One >= t.Restless*(One-t.Restless)
}

// ordered looks four cells on, since a rule of the nearest cells may order each color of a checkerboard on its own.
func (f Film) ordered() bool {
	excess := 2*f.Last().Share() - One
	return max(excess, -excess) >= One/2 || f.Last().torus().axialCorrelation(4) >= orderedAlike
}

// Period returns the steps after which the live cells repeat, or 0 if the film shows none. Under a
// rule with chance, or with fading cells that it does not show, it takes three rounds as proof.
func (f Film) Period(rule life.Rule) int {
	longest := FilmSteps
	if !rule.Deterministic() || rule.States() > 2 {
		longest = FilmSteps / 3
	}
	for period := 1; period <= longest; period++ {
		if slices.Equal(f.Last().words, f[len(f)-1-period].words) && f.breaking(period).Count() == 0 {
			return period
		}
	}
	return 0
}

// The commonest have the colors of Okabe and Ito's set, which color-blind people can tell apart.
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
	Oscillating:    {color.RGBA{230, 159, 0, 255}, "The world goes round a cycle, or flashes."},
	Lattice:        {color.RGBA{153, 153, 51, 255}, "Spots or checks repeat in two directions."},
	Domains:        {color.RGBA{51, 34, 136, 255}, "Dense and sparse regions lie side by side."},
	Movers:         {color.RGBA{136, 34, 85, 255}, "Shapes travel."},
	Waves:          {color.RGBA{170, 240, 220, 255}, "Fronts of live cells sweep through the world."},
	Colony:         {color.RGBA{255, 204, 204, 255}, "Restless cells keep to a small part of an empty world."},
}

// Color returns the regime's color in plots and in the atlas.
func (r Regime) Color() color.RGBA { return looks[r].color }

// About describes the regime in a sentence.
func (r Regime) About() string { return looks[r].about }
