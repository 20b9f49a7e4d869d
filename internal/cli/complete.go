package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/format/library"
	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/record"
	"github.com/lifeplus/lifeplus/internal/lab/chart"
	"github.com/lifeplus/lifeplus/internal/lab/discover"
	"github.com/lifeplus/lifeplus/internal/lab/validate"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/bench"
)

// addCompletions has the shell offer the arguments and flag values of cmd and its
// subcommands. It spoils their help, so it is only for the shell's requests.
func addCompletions(cmd *cobra.Command) {
	if arguments, _, _ := strings.Cut(cmd.Use, " --"); !strings.Contains(arguments, "FILE") {
		cmd.ValidArgsFunction = offering(func() []string { return argumentValues(cmd) })
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		var value string
		if value, flag.Usage = pflag.UnquoteUsage(flag); value != "FILE" {
			values := func() []string { return slices.Concat(flagValues(cmd, flag.Name), knobNames(cmd, flag.Name)) }
			// This fails only for a flag that is absent or has its function already.
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, offering(values))
		}
	})
	for _, below := range cmd.Commands() {
		addCompletions(below)
	}
}

// offering completes the last item of a comma list, in the letter case typed.
func offering(values func() []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) (offers []string, _ cobra.ShellCompDirective) {
		begun := typed[strings.LastIndex(typed, ",")+1:]
		for _, value := range values() {
			if len(value) >= len(begun) && strings.EqualFold(value[:len(begun)], begun) {
				offers = append(offers, typed+value[len(begun):])
			}
		}
		if len(offers) > 0 && strings.HasSuffix(offers[0], "=") {
			return offers, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
		}
		return offers, cobra.ShellCompDirectiveNoFileComp
	}
}

func argumentValues(cmd *cobra.Command) []string {
	if cmd.Name() == "validate" {
		return validate.Models()
	}
	return nil
}

func flagValues(cmd *cobra.Command, flag string) []string {
	switch inGame := strings.Contains(cmd.CommandPath(), " game"); {
	case flag == "workload":
		return []string{string(bench.Soup), string(bench.Sparse), string(bench.Settled)}
	case flag == "engine" && cmd.Name() == "bench":
		return bench.Names()
	case flag == "ages" && cmd.Name() == "bench":
		return []string{"off", "on", "both"}
	case flag == "edge" && inGame:
		return []string{"dead", "reflect"}
	}
	switch flag {
	case "engine", "engines":
		return machine.Names()
	case "edge":
		return []string{"torus", "dead", "mirror"}
	case "colors":
		return []string{"1", "2"}
	case "measure":
		return measureNames(cmd)
	case "show":
		return chart.Names()
	case "log":
		return []string{"x", "y", "xy", "none"}
	case "mode":
		return []string{"solo", "race", "duel"}
	case "players":
		return namesOf(game.Levels(), game.Level.String)
	case "neighborhood":
		return []string{"Moore", "V", "H"}
	case "draw":
		return namesOf(discover.Draws(), func(d discover.Draw) string { return string(d) })
	case "rule", "nature", "near":
		return ruletext.Names(ruletext.Presets())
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
