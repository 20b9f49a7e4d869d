package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/lifeplus/lifeplus/internal/bench"
	"github.com/lifeplus/lifeplus/internal/engines"
	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/record"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/library"
	"github.com/lifeplus/lifeplus/internal/ruletext"
)

// addCompletions has the shell offer the values of each flag of cmd and its subcommands.
func addCompletions(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if strings.Contains(flag.Usage, "`FILE`") {
			return
		}
		// This fails only for a flag that is absent or has its function already.
		_ = cmd.RegisterFlagCompletionFunc(flag.Name, func(_ *cobra.Command, _ []string, typed string) (offers []string, _ cobra.ShellCompDirective) {
			listed := typed[:strings.LastIndex(typed, ",")+1]
			for _, value := range flagValues(cmd, flag.Name) {
				offers = append(offers, listed+value)
			}
			return offers, cobra.ShellCompDirectiveNoFileComp
		})
	})
	for _, below := range cmd.Commands() {
		addCompletions(below)
	}
}

func flagValues(cmd *cobra.Command, flag string) []string {
	switch inGame := strings.Contains(cmd.CommandPath(), " game"); {
	case flag == "engine" && cmd.Name() == "bench":
		return bench.Names()
	case flag == "ages" && cmd.Name() == "bench":
		return []string{"off", "on", "both"}
	case flag == "edge" && inGame:
		return []string{"dead", "reflect"}
	}
	switch flag {
	case "engine", "engines":
		return engines.Names()
	case "edge":
		return []string{"torus", "dead", "mirror"}
	case "colors":
		return []string{"1", "2"}
	case "measure":
		return measure.Names()
	case "mode":
		return []string{"solo", "race", "duel"}
	case "players":
		return namesOf(game.Levels(), game.Level.String)
	case "rule", "nature":
		return namesOf(ruletext.Presets(), func(p ruletext.Preset) string { return p.Name })
	case "pattern": // Find passes over punctuation, and a shell would need it quoted
		plain := strings.NewReplacer(" ", "-", "'", "")
		return namesOf(library.All(), func(e library.Entry) string { return plain.Replace(strings.ToLower(e.Name)) })
	case "figure":
		return namesOf(game.StartFigures(), func(f game.Figure) string { return f.Name })
	case "example":
		return exampleNames()
	}
	return nil
}

func exampleNames() []string {
	return namesOf(record.Examples(), func(e record.Example) string { return e.Name })
}

func namesOf[T any](all []T, name func(T) string) (names []string) {
	for _, one := range all {
		names = append(names, name(one))
	}
	return names
}
