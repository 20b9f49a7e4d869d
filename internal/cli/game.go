package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/puzzle"
	"github.com/lifeplus/lifeplus/internal/game/record"
	"github.com/lifeplus/lifeplus/internal/ui"
	"github.com/lifeplus/lifeplus/internal/ui/board"
)

var playSettings = []string{"mode", "players", "max-counters", "max-turns", "nature"}

func newGame() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "game [FILE]",
		Short: "Play Chess Evolution, the game of Life on a chessboard",
		Example: `  lifeplus game                                   the board, with the game that you left
  lifeplus game --puzzle 1
  lifeplus game --random 6 --mode duel --players human,club
  lifeplus game my-game.txt`,
	}
	flags := addGameFlags(cmd, playSettings...)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		var m *game.Match
		if len(args)+cmd.Flags().NFlag() > 0 {
			if m, err = flags.match(cmd, args, record.Opening); err != nil {
				return err
			}
		}
		return ui.Run(cmd.Context(), ui.Options{Screen: new(board.Entry(m))})
	}
	cmd.AddCommand(newReplay(), newSolve(), newPredecessors(), newPuzzles())
	return cmd
}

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

func newPuzzles() *cobra.Command {
	return &cobra.Command{
		Use:   "puzzles",
		Short: "List the puzzles",
		Example: `  lifeplus game puzzles
  lifeplus game --puzzle 7            play one
  lifeplus game solve --puzzle 7      see its solution`,
		Args: func(cmd *cobra.Command, args []string) error { return badInput(cobra.NoArgs(cmd, args)) },
		RunE: func(cmd *cobra.Command, _ []string) error {
			w := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			fmt.Fprintln(w, "puzzle\tgrade\tpar\tedge\tstart")
			for i, p := range puzzle.All() {
				fmt.Fprintf(w, "%d\t%s\t%s\t%s\t%s\n", i+1, p.Grade(), p.Goal(), p.Edge, p.Start)
			}
			return w.Flush()
		},
	}
}
