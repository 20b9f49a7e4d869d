package cli

import (
	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/record"
	"github.com/lifeplus/lifeplus/ui"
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
		return ui.Run(cmd.Context(), ui.Options{Game: true, Match: m})
	}
	cmd.AddCommand(newReplay(), newSolve(), newPredecessors(), newPuzzles())
	return cmd
}
