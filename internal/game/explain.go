package game

import (
	"fmt"
	"strings"

	"github.com/lifeplus/lifeplus/internal/sys/words"
)

// Explain says in a sentence how the game stands at the present turn, and why.
func (g *Game) Explain() string {
	t, r := g.At, g.Rules
	switch {
	case t.Status == Playing:
		return g.outlook()
	case !r.Duel && t.Status == Won:
		return fmt.Sprintf("Won in %s: %s.", words.Plural(t.Moves, "move"), g.ending())
	case !r.Duel:
		return fmt.Sprintf("Lost: %s.", g.ending())
	case t.Status == Drawn:
		return fmt.Sprintf("Drawn %d:%[1]d: %s.", t.Position.Count(X), g.ending())
	}
	return fmt.Sprintf("%s wins %d:%d: %s.", t.Winner, t.Position.Count(t.Winner), t.Position.Count(t.Winner.Other()), g.ending())
}

func (g *Game) outlook() string {
	t, r := g.At, g.Rules
	left := words.Plural(r.MaxTurns-t.Number, "turn") + " left."
	shapeOnly := Rules{Edge: r.Edge}
	if r.Weight(t.Position) == 0 && shapeOnly.Weight(Position{Counters: t.Position.Counters}) > 0 {
		return "The shape is stable, but would not keep both colors. " + left
	}
	return left
}

func (g *Game) ending() string {
	switch t := g.At; t.Ending {
	case Extinction:
		return "the last counter died"
	case ColorLost:
		return fmt.Sprintf("no %s is left", t.Position.At(t.Position.Counters.First()).Other())
	case Overgrowth:
		return fmt.Sprintf("%d counters is over the limit of %d", t.Position.Counters.Count(), g.Rules.MaxCounters)
	case Standard:
		return fmt.Sprintf("a standard of weight %d (%s)", t.Weight, strings.Join(Figures(t.Position, g.Rules.Edge), ", "))
	default:
		return "no standard in " + words.Plural(t.Number, "turn")
	}
}
