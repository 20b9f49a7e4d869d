package record

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/internal/game"
)

// Write returns the record of a match, with all its variations.
func Write(m *game.Match) string {
	var b strings.Builder
	writeSettings(&b, m)
	b.WriteString(Start(m.Games[0]))
	for i, g := range m.Games {
		if len(m.Games) > 1 {
			fmt.Fprintf(&b, "\nPlayer %d:", i+1)
		}
		if len(g.Root.Next) > 0 {
			writeLine(&b, g.Root.Next[0], g.Start.Generation, "")
		}
	}
	return b.String() + "\n"
}

// Start returns a game's start as a record gives it.
func Start(g *game.Game) string {
	text := g.Start.Seed.Text(g.Rules.TwoColors)
	for _, figure := range game.StartFigures() {
		if figure.Position == g.Start.Seed {
			text = figure.Name
		}
	}
	if g.Start.Generation > 0 {
		text += fmt.Sprint(" >> ", g.Start.Generation)
	}
	return text
}

// writeSettings leaves out those that a reader would assume.
func writeSettings(b *strings.Builder, m *game.Match) {
	r, usual := m.Rules(), game.Solo(true)
	switch {
	case r.Duel:
		usual = game.Duel()
		b.WriteString("Mode: duel\n")
	case len(m.Games) > 1:
		b.WriteString("Mode: race\n")
	}
	if slices.Max(m.Players) != game.Human {
		b.WriteString("Players:")
		for _, level := range m.Players {
			b.WriteString(" " + level.String())
		}
		b.WriteString("\n")
	}
	if r.TwoColors && m.Games[0].Start.Seed.O == 0 {
		b.WriteString("Colors: 2\n")
	}
	if r.Edge != usual.Edge {
		fmt.Fprintln(b, "Edge:", r.Edge)
	}
	if r.MaxCounters != usual.MaxCounters {
		fmt.Fprintln(b, "Max counters:", r.MaxCounters)
	}
	if r.MaxTurns != usual.MaxTurns {
		fmt.Fprintln(b, "Max turns:", r.MaxTurns)
	}
	if r.Nature != nil {
		fmt.Fprintf(b, "Nature: %s\nSeed: %d\n", r.Nature.Rule, r.Nature.Seed)
	}
}

// writeLine writes a turn and the main line after it. Variations follow the
// turn that they replace, each on a line of its own.
func writeLine(b *strings.Builder, t *game.Turn, first int, indent string) {
	for {
		fmt.Fprintf(b, " // %s >> %d´ >> %d", t.Move, first+t.Number-1, first+t.Number)
		if siblings := t.Previous.Next; siblings[0] == t && len(siblings) > 1 {
			for _, other := range siblings[1:] {
				b.WriteString("\n" + indent + "  (")
				writeLine(b, other, first, indent+"  ")
				b.WriteString(" )")
			}
			if len(t.Next) > 0 {
				b.WriteString("\n" + indent)
			}
		}
		if len(t.Next) == 0 {
			return
		}
		t = t.Next[0]
	}
}
