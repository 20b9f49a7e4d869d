package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/lab/discover"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/life"
)

func newCensus() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "census",
		Short: "Count what becomes of random rules, and which chances decide it",
		Long: `Draw rules at random, and run each from random cells. This prints the share of each
outcome, how often mean-field theory predicts the density, and how the outcome
depends on each of the rule's chances. Errors are binomial standard errors.`,
		Example: `  lifeplus discover census --rules 2000 --draw uniform
  lifeplus discover census --draw mixed --neighborhood V`,
		Args: noArguments,
	}
	census, flags := discover.Census{Rules: 2000, Seed: 1, Draw: discover.Mixed}, cmd.Flags()
	var neighborhood *life.Neighborhood
	flags.SortFlags = false
	flags.Func("rules", "the rules `N` to draw (default 2000)", into(&census.Rules, countFrom(1, 1_000_000)))
	flags.Func("draw", "`HOW` each chance is drawn: uniform, certain (0 or 1), or mixed (0, 1 or uniform; the default)",
		into(&census.Draw, parseDraw))
	flags.Func("seed", "the seed `N` (default 1)", into(&census.Seed, parseCount))
	addNeighborhoodFlag(cmd, &neighborhood)
	runner := addRunnerFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		census.Neighborhood = *cmp.Or(neighborhood, &census.Neighborhood)
		if err := openRunner(cmd, runner); err != nil {
			return err
		}
		defer runner.Host.Close()
		bar := newProgress(cmd, "counting")
		all, err := census.Take(cmd.Context(), runner, bar.set)
		if bar.close(); err != nil {
			return err
		}
		w := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
		printOutcomes(w, all)
		printByEntry(w, all, life.EntriesOf(census.Neighborhood))
		return w.Flush()
	}
	return cmd
}

func parseDraw(text string) (discover.Draw, error) {
	if draw := discover.Draw(strings.ToLower(strings.TrimSpace(text))); slices.Contains(discover.Draws(), draw) {
		return draw, nil
	}
	return "", errors.New("write uniform, mixed or certain")
}

type specimens []discover.Specimen

func (all specimens) where(holds func(discover.Specimen) bool) (some specimens) {
	for _, s := range all {
		if holds(s) {
			some = append(some, s)
		}
	}
	return some
}

func (all specimens) share(holds func(discover.Specimen) bool) string {
	if len(all) == 0 {
		return "-"
	}
	n := float64(len(all))
	p := float64(len(all.where(holds))) / n
	return fmt.Sprintf("%.1f ± %.1f%%", 100*p, 100*math.Sqrt(p*(1-p)/n))
}

func printOutcomes(w io.Writer, all specimens) {
	fmt.Fprintln(w, "outcome\trules\tshare\tmean field within 0.02")
	for _, outcome := range measure.AllRegimes() {
		has := func(s discover.Specimen) bool { return s.Outcome == outcome }
		some := all.where(has)
		fmt.Fprintf(w, "%s\t%d\t%s\t%s\n", outcome, len(some), all.share(has), some.share(discover.Specimen.Foreseen))
	}
}

func printByEntry(w io.Writer, all specimens, entries []life.Entry) {
	ordered := func(s discover.Specimen) bool { return s.Ordered() }
	chaotic := func(s discover.Specimen) bool { return s.Outcome == measure.Chaos }
	fmt.Fprintln(w, "\nwhere the chance of\tis 0: chaos\torder\tis between: chaos\torder\tis 1: chaos\torder")
	for _, entry := range entries {
		var byChance [3]specimens
		for _, s := range all {
			class := 1
			if chance := s.Rule.Prob(entry); chance == (life.Prob{}) {
				class = 0
			} else if chance == life.Certain() {
				class = 2
			}
			byChance[class] = append(byChance[class], s)
		}
		fmt.Fprint(w, entry)
		for _, some := range byChance {
			fmt.Fprintf(w, "\t%s\t%s", some.share(chaotic), some.share(ordered))
		}
		fmt.Fprintln(w)
	}
}
