package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/record"
)

func newReplay() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay [FILE]",
		Short: "Play a record's moves and say how the game stands",
		Example: `  lifeplus game replay --start "oc5 xd3 xd5 oe3 oe4 oe5" --moves "+xc3 -f4"
  lifeplus game replay --example tub-and-block --json
  lifeplus game replay my-game.txt`,
	}
	flags := addGameFlags(cmd, playSettings...)
	asJSON := cmd.Flags().Bool("json", false, "print the result as JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		m, err := flags.match(cmd, args, "")
		switch {
		case err != nil:
			return err
		case *asJSON:
			return printJSON(cmd, describeMatch(m))
		}
		printMatch(cmd, m)
		return nil
	}
	return cmd
}

func printMatch(cmd *cobra.Command, m *game.Match) {
	out := cmd.OutOrStdout()
	fmt.Fprint(out, record.Write(m))
	for i, g := range m.Games {
		if fmt.Fprintln(out); len(m.Games) > 1 {
			fmt.Fprintln(out, m.Name(i))
		}
		fmt.Fprintf(out, "%s\n%s\n%s\n", g.At.Position.Diagram(), g.At.Position.Text(g.Rules.TwoColors), g.Explain())
	}
	if _, playing := m.ToMove(); len(m.Games) > 1 && !playing {
		fmt.Fprintln(out, "\n"+m.Result())
	}
}

type boardReport struct {
	Position  string   `json:"position"`
	Status    string   `json:"status"`
	Weight    int      `json:"weight"`
	Figures   []string `json:"figures,omitempty"`
	Winner    string   `json:"winner,omitempty"`
	Reason    string   `json:"reason"`
	Moves     string   `json:"moves"`
	MoveCount int      `json:"move_count"`
	Turns     int      `json:"turns"`
	X         int      `json:"x"`
	O         int      `json:"o"`
	Place     int      `json:"place,omitempty"`
}

// matchReport is the first board, and in a race all of them.
type matchReport struct {
	boardReport
	Boards []boardReport `json:"boards,omitempty"`
	Record string        `json:"record"`
}

func describeMatch(m *game.Match) matchReport {
	r := matchReport{boardReport: describeBoard(m.Games[0]), Record: strings.TrimSpace(record.Write(m))}
	if len(m.Games) > 1 {
		for i, g := range m.Games {
			b := describeBoard(g)
			b.Place = m.Place(i)
			r.Boards = append(r.Boards, b)
		}
	}
	return r
}

func describeBoard(g *game.Game) boardReport {
	t := g.At
	r := boardReport{
		Position: t.Position.Text(g.Rules.TwoColors), Status: t.Status.String(), Weight: t.Weight, Winner: t.Winner.String(),
		Reason: g.Explain(), Moves: t.Line().String(), MoveCount: t.Moves, Turns: t.Number,
		X: t.Position.Count(game.X), O: t.Position.Count(game.O),
	}
	if t.Ending == game.Standard {
		r.Figures = game.Figures(t.Position, g.Rules.Edge)
	}
	return r
}
