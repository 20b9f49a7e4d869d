package measure

// kind is a kind of order: the trait by which it is known, and the least that it takes.
type kind struct {
	regime Regime
	trait  func(Traits) Share
	least  Share
}

// kinds are in order of precedence, since movers are patchy too and stripes repeat.
var kinds = []kind{
	{Colony, func(t Traits) Share { return t.Colony }, 1000},
	{Waves, func(t Traits) Share { return t.Waves }, 3500},
	{Movers, func(t Traits) Share { return t.Motion }, 100},
	{IslandsInChaos, func(t Traits) Share { return t.Patchiness }, 300},
	{Labyrinth, Traits.maze, 2500},
	{Lattice, func(t Traits) Share { return t.Lattice }, 2500},
	{Domains, func(t Traits) Share { return t.Domains }, 400},
}

// maze is the stripe order of a world about half full. The gaps in a lattice of spots look like stripes too.
func (t Traits) maze() Share {
	if t.Density < 3800 || t.Density > 6200 {
		return 0
	}
	return t.Stripes
}

// Kinds returns the regimes that are kinds of order, and so have a score.
func Kinds() (all []Regime) {
	for _, k := range kinds {
		all = append(all, k.regime)
	}
	return all
}

func kindOf(r Regime) kind {
	for _, k := range kinds {
		if k.regime == r {
			return k
		}
	}
	return kind{trait: Traits.promise, least: One}
}

// Score returns the trait by which a kind is known. For any other regime it is how near the world comes to one.
func (t Traits) Score(r Regime) Share { return kindOf(r).trait(t) }

// Clearness returns the score over the least that the kind takes.
func (t Traits) Clearness(r Regime) Share { return t.Score(r) * One / kindOf(r).least }

// Kind returns the first kind of order that a world shows, or Unknown.
// A last glider, or the few defects that travel in a crystal, do not make it a world of movers.
func (t Traits) Kind() Regime {
	const fleet = 250
	if t.Motion < fleet {
		t.Motion = 0
	}
	return t.Budding()
}

// Budding is Kind for a search, which can breed a fleet from a few movers.
func (t Traits) Budding() Regime {
	if t.promise() < One {
		return Unknown
	}
	return t.Leaning()
}

func (t Traits) promise() Share { return t.Clearness(t.Leaning()) }

// Leaning returns the kind that a world shows, or else comes nearest to showing.
func (t Traits) Leaning() Regime {
	nearest := kinds[0]
	for _, k := range kinds {
		if k.trait(t) >= k.least {
			return k.regime
		}
		if k.trait(t)*nearest.least > nearest.trait(t)*k.least {
			nearest = k
		}
	}
	return nearest.regime
}
