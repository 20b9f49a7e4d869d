package measure

import "math"

// earlierRegime is how tables without the column "period" name a sample. It serves only to
// finish such a table, whose rows must all mean the same.
func (s *Sample) earlierRegime(symmetric bool) Regime {
	switch {
	case s.Density == 0:
		return Extinct
	case s.Density >= 0.995:
		return Full
	case math.IsNaN(s.Frozen):
		return Unknown
	case s.Stripes >= 0.15:
		return Labyrinth
	case s.Frozen >= 0.95:
		return Ash
	case symmetric && (math.Abs(2*s.Density-1) >= 0.5 || s.domains):
		return Ordered
	case s.Islands.Cover >= 0.05 && s.huddled:
		return IslandsInChaos
	}
	return Chaos
}
